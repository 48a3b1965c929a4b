// How well the bot plays. Every game is seeded, so the same build always gives the same figures.
import { GRADE_COUNT } from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { playRound } from '../../host-sim/cli/tbp/contest.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { type Trial, playAlone } from '../../host-sim/tools/tuning/trial.js';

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
