// The list of puzzles, a chapter at a time, with a picture of the chosen one.
import { FIELD_ROWS } from '../interface';
import { CHAPTERS, PUZZLES, firstOfChapter, solvedCount } from '../puzzles/course';
import { lesson, runAfter } from '../state/lesson';
import { say, sayValue } from '../video/phrase';
import { ROW, fillCells, put, tileOf, tilesAt } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { drawPackedRows, sayGoal } from './lesson';
import { FOOT_PLACE, showChoice, showHeading } from './menu';
import { choosePalette } from './palette';

export const CHAPTER_ROW = 5;
export const FIRST_PUZZLE_ROW = 8;
export const PUZZLE_PITCH = 2;
export const TITLES_WIDTH = 28;
const PICTURE_WIDTH = 10;
const FLOOR_ROW = 19;

function drawChapter(chapter: i32): void {
  sayValue(text('#. '), chapter + 1);
  say(CHAPTERS[chapter]);
  show(CHAPTER_ROW * ROW, ROW, ink('label') | WIDE | CENTRED);
  put(CHAPTER_ROW * ROW + 4, ink('label') | glyph('back-cursor'));
  put((CHAPTER_ROW + 1) * ROW - 5, ink('label') | glyph('cursor'));
  const end = firstOfChapter(chapter + 1);
  let place = FIRST_PUZZLE_ROW * ROW + 1;
  for (let puzzle = firstOfChapter(chapter); puzzle < end; puzzle++, place += PUZZLE_PITCH * ROW) {
    say(PUZZLES[puzzle].title);
    showChoice(place + 2, TITLES_WIDTH - 4, puzzle == lesson.puzzle);
    const mark = PUZZLES[puzzle].isSolved
      ? ink('good') | glyph('block')
      : ink('grid') | glyph('ghost');
    tilesAt(place)[0] = tileOf(mark);
  }
}

export function drawCourse(): void {
  const puzzle = PUZZLES[lesson.puzzle];
  const picture = (FLOOR_ROW - FIELD_ROWS) * ROW + TITLES_WIDTH;
  const top = FIELD_ROWS - (FLOOR_ROW - FIRST_PUZZLE_ROW);
  say(puzzle.title);
  showHeading();
  drawChapter(puzzle.chapter);

  choosePalette(false);
  drawPackedRows(runAfter(runAfter(puzzle.lesson)), PICTURE_WIDTH, picture, top, true);
  drawPackedRows(puzzle.field, PICTURE_WIDTH, picture, top, false);
  fillCells(
    FLOOR_ROW * ROW + TITLES_WIDTH,
    2 * PICTURE_WIDTH,
    1,
    ink('wall') | glyph('flat-upper'),
  );
  say(text('GOAL: '));
  sayGoal(puzzle.goal, puzzle.goalCount);
  show((FLOOR_ROW + 2) * ROW, ROW, ink('accent') | WIDE | CENTRED);

  sayValue(text('# OF '), solvedCount());
  sayValue(text('# SOLVED'), PUZZLES.count);
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
}
