// The best five of a mode, and the totals over all games.
import { BEST_COUNT, GAME_SEEDED } from '../interface';
import { MASTER_GRADE, gradeOfScore } from '../engine/grades';
import { Levels, Rule } from '../engine/mode';
import { Mode, modeAt } from '../engine/modes';
import { Table } from '../memory/table';
import { MASTERED, Standing, bestOf } from '../state/best';
import { menu } from '../state/menu';
import { TOTALS, Totals } from '../state/progress';
import { say, sayNumber, sayTime, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show } from '../video/writing';
import { sayGrade } from './figures';
import { drawRecord } from './match-results';
import {
  FOOT_PLACE,
  SCREEN_MIDDLE,
  drawItems,
  drawNotice,
  drawPlainPage,
  showHeading,
} from './menu';

const LABEL = ink('label') | RIGHT_ALIGNED | WIDE;
const HEADINGS_PLACE = 5 * ROW;
const TOTAL_COUNT = <i32>(offsetof<Totals>() / sizeof<i32>());
const SECONDS_INDEX = <i32>(offsetof<Totals>('seconds') / sizeof<i32>());

/** What its mode ranks it by. */
export function sayStanding(mode: Mode, standing: Standing): void {
  if (mode.ranksByTime) sayTime(standing.timeMs, 3);
  else sayNumber(standing.score);
}

function drawStanding(mode: Mode, standing: Standing, row: i32, look: i32): void {
  sayStanding(mode, standing);
  show(row + 4, 18, look);
  if (standing.marks & GAME_SEEDED) {
    print(text('*'), row + 22, 1, look);
    print(text('* with a chosen seed'), FOOT_PLACE, ROW - 1, RIGHT_ALIGNED);
  }
  if (mode.levels != Levels.Arcade) sayNumber(standing.lines);
  else sayGrade(standing.marks & MASTERED ? MASTER_GRADE : gradeOfScore(standing.score));
  show(row + 24, 10, look);
  if (mode.showsLevel) sayNumber(standing.level);
  else if (!mode.ranksByTime) sayTime(standing.timeMs, 0);
  show(row + 36, 10, look);
}

function drawBest(mode: Mode): void {
  const best = bestOf(mode);
  sayValue(text('SCORE|TIME'), mode.ranksByTime);
  show(HEADINGS_PLACE + 4, 18, LABEL);
  sayValue(text('LINES|GRADE'), i32(mode.levels == Levels.Arcade));
  show(HEADINGS_PLACE + 24, 10, LABEL);
  sayValue(text('TIME||LEVEL'), mode.showsLevel ? 2 : mode.ranksByTime);
  show(HEADINGS_PLACE + 36, 10, LABEL);
  for (let rank = 0; rank < BEST_COUNT; rank++) {
    const row = (7 + 2 * rank) * ROW;
    sayNumber(rank + 1);
    show(row + 2, 2, LABEL);
    const look = (rank == 0 ? ink('accent') : 0) | RIGHT_ALIGNED | WIDE;
    if (rank < best.count) drawStanding(mode, best.standings[rank], row, look);
    else print(text('-'), row + 4, 18, LABEL);
  }
}

export function drawScores(): void {
  const mode = modeAt(menu.browsed);
  say(mode.name);
  showHeading();
  if (mode.has(Rule.Attacks)) drawRecord();
  else if (bestOf(mode).count == 0) print(text('NO RESULTS YET'), 9 * ROW, ROW, CENTRED | WIDE);
  else drawBest(mode);
  drawItems(SCREEN_MIDDLE);
  drawNotice(FOOT_PLACE);
}

export function drawTotals(): void {
  drawPlainPage();
  for (let index = 0; index < TOTAL_COUNT; index++) {
    const row = (5 + 2 * index) * ROW;
    const value = changetype<Table<i32>>(TOTALS)[index];
    sayValue(text('GAMES|TIME|PIECES|LINES|QUADS|T-SPINS|ALL CLEARS|BEST COMBO'), index);
    show(row + 3, 22, ink('label') | WIDE);
    if (index == SECONDS_INDEX) {
      sayValue(text('|# H '), value / 3600);
      sayValue(text('# MIN'), (value / 60) % 60);
    } else {
      sayNumber(value);
    }
    show(row + 25, 20, RIGHT_ALIGNED | WIDE);
  }
}
