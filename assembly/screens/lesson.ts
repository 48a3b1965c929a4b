// What a puzzle adds to the play screen: its goal, its hint and its outline.
import { CELL_RUBBLE, FIELD_ROWS, RUN_KIND_SHIFT } from '../interface';
import { Game } from '../engine/game';
import { Goal } from '../engine/options';
import { linesLeft } from '../engine/goals';
import { Table, Text } from '../memory/table';
import { Activity, lesson } from '../state/lesson';
import { say, sayNumber, sayValue } from '../video/phrase';
import { INK_MASK, ROW, tilesAt } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, print, show, showBig } from '../video/writing';
import { hasKeyNames } from './controls';
import { Layout } from './layout';
import { drawItems, SCREEN_MIDDLE, showHeading } from './menu';
import { cellTiles } from './palette';
import { Well } from './well';
import { showParagraph } from './paragraph';

/** Below the skyline. The hint keeps clear of a new piece, and of any low stack. */
export const NOTE_ROW = 2;
const HINT_ROWS = 11;
/** In a field of fewer columns, the wide font would break words. */
const LEAST_WIDE_NOTE = 10;
const OUTLINE_TILE: u32 = glyph('outline') * 0x10001 + 0x10000;

export function outlineOf(tile: u32): u32 {
  return (tile & (INK_MASK * 0x10001)) | OUTLINE_TILE;
}

/** Draws packed rows in a field whose row 0 and column 0 are at `place`, from row `top` down. */
export function drawPackedRows(
  runs: Table<u8>,
  width: i32,
  place: i32,
  top: i32,
  asOutline: bool,
): void {
  let y = FIELD_ROWS - 1;
  for (let x = 0, run: i32; (run = runs[0]) != 0; runs = runs.from(1)) {
    const kind = min(run >> RUN_KIND_SHIFT, CELL_RUBBLE);
    const tile = asOutline ? outlineOf(cellTiles[kind]) : cellTiles[kind];
    for (let left = run & ((1 << RUN_KIND_SHIFT) - 1); left > 0 && y >= top; left--) {
      if (kind != 0) tilesAt(place + y * ROW)[x] = tile;
      if (++x < width) continue;
      x = 0;
      y--;
    }
  }
}

export function sayGoal(goal: Goal, count: i32): void {
  if (goal == Goal.Lines) sayValue(text('|1 LINE|# LINES'), count);
  else if (goal == Goal.Spin)
    sayValue(text('T-SPIN|T-SPIN SINGLE|T-SPIN DOUBLE|T-SPIN TRIPLE'), count);
  else if (goal == Goal.Combo) sayValue(text('COMBO OF #'), count);
  else say(text('ALL CLEAR'));
}

function drawGoal(game: Game, layout: Layout): void {
  const width = layout.sideWidth;
  const count = game.options.goal == Goal.Lines ? linesLeft(game) : game.options.goalCount;
  // A wide field leaves room for two rows only.
  if (layout.figures.count == 1) {
    sayGoal(game.options.goal, count);
    return show(layout.figures[0], width, ink('accent') | CENTRED);
  }
  const place = layout.figures[0] + ROW;
  print(text('GOAL'), place, width, ink('label') | WIDE | CENTRED);
  if (game.options.goal == Goal.Empty) say(text('ALL'));
  else if (game.options.goal == Goal.Spin) say(text('T'));
  else sayNumber(count);
  showBig(place + ROW, width, ink('accent') | CENTRED);
  sayValue(
    text('LINE|LINES|SPIN|COMBO|CLEAR'),
    game.options.goal - i32(game.options.goal == Goal.Lines && count == 1),
  );
  show(place + (BIG_ROWS + 2) * ROW, width, ink('accent') | WIDE | CENTRED);
  if (game.options.goal != Goal.Spin) return;
  sayValue(text('|SINGLE|DOUBLE|TRIPLE'), count);
  show(place + (BIG_ROWS + 3) * ROW, width, ink('accent') | WIDE | CENTRED);
}

/** Where a host has keys, its screen is large enough for the narrow font. */
export function showNote(words: Text, well: Well, game: Game): void {
  const top = game.skyline + NOTE_ROW;
  const rows = min(HINT_ROWS, FIELD_ROWS - top);
  const look =
    hasKeyNames() || game.field.width < LEAST_WIDE_NOTE ? ink('label') : ink('label') | WIDE;
  let used = showParagraph(words, well.place + top * ROW + 1, 2 * game.field.width - 2, rows, look);
  while (used-- > 0) well.keepRow(top + used);
}

/** Call before the field's rows are drawn. */
export function drawLesson(well: Well, game: Game, layout: Layout): void {
  if (game.options.goal != Goal.None && !game.isOver) drawGoal(game, layout);
  if (lesson.activity != Activity.Lesson) return;
  if (game.position.pieces == 0 && !lesson.isShown) showNote(lesson.hint, well, game);
  if (game.position.lines != 0 || lesson.outline[0] == 0) return;
  drawPackedRows(
    lesson.outline,
    game.field.width,
    well.decorate(0, FIELD_ROWS),
    game.field.top,
    true,
  );
}

export function drawHintPage(): void {
  say(lesson.title);
  showHeading();
  showParagraph(lesson.hint, 7 * ROW + 2, ROW - 4, 8, WIDE);
  drawItems(SCREEN_MIDDLE);
}
