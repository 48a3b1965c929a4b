// `make bench-bot`: how well each grade plays, beside what it is meant to do.
import { GRADE_COUNT } from '../../assembly/interface.js';
import {
  GRADES,
  INTENDED,
  rates,
  survival,
  survivalAsAdviser,
  winsOverGradeBelow,
} from './strength.js';

const PIECES = 10_000;
const ROUNDS = 200;
const GAMES = 100;
const EQUAL_PACE_MS = 500;
const HEADINGS = ['grade', 'pieces/s', 'meant', 'attack/piece', 'meant', 'wins', 'at equal pace'];

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const printRow = (cells: string[]): void =>
  console.log(cells.map((cell, at) => cell.padStart(HEADINGS[at]!.length + 2)).join(''));

console.log(`Rates over ${PIECES} pieces with no garbage. Wins in ${ROUNDS} rounds against the`);
console.log('grade below, at their own paces (target: 70% or more) and at an equal one.\n');
printRow(HEADINGS);
for (const grade of GRADES) {
  const { piecesPerSecond, attackPerPiece } = rates(grade, PIECES);
  const { pace, attack } = INTENDED[grade - 1]!;
  const cells = [piecesPerSecond, pace, attackPerPiece, attack].map((rate) => rate.toFixed(2));
  for (const paceMs of grade > 1 ? [0, EQUAL_PACE_MS] : []) {
    cells.push(percent(await winsOverGradeBelow(grade, ROUNDS, paceMs)));
  }
  printRow([`${grade}`, ...cells]);
}

console.log(
  `\nGames of ${GAMES} in which grade ${GRADE_COUNT} lasts for 1,000 pieces, when it is sent 0.3 rows a piece`,
);
console.log(`  in the module: ${percent(survival(GAMES, 0.3))} (target: 95% or more)`);
console.log(`  as an adviser: ${percent(survivalAsAdviser(GAMES, 0.3))} (the same)\n`);
