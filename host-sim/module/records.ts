// The interface's records, as TypeScript objects.
import * as abi from '../../assembly/interface.js';
import { type Rule, describeRules, parseRules, readRuleSet, readRules, readText } from './rules.js';

/** By a cell's kind: empty, the seven pieces, rubble. */
export const CELL_LETTERS = '.TLJZSOI#';

/** In the order of the module's numbers for them. */
export const SPINS = ['none', 'mini', 'full'] as const;
/** The mode that rules stand for, where no mode is named. */
export const CUSTOM_MODE = 'custom';
export const MAX_SEED = 2 ** 32 - 1;

const PHASES = ['falling', 'clearing', 'lost', 'won'] as const;
const VERDICTS = [null, 'same', 'different'] as const;

export interface Mode {
  readonly name: string;
  readonly width: number;
  /** Rows, with those above the skyline. */
  readonly height: number;
  readonly ranksByTime: boolean;
  /** What saves and replays know it by. */
  readonly id: number;
  /** The starting levels that a request may give. The least is the default. */
  readonly leastLevel: number;
  readonly mostLevel: number;
  readonly hasHold: boolean;
  readonly hasHardDrop: boolean;
  readonly hasHalfTurn: boolean;
  /** Whether clears send rows, and rows can wait to enter. */
  readonly hasAttacks: boolean;
  /** Whether starting it opens a lobby, to wait for another person. */
  readonly isDuel: boolean;
  /** Only in a custom mode: the rules that can be set. The rest are then its defaults. */
  readonly rules?: readonly Rule[];
}

export interface Standing {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly timeMs: number;
  /** There only for a game whose seed the player chose. */
  readonly seeded?: true;
  /** There only if its player had one. */
  readonly name?: string;
}

export interface Placed {
  readonly kind: string;
  /** Each is [x, y] from the left and the floor. They are sorted by y, then x. */
  readonly cells: [number, number][];
}

export interface Report extends Omit<Standing, 'seeded' | 'name'> {
  readonly mode: string;
  /** Only in a custom mode: those of its rules that differ from the defaults, as words. */
  readonly rules?: string;
  readonly seed: number;
  readonly phase: (typeof PHASES)[number];
  readonly pieces: number;
  readonly finesseFaults: number;
  /** Settled rows in CELL_LETTERS, from the highest that is not empty. */
  readonly field: string[];
  readonly piece: Placed | null;
  /** Rows that the piece can fall. */
  readonly clearance: number;
  readonly hold: string | null;
  readonly lastLock: { lines: number; spin: (typeof SPINS)[number]; points: number } | null;
  /** The ACTION_ bits that are held. */
  readonly actions: number;
  /** Whether a replay that has reached its end gave the result recorded with it. */
  readonly verdict: (typeof VERDICTS)[number];
  readonly replayAtMs: number;
  readonly replayMs: number;
}

/** More of a game than a Report holds. */
export interface Details {
  /** Rows of attack sent, after cancelling, and rows waiting to enter. */
  readonly sent: number;
  readonly waiting: number;
  /** Rows of attack made, with those that cancelled. */
  readonly attack: number;
  readonly roundsWon: number;
  readonly keys: number;
  readonly combo: number;
  readonly longestCombo: number;
  /** Whether the last clear was a four or a spin. */
  readonly chained: boolean;
  readonly startLevel: number;
  readonly seeded: boolean;
  readonly practice: boolean;
  readonly isPuzzle: boolean;
  /** The last piece to lock, before any row cleared. */
  readonly lastPlace: Placed | null;
  /** The previews, as letters. */
  readonly next: string;
  /** The pieces of the last bag that have yet to reach the previews, in no telling order. */
  readonly bag: string;
  /** A grade, an OPPONENT_ value, or 0 with nobody. */
  readonly opponent: number;
  /** Of this side's player and of the other's, if they have one. */
  readonly name: string | null;
  readonly rivalName: string | null;
}

/** Of matches. */
export interface Tally {
  readonly won: number;
  readonly lost: number;
}

export const GOALS = ['lines', 'spin', 'combo', 'empty'] as const;

export interface StartRequest {
  readonly mode: string;
  /** For a custom mode, as in "width=6 hold=off". Without them, it has the player's own. */
  readonly rules?: string;
  readonly level?: number;
  readonly seed?: number;
  /** Piece letters, the first being in play at once. */
  readonly queue?: string;
  /** Rows in CELL_LETTERS, top first, the last on the floor. */
  readonly field?: readonly string[];
  /** Enters no table of scores, and leaves a suspended game alone. */
  readonly practice?: boolean;
  readonly demo?: boolean;
  readonly fixedLevel?: boolean;
  /** A timed game counts down first. */
  readonly countdown?: boolean;
  /** The letter of a piece that is held from the start. */
  readonly hold?: string;
  /** Makes the game a puzzle: the queue is all the pieces there are, and nothing falls. */
  readonly goal?: { readonly kind: (typeof GOALS)[number]; readonly count: number };
  /** Ripe attacks that wait to enter, oldest first. */
  readonly garbage?: readonly { readonly rows: number; readonly hole: number }[];
  /** A grade, or an OPPONENT_ value. */
  readonly opponent?: number;
  /** A title, a hint, an outline and a solution, laid out as LESSON says. */
  readonly lesson?: readonly number[];
}

export function readModes(view: DataView): Mode[] {
  const word = (address: number): number => view.getUint32(address, true);
  return Array.from({ length: word(abi.PORT_MODE_COUNT) }, (_, index) => {
    const mode = word(abi.PORT_MODES) + index * word(abi.PORT_MODE_BYTES);
    const revised = (offset: number, otherwise: number): number =>
      word(abi.PORT_INTERFACE_REVISION) === 0 ? otherwise : word(mode + offset);
    const rules = revised(abi.MODE_RULES, abi.MODE_RULE_HOLD | abi.MODE_RULE_HARD_DROP);
    // Before revision 2, a module's maker was free to give that bit a meaning.
    const isCustom = word(abi.PORT_INTERFACE_REVISION) >= 2 && (rules & abi.MODE_RULE_CUSTOM) !== 0;
    return {
      name: readText(view, word(mode + abi.MODE_NAME)),
      width: word(mode + abi.MODE_WIDTH),
      height: word(mode + abi.MODE_HEIGHT),
      ranksByTime: word(mode + abi.MODE_RANKS_BY_TIME) !== 0,
      id: revised(abi.MODE_ID, index),
      leastLevel: revised(abi.MODE_LEAST_LEVEL, 1),
      mostLevel: revised(abi.MODE_MOST_LEVEL, abi.MAX_START_LEVEL),
      hasHold: (rules & abi.MODE_RULE_HOLD) !== 0,
      hasHardDrop: (rules & abi.MODE_RULE_HARD_DROP) !== 0,
      hasHalfTurn: (rules & abi.MODE_RULE_HALF_TURN) !== 0,
      hasAttacks: (rules & abi.MODE_RULE_ATTACKS) !== 0,
      isDuel: (rules & abi.MODE_RULE_DUEL) !== 0,
      ...(isCustom && { rules: readRules(view) }),
    };
  });
}

function rulesOf({ name, rules }: Mode): readonly Rule[] {
  if (rules) return rules;
  throw new Error(`${name} has its own rules: only custom takes others`);
}

/** A mode as it is with these rules. Throws an Error that says what is wrong with them. */
export function withRules(mode: Mode, words: string | undefined): Mode {
  if (words === undefined) return mode;
  const standard = parseRules('', rulesOf(mode));
  const set = parseRules(words, rulesOf(mode));
  return {
    ...mode,
    width: set.get('width') ?? mode.width,
    height: mode.height + (set.get('height') ?? 0) - (standard.get('height') ?? 0),
    hasHold: set.get('hold') !== 0,
  };
}

/** The mode of a reported game, with its rules. */
export function modeOf(
  modes: readonly Mode[],
  report: Pick<Report, 'mode' | 'rules'>,
): Mode | undefined {
  const mode = modes.find(({ name }) => name === report.mode);
  return mode && withRules(mode, report.rules);
}

function readFigures(view: DataView): Omit<Standing, 'seeded'> {
  return {
    score: view.getUint32(abi.REPORT_SCORE, true),
    lines: view.getUint32(abi.REPORT_LINES, true),
    level: view.getUint32(abi.REPORT_LEVEL, true),
    timeMs: view.getUint32(abi.REPORT_TIME_MS, true),
  };
}

function readName(view: DataView, address: number): string | null {
  return String.fromCharCode(...new Uint8Array(view.buffer, address, 3).filter(Boolean)) || null;
}

export function readStanding(view: DataView): Standing {
  const seeded = (view.getUint32(abi.REPORT_FLAGS, true) & abi.GAME_SEEDED) !== 0;
  const name = readName(view, abi.REPORT_NAME);
  return { ...readFigures(view), ...(seeded && { seeded }), ...(name !== null && { name }) };
}

/** In plain loops, since a host may ask for a report after every call. */
function readField(view: DataView, width: number): string[] {
  const rows: string[] = [];
  const cells = new Uint8Array(view.buffer, abi.REPORT_FIELD, abi.FIELD_ROWS * abi.FIELD_COLUMNS);
  for (let start = 0; start < cells.length; start += abi.FIELD_COLUMNS) {
    let isWanted = rows.length > 0;
    for (let x = 0; x < width && !isWanted; x++) isWanted = cells[start + x] !== 0;
    if (!isWanted) continue;
    let row = '';
    for (let x = 0; x < width; x++) {
      row += CELL_LETTERS.charAt((cells[start + x] ?? 0) & abi.CELL_KIND_MASK);
    }
    rows.push(row);
  }
  return rows;
}

function readPlaced(view: DataView, kindAt: number, cellsAt: number): Placed | null {
  const kind = view.getUint32(kindAt, true);
  if (kind === 0) return null;
  const cells = Array.from(new Uint16Array(view.buffer, cellsAt, 4), (cell): [number, number] => [
    cell % abi.FIELD_COLUMNS,
    abi.FIELD_ROWS - 1 - Math.floor(cell / abi.FIELD_COLUMNS),
  ]).sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
  return { kind: CELL_LETTERS.charAt(kind), cells };
}

export function readReport(view: DataView, modes: readonly Mode[]): Report {
  const word = (address: number): number => view.getUint32(address, true);
  const choice = <T>(choices: readonly T[], address: number): T => {
    const chosen = choices[word(address)];
    if (chosen === undefined) throw new Error(`the module's report is out of range at ${address}`);
    return chosen;
  };
  const letter = (address: number): string | null =>
    word(address) === 0 ? null : CELL_LETTERS.charAt(word(address));

  const mode = choice(modes, abi.REPORT_MODE);
  const ruleSet = mode.rules && readRuleSet(view, word(abi.PORT_REPORTED_RULES), mode.rules);
  const pieces = word(abi.REPORT_PIECES);
  return {
    mode: mode.name,
    ...(ruleSet && { rules: describeRules(ruleSet, mode.rules) }),
    seed: word(abi.REPORT_SEED),
    phase: choice(PHASES, abi.REPORT_PHASE),
    ...readFigures(view),
    pieces,
    finesseFaults: word(abi.REPORT_FINESSE_FAULTS),
    field: readField(view, ruleSet?.get('width') ?? mode.width),
    piece: readPlaced(view, abi.REPORT_PIECE, abi.REPORT_PIECE_CELLS),
    clearance: word(abi.REPORT_CLEARANCE),
    hold: letter(abi.REPORT_HOLD),
    lastLock:
      pieces === 0
        ? null
        : {
            lines: word(abi.REPORT_LOCK_LINES),
            spin: choice(SPINS, abi.REPORT_LOCK_SPIN),
            points: word(abi.REPORT_LOCK_POINTS),
          },
    actions: word(abi.REPORT_ACTIONS),
    verdict: choice(VERDICTS, abi.REPORT_VERDICT),
    replayAtMs: word(abi.REPORT_REPLAY_AT_MS),
    replayMs: word(abi.REPORT_REPLAY_MS),
  };
}

export function readDetails(view: DataView): Details {
  const word = (address: number): number => view.getUint32(address, true);
  const next = new Uint8Array(view.buffer, abi.REPORT_NEXT, abi.NEXT_COUNT).filter(Boolean);
  return {
    sent: word(abi.REPORT_SENT),
    waiting: word(abi.REPORT_WAITING),
    attack: word(abi.REPORT_ATTACK),
    roundsWon: word(abi.REPORT_ROUNDS_WON),
    keys: word(abi.REPORT_KEYS),
    combo: word(abi.REPORT_COMBO),
    longestCombo: word(abi.REPORT_LONGEST_COMBO),
    chained: word(abi.REPORT_CHAINED) !== 0,
    startLevel: word(abi.REPORT_START_LEVEL),
    seeded: (word(abi.REPORT_FLAGS) & abi.GAME_SEEDED) !== 0,
    practice: (word(abi.REPORT_FLAGS) & abi.GAME_PRACTICE) !== 0,
    isPuzzle: word(abi.REPORT_GOAL) !== abi.GOAL_NONE,
    lastPlace: readPlaced(view, abi.REPORT_LOCK_PIECE, abi.REPORT_LOCK_CELLS),
    next: Array.from(next, (kind) => CELL_LETTERS.charAt(kind)).join(''),
    bag: [...CELL_LETTERS].filter((_, kind) => (word(abi.REPORT_BAG) >> kind) & 1).join(''),
    opponent: word(abi.REPORT_OPPONENT),
    name: readName(view, abi.REPORT_NAME),
    rivalName: readName(view, abi.REPORT_RIVAL_NAME),
  };
}

function writeExtension(view: DataView, request: StartRequest): void {
  const { hold = '.', goal, garbage = [], opponent = abi.OPPONENT_USUAL } = request;
  view.setUint32(abi.REQUEST_HOLD, CELL_LETTERS.indexOf(hold), true);
  view.setUint32(abi.REQUEST_GOAL, goal ? abi.GOAL_LINES + GOALS.indexOf(goal.kind) : 0, true);
  view.setUint32(abi.REQUEST_GOAL_COUNT, goal?.count ?? 0, true);
  view.setUint32(abi.REQUEST_OPPONENT, opponent, true);
  view.setUint32(abi.REQUEST_ATTACK_COUNT, garbage.length, true);
  // Clamped, so that a number too large for its byte is refused and not taken for another.
  new Uint8ClampedArray(view.buffer).set(
    garbage.slice(0, abi.ATTACK_CAPACITY).flatMap(({ rows, hole }) => [rows, hole]),
    abi.REQUEST_ATTACKS,
  );
}

/** `mode` is a place in the module's table. */
export function writeRequest(view: DataView, mode: number, request: StartRequest): void {
  const { queue = '', field = [] } = request;
  const flags =
    abi.START_EXTENDED |
    (request.seed === undefined ? 0 : abi.START_SEEDED) |
    (request.field ? abi.START_WITH_FIELD : 0) |
    (request.practice ? abi.START_PRACTICE : 0) |
    (request.countdown ? abi.START_WITH_COUNTDOWN : 0) |
    (request.demo ? abi.START_DEMO : 0) |
    (request.fixedLevel ? abi.START_FIXED_LEVEL : 0);
  const bytes = new Uint8Array(view.buffer);
  const kinds = (letters: string): number[] =>
    Array.from(letters, (letter) => CELL_LETTERS.indexOf(letter));

  bytes.fill(0, abi.INBOX, abi.INBOX + abi.SAVE_CAPACITY);
  view.setUint32(abi.REQUEST_MODE, mode, true);
  view.setUint32(abi.REQUEST_LEVEL, request.level ?? 1, true);
  view.setUint32(abi.REQUEST_SEED, request.seed ?? 0, true);
  view.setUint32(abi.REQUEST_FLAGS, flags, true);
  view.setUint32(abi.REQUEST_QUEUE_LENGTH, queue.length, true);
  writeExtension(view, request);
  bytes.set(request.lesson?.slice(0, abi.LESSON_CAPACITY) ?? [], abi.LESSON);
  bytes.set(kinds(queue.slice(0, abi.QUEUE_CAPACITY)), abi.REQUEST_QUEUE);
  field.slice(-abi.FIELD_ROWS).forEach((row, index, rows) => {
    const top = abi.FIELD_ROWS - rows.length;
    bytes.set(
      kinds(row.slice(0, abi.FIELD_COLUMNS)),
      abi.REQUEST_FIELD + (top + index) * abi.FIELD_COLUMNS,
    );
  });
}

/** Adds rules to the request that has just been written. */
export function writeRules(view: DataView, mode: Mode, words: string): void {
  const set = parseRules(words, rulesOf(mode));
  view.setUint32(
    abi.REQUEST_FLAGS,
    view.getUint32(abi.REQUEST_FLAGS, true) | abi.START_WITH_RULES,
    true,
  );
  [...set.values()].forEach((value, index) =>
    view.setInt32(abi.REQUEST_RULES + 4 * index, value, true),
  );
}
