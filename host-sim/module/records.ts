// The interface's records, as TypeScript objects.
import * as abi from '../../assembly/interface.js';

/** By a cell's kind: empty, the seven pieces, rubble. */
export const CELL_LETTERS = '.TLJZSOI#';

const PHASES = ['falling', 'clearing', 'lost', 'won'] as const;
const SPINS = ['none', 'mini', 'full'] as const;
const VERDICTS = [null, 'same', 'different'] as const;

export interface Mode {
  readonly name: string;
  readonly width: number;
  /** Rows, with those above the skyline. */
  readonly height: number;
  readonly ranksByTime: boolean;
}

export interface Standing {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly timeMs: number;
}

export interface Report extends Standing {
  readonly mode: string;
  readonly seed: number;
  readonly phase: (typeof PHASES)[number];
  readonly pieces: number;
  readonly finesseFaults: number;
  /** Settled rows in CELL_LETTERS, from the highest that is not empty. */
  readonly field: string[];
  /** Cells are [x, y] from the left and the floor, sorted by y, then x. */
  readonly piece: { kind: string; cells: [number, number][] } | null;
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

export interface StartRequest {
  readonly mode: string;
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
}

export function readModes(view: DataView): Mode[] {
  const word = (address: number): number => view.getUint32(address, true);
  return Array.from({ length: word(abi.PORT_MODE_COUNT) }, (_, index) => {
    const mode = word(abi.PORT_MODES) + index * word(abi.PORT_MODE_BYTES);
    const name = new Uint8Array(view.buffer, word(mode + abi.MODE_NAME));
    return {
      name: String.fromCharCode(...name.subarray(0, name.indexOf(0))),
      width: word(mode + abi.MODE_WIDTH),
      height: word(mode + abi.MODE_HEIGHT),
      ranksByTime: word(mode + abi.MODE_RANKS_BY_TIME) !== 0,
    };
  });
}

export function readStanding(view: DataView): Standing {
  return {
    score: view.getUint32(abi.REPORT_SCORE, true),
    lines: view.getUint32(abi.REPORT_LINES, true),
    level: view.getUint32(abi.REPORT_LEVEL, true),
    timeMs: view.getUint32(abi.REPORT_TIME_MS, true),
  };
}

function readField(view: DataView, width: number): string[] {
  const rows: string[] = [];
  for (let row = 0; row < abi.FIELD_ROWS; row++) {
    const cells = new Uint8Array(view.buffer, abi.REPORT_FIELD + row * abi.FIELD_COLUMNS, width);
    if (rows.length === 0 && cells.every((cell) => cell === 0)) continue;
    rows.push(Array.from(cells, (cell) => CELL_LETTERS.charAt(cell & abi.CELL_KIND_MASK)).join(''));
  }
  return rows;
}

function readPieceCells(view: DataView): [number, number][] {
  return Array.from(
    new Uint16Array(view.buffer, abi.REPORT_PIECE_CELLS, 4),
    (cell): [number, number] => [
      cell % abi.FIELD_COLUMNS,
      abi.FIELD_ROWS - 1 - Math.floor(cell / abi.FIELD_COLUMNS),
    ],
  ).sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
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
  const kind = letter(abi.REPORT_PIECE);
  const pieces = word(abi.REPORT_PIECES);
  return {
    mode: mode.name,
    seed: word(abi.REPORT_SEED),
    phase: choice(PHASES, abi.REPORT_PHASE),
    ...readStanding(view),
    pieces,
    finesseFaults: word(abi.REPORT_FINESSE_FAULTS),
    field: readField(view, mode.width),
    piece: kind === null ? null : { kind, cells: readPieceCells(view) },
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

export function writeRequest(view: DataView, mode: number, request: StartRequest): void {
  const { queue = '', field = [] } = request;
  const flags =
    (request.seed === undefined ? 0 : abi.START_SEEDED) |
    (request.field ? abi.START_WITH_FIELD : 0) |
    (request.practice ? abi.START_PRACTICE : 0) |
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
  bytes.set(kinds(queue.slice(0, abi.QUEUE_CAPACITY)), abi.REQUEST_QUEUE);
  field.slice(-abi.FIELD_ROWS).forEach((row, index, rows) => {
    const top = abi.FIELD_ROWS - rows.length;
    bytes.set(
      kinds(row.slice(0, abi.FIELD_COLUMNS)),
      abi.REQUEST_FIELD + (top + index) * abi.FIELD_COLUMNS,
    );
  });
}
