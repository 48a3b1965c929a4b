// How well the bot plays. Every game is seeded, so the same build always gives the same figures.
import { GRADE_COUNT } from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { playRound } from '../../host-sim/cli/tbp/contest.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { Adviser } from '../../host-sim/module/tbp/adviser.js';
import { BOARD_COLUMNS, BOARD_ROWS, type Position } from '../../host-sim/module/tbp/messages.js';
import { KINDS, type Kind } from '../../host-sim/module/tbp/moves.js';
import { positionOf } from '../../host-sim/module/tbp/seats.js';
import { BURST, type Trial, playAlone } from '../../host-sim/tools/tuning/trial.js';

const WASM = new WebAssembly.Module(readModule());
export const GRADES = Array.from({ length: GRADE_COUNT }, (_, index) => index + 1);

/** Pieces a second, and attack for each piece. The top grade's attack is the least that will do. */
export const INTENDED = [
  { pace: 0.5, attack: 0.05 },
  { pace: 0.7, attack: 0.15 },
  { pace: 1, attack: 0.25 },
  { pace: 1.25, attack: 0.33 },
  { pace: 1.5, attack: 0.42 },
  { pace: 2, attack: 0.5 },
  { pace: 2.5, attack: 0.55 },
];

function alone(trial: Trial) {
  return playAlone(new Picomino(WASM, { ownTape: true }), trial);
}

/** With no garbage. A grade that tops out goes on in a new game. */
export function rates(grade: number, pieces: number) {
  const total = { pieces: 0, attack: 0, timeMs: 0, games: 0 };
  while (total.pieces < pieces) {
    const outcome = alone({ grade, seed: ++total.games, pieces: pieces - total.pieces });
    for (const key of ['pieces', 'attack', 'timeMs'] as const) total[key] += outcome[key];
  }
  return {
    attackPerPiece: total.attack / total.pieces,
    piecesPerSecond: (1000 * total.pieces) / total.timeMs,
    topOuts: total.games - 1,
  };
}

/** The share of games in which the top grade lasts for 1,000 pieces. */
export function survival(games: number, pressure: number) {
  const outcomes = Array.from({ length: games }, (_, index) =>
    alone({ grade: GRADE_COUNT, seed: index + 1, pieces: 1000, pressure }),
  );
  return outcomes.filter(({ survived }) => survived).length / games;
}

/** As under `picomino bot`, where it is told of no attack before it enters, and can cancel none. */
function lastsAsAdviser(seed: number, pressure: number) {
  const noise = new Noise(seed);
  const below = (limit: number) => Math.floor(limit * noise.fraction());
  const bag: Kind[] = [];
  const deal = () => {
    if (bag.length === 0) bag.push(...KINDS);
    return bag.splice(below(bag.length), 1)[0]!;
  };
  const row = (hole: number, cell: string | null) =>
    Array.from({ length: BOARD_COLUMNS }, (_, x) => (x === hole ? null : cell));
  const game = new Picomino(WASM, { ownTape: true });
  const adviser = new Adviser(game, GRADE_COUNT);
  let position: Position = {
    board: Array.from({ length: BOARD_ROWS }, () => row(0, null)),
    queue: Array.from({ length: 6 }, deal),
    hold: null,
    combo: 0,
    back_to_back: false,
  };
  for (let piece = 0; piece < 1000; piece++) {
    adviser.hear({ type: 'start', ...position });
    const answer = adviser.hear({ type: 'suggest' });
    const move = answer?.type === 'suggestion' ? answer.moves[0] : undefined;
    if (!move) return false;
    adviser.hear({ type: 'play', move });
    const played = positionOf(game.seat(0)!);
    const queue = [...position.queue];
    let { hold } = position;
    const first = queue.shift()!;
    if (first !== move.location.type) {
      if (!hold) queue.shift();
      hold = first;
    }
    while (queue.length < 6) queue.push(deal());
    const rubble = BURST * noise.fraction() < pressure ? row(below(BOARD_COLUMNS), 'G') : null;
    const board = [...(rubble ? Array(BURST).fill(rubble) : []), ...played.board];
    position = { ...played, hold, queue, board: board.slice(0, BOARD_ROWS) };
  }
  return true;
}

export function survivalAsAdviser(games: number, pressure: number) {
  const seeds = Array.from({ length: games }, (_, index) => index + 1);
  return seeds.filter((seed) => lastsAsAdviser(seed, pressure)).length / games;
}

/** The share of rounds that a grade wins against the one below. A `paceMs` of 0 is each one's own. */
export async function winsOverGradeBelow(grade: number, rounds: number, paceMs = 0) {
  let wins = 0;
  for (let seed = 1; seed <= rounds; seed++) {
    const seat = seed % 2;
    const sides = seat === 0 ? [grade, grade - 1] : [grade - 1, grade];
    if ((await playRound(WASM, sides, { seed, paceMs })).winner === seat) wins++;
  }
  return wins / rounds;
}
