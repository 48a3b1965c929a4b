// What the pages show besides their items.
import { BEST_COUNT } from '../interface';
import { judgesFinesse } from '../engine/finesse';
import { MODES } from '../engine/modes';
import { Table, Text } from '../memory/table';
import { UNPLACED, standings } from '../storage/best';
import { BUTTON_COUNT, bindings } from '../storage/bindings';
import { MODE, settings } from '../storage/settings';
import { ROW, drawMosaic } from '../video/screen';
import {
  CENTRED,
  RIGHT_ALIGNED,
  WIDE,
  print,
  say,
  sayDecimal,
  sayNumber,
  sayTime,
  sayValue,
  show,
} from '../video/writing';
import { ACTION_COUNT, BUTTONS_PAGE, PAGES } from './pages';
import { game, ui } from './ui';

export function drawTitle(): void {
  drawMosaic(ROW, art('logo'), artCount('logo'));
  drawMosaic(22 * ROW, art('heap'), artCount('heap'));
}

export function drawScores(): void {
  const mode = settings[MODE];
  const ranksByTime = MODES[mode].ranksByTime;
  const label = ink('label') | RIGHT_ALIGNED;
  sayValue(text('SCORE|TIME'), ranksByTime);
  show(4 * ROW + 6, 18, label);
  print(text('LINES'), 4 * ROW + 25, 10, label);
  print(text('LEVEL'), 4 * ROW + 36, 8, label);
  for (let rank = 0; rank < BEST_COUNT; rank++) {
    const standing = standings[mode * BEST_COUNT + rank];
    const row = (6 + 2 * rank) * ROW;
    sayNumber(rank + 1, 1);
    show(row + 3, 2, label | WIDE);
    if (standing.level == 0) {
      print(text('-'), row + 6, 18, label | WIDE);
      continue;
    }
    const look = (rank == 0 ? ink('accent') : 0) | RIGHT_ALIGNED | WIDE;
    if (ranksByTime) sayTime(standing.timeMs, 3);
    else sayNumber(standing.score, 1);
    show(row + 6, 18, look);
    sayNumber(standing.lines, 1);
    show(row + 25, 10, look);
    sayNumber(standing.level, 1);
    show(row + 36, 8, look);
  }
}

export function sayButtonsOf(actionNumber: i32): void {
  let said = 0;
  for (let button = 0; button < BUTTON_COUNT; button++) {
    if (<i32>bindings[button] != 1 << actionNumber) continue;
    sayValue(text('| or '), said++);
    sayValue(text('Up|Down|Left|Right|Stick in|B|X|Y'), button);
  }
}

const HELP_LINES = 6;
// prettier-ignore
const HELP = changetype<Table<Text>>(memory.data<usize>([
  text('Fill a row from wall to wall to clear it.'),
  text('Four at once score more. So does a T-spin:'),
  text('turning a T into a gap with a roof.'),
  text('Clear with piece after piece for a combo.'),
  text(''),
  text('Pause saves the game: it is safe to unplug.'),
]));

export function drawHelp(): void {
  let row = 4 * ROW;
  for (let action = 0; action < ACTION_COUNT; action++, row += ROW) {
    print(PAGES[BUTTONS_PAGE].items[action].label, row + 3, 22, WIDE);
    sayButtonsOf(action);
    show(row + 27, 20, ink('accent'));
  }
  print(text('PAUSE'), row + 3, 22, WIDE);
  print(text('A'), row + 27, 20, ink('accent'));
  print(text('RESTART'), row + ROW + 3, 22, WIDE);
  print(text('Keep A down'), row + ROW + 27, 20, ink('accent'));
  for (let line = 0; line < HELP_LINES; line++) {
    print(HELP[line], (14 + line) * ROW + 2, ROW - 2, ink('label'));
  }
}

/** Shows what has been said as the value of a row of the results. */
function showResult(row: i32, label: Text, isRanked: bool): void {
  show(row * ROW + 22, 20, (isRanked ? ink('accent') : 0) | RIGHT_ALIGNED | WIDE);
  print(label, row * ROW + 6, 16, ink('label'));
}

/** In thousandths. Long games are scaled down, to stay within 32 bits. */
function piecesEachSecond(): u32 {
  let pieces = <u32>game.pieces;
  let ms = <u32>game.elapsedMs;
  for (; pieces > 4000; pieces >>= 1) ms >>= 1;
  return (pieces * 1_000_000) / max<u32>(ms, 1);
}

export function drawResults(): void {
  const ranksByTime = game.mode.ranksByTime != 0;
  say(game.mode.name);
  if (ui.rank != UNPLACED) sayValue(text('| - NEW BEST| - NUMBER #'), ui.rank + 1);
  show(4 * ROW, ROW, (ui.rank == UNPLACED ? 0 : ink('accent')) | CENTRED | WIDE);

  sayNumber(game.score, 1);
  showResult(6, text('Score'), !ranksByTime);
  sayTime(game.elapsedMs, 3);
  showResult(8, text('Time'), ranksByTime);
  sayNumber(game.lines, 1);
  showResult(10, text('Lines'), false);
  sayNumber(game.level, 1);
  showResult(11, text('Level'), false);
  sayNumber(game.pieces, 1);
  showResult(12, text('Pieces'), false);
  sayDecimal(piecesEachSecond(), 1, 2);
  showResult(13, text('Pieces a second'), false);
  if (!judgesFinesse(game)) return;
  sayNumber(game.finesseFaults, 1);
  showResult(14, text('Finesse faults'), false);
}
