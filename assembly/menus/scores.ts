// The best five of a mode, the record against each grade, and the totals over all games.
import { BEST_COUNT, GAME_SEEDED, GRADE_COUNT, HOST_KEEPS_REPLAYS } from '../interface';
import { GRADES } from '../bot/grades';
import { MASTER_GRADE, arcadeGradeOfScore } from '../engine/arcade-grade';
import { Levels, Rule } from '../engine/mode';
import { Mode, modeAt } from '../engine/modes';
import { NO_NAME } from '../match/name';
import { host } from '../memory/host';
import { Table } from '../memory/table';
import { MASTERED, Standing, bestOf } from '../save/best';
import { TOTALS, TOTAL_COUNT, Totals, duelRecord, record } from '../save/progress';
import { watchBest, watchLast } from '../session/replays';
import { Figure, labelOf, sayGrade, scoreFigureOf } from '../ui/figures';
import { saySuggestion, sayTally } from '../ui/match-figures';
import { menu } from '../ui/menu';
import {
  FOOT_PLACE,
  SCREEN_MIDDLE,
  drawHeading,
  drawItems,
  drawNotice,
  drawPlainPage,
} from '../ui/menu-page';
import { Does, Needs, Page } from '../ui/pages';
import { sayName, sayRival } from '../ui/versus';
import { sayDecimal, sayNumber, sayTime, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show } from '../video/writing';
import { neighbourOf } from './mode-order';

const LABEL = ink('label') | RIGHT_ALIGNED | WIDE;
const HEADINGS_PLACE = 5 * ROW;
const NAME_WIDTH = 6;
const NAME_COLUMN = 4;
const SECONDS_INDEX = <i32>(offsetof<Totals>('seconds') / sizeof<i32>());

/** What its mode ranks it by. */
export function sayStanding(mode: Mode, standing: Standing): void {
  if (mode.ranksByTime) sayTime(standing.timeMs, 3);
  else sayNumber(standing.score);
}

/** The column after the figure that a mode is ranked by. A race has no third figure, and more room. */
function figureEnd(mode: Mode): i32 {
  return mode.ranksByTime ? 32 : 24;
}

function drawStanding(mode: Mode, standing: Standing, row: i32, look: i32): void {
  const end = figureEnd(mode);
  sayName(standing.name, text(''));
  show(row + NAME_COLUMN, NAME_WIDTH, ink('label') | WIDE);
  const left = standing.name == NO_NAME ? NAME_COLUMN : NAME_COLUMN + NAME_WIDTH;
  sayStanding(mode, standing);
  show(row + left, end - left, look);
  if (standing.marks & GAME_SEEDED) {
    print(text('*'), row + end, 1, look);
    print(text('* with a chosen seed'), FOOT_PLACE, ROW, ink('label') | CENTRED | WIDE);
  }
  if (mode.levels != Levels.Arcade) sayNumber(standing.lines);
  else sayGrade(standing.marks & MASTERED ? MASTER_GRADE : arcadeGradeOfScore(standing.score));
  show(row + end + 2, 10, look);
  if (mode.ranksByTime) return;
  if (mode.showsLevel) sayNumber(standing.level);
  else sayTime(standing.timeMs, 0);
  show(row + 37, 10, look);
}

function drawBest(mode: Mode): void {
  const best = bestOf(mode);
  const end = figureEnd(mode);
  print(labelOf(mode.ranksByTime ? Figure.Time : scoreFigureOf(mode)), HEADINGS_PLACE, end, LABEL);
  sayValue(text('LINES|GRADE'), i32(mode.levels == Levels.Arcade));
  show(HEADINGS_PLACE + end + 2, 10, LABEL);
  if (!mode.ranksByTime)
    print(mode.showsLevel ? text('LEVEL') : text('TIME'), HEADINGS_PLACE + 37, 10, LABEL);
  for (let rank = 0; rank < BEST_COUNT; rank++) {
    const row = (7 + 2 * rank) * ROW;
    sayNumber(rank + 1);
    show(row + 1, 2, LABEL);
    const look = (rank == 0 ? ink('accent') : 0) | RIGHT_ALIGNED | WIDE;
    if (rank < best.count) drawStanding(mode, best.standings[rank], row, look);
    else print(text('-'), row + NAME_COLUMN, end - NAME_COLUMN, LABEL);
  }
}

/** In place of the best five. */
function drawRecord(): void {
  print(text('PACE'), HEADINGS_PLACE + 16, 10, LABEL);
  print(text('WON'), HEADINGS_PLACE + 27, 9, LABEL);
  print(text('LOST'), HEADINGS_PLACE + 37, 10, LABEL);
  for (let grade = 1; grade <= GRADE_COUNT; grade++) {
    const row = HEADINGS_PLACE + (1 + grade) * ROW;
    const wins = record.wins[grade - 1];
    const paint = grade == record.suggestedGrade ? ink('accent') : wins != 0 ? ink('good') : 0;
    sayRival(grade);
    show(row + 1, 14, paint | WIDE);
    sayDecimal(1_001_000 / GRADES[grade].paceMs, 1, 2);
    show(row + 16, 10, paint | WIDE | RIGHT_ALIGNED);
    sayNumber(wins);
    show(row + 27, 9, paint | WIDE | RIGHT_ALIGNED);
    sayNumber(record.losses[grade - 1]);
    show(row + 37, 10, paint | WIDE | RIGHT_ALIGNED);
  }
  saySuggestion();
  show(HEADINGS_PLACE + 10 * ROW, ROW, ink('accent') | WIDE | CENTRED);
}

function drawDuelRecord(): void {
  sayTally(duelRecord.wins, duelRecord.losses);
  show(9 * ROW, ROW, CENTRED | WIDE);
}

function drawScores(): void {
  const mode = modeAt(menu.browsed);
  drawHeading(mode.name);
  if (mode.has(Rule.Duel)) drawDuelRecord();
  else if (mode.has(Rule.Attacks)) drawRecord();
  else if (mode.has(Rule.Custom)) print(text('NOT RANKED'), 9 * ROW, ROW, CENTRED | WIDE);
  else if (bestOf(mode).count == 0) print(text('NO RESULTS YET'), 9 * ROW, ROW, CENTRED | WIDE);
  else drawBest(mode);
  drawItems(SCREEN_MIDDLE);
  drawNotice(FOOT_PLACE);
}

function drawTotals(): void {
  drawPlainPage(0);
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

@unmanaged
class ScoresScene {
  offers(): Needs {
    const hasBest = bestOf(modeAt(menu.browsed)).count != 0;
    return hasBest && host.says(HOST_KEEPS_REPLAYS) ? Needs.KeptBest : 0;
  }

  choose(): void {
    if (menu.item.does == Does.WatchLast) watchLast();
    else watchBest(modeAt(menu.browsed));
  }

  step(direction: i32): void {
    menu.browsed = neighbourOf(menu.browsed, direction);
  }

  draw(): void {
    if (menu.page == Page.Totals) drawTotals();
    else drawScores();
  }
}

export const scoresScene = changetype<ScoresScene>(0);
