// Choosing a puzzle: up and down go through all of them, left and right from chapter to chapter.
import { BUTTON_A, BUTTON_B, BUTTON_LEFT, BUTTON_RIGHT, FIELD_ROWS } from '../interface';
import { cycle } from '../memory/table';
import { sayGoal } from '../ui/goal';
import { menu } from '../ui/menu';
import { SIDEWAYS, directionOf } from '../ui/menu-keys';
import { LINE_PITCH, drawHeading, showChoice, showFoot } from '../ui/menu-page';
import { choosePalette } from '../ui/palette';
import { stage } from '../ui/stage';
import { say, sayValue } from '../video/phrase';
import { ROW, fillCells, put, tileOf, tilesAt } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { CHAPTERS, PUZZLES, firstOfChapter, solvedCount } from './course';
import { lesson, runAfter } from './lesson';
import { drawPackedRows } from './notes';
import { startPuzzle } from './puzzle';

const CHAPTER_ROW = 5;
const FIRST_PUZZLE_ROW = 8;
const TITLES_WIDTH = 28;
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
  for (let puzzle = firstOfChapter(chapter); puzzle < end; puzzle++, place += LINE_PITCH * ROW) {
    say(PUZZLES[puzzle].title);
    showChoice(place + 2, TITLES_WIDTH - 4, puzzle == lesson.puzzle);
    const mark = PUZZLES[puzzle].isSolved
      ? ink('good') | glyph('block')
      : ink('grid') | glyph('ghost');
    tilesAt(place)[0] = tileOf(mark);
  }
}

function inNeighbouringChapter(puzzle: i32, direction: i32): i32 {
  return firstOfChapter(cycle(PUZZLES[puzzle].chapter, direction, CHAPTERS.count));
}

@unmanaged
class CourseScene {
  steer(keys: i32): void {
    const sideways = keys & SIDEWAYS;
    if (keys & BUTTON_A) startPuzzle(lesson.puzzle);
    else if (keys & BUTTON_B) menu.returnToParent();
    else if (sideways) lesson.puzzle = inNeighbouringChapter(lesson.puzzle, directionOf(sideways));
    else lesson.puzzle = cycle(lesson.puzzle, directionOf(keys), PUZZLES.count);
  }

  /** A click on a title shows its puzzle, and one on the heading goes back. Any other plays. */
  keysAt(place: i32): i32 {
    const row = place / ROW;
    const column = place % ROW;
    if (row < CHAPTER_ROW - 1) return BUTTON_B;
    if (row < FIRST_PUZZLE_ROW) return column < ROW / 2 ? BUTTON_LEFT : BUTTON_RIGHT;
    const chapter = <i32>PUZZLES[lesson.puzzle].chapter;
    const puzzle = firstOfChapter(chapter) + (row - FIRST_PUZZLE_ROW) / LINE_PITCH;
    const isListed = column < TITLES_WIDTH && puzzle < firstOfChapter(chapter + 1);
    if (!isListed || puzzle == lesson.puzzle) return BUTTON_A;
    lesson.puzzle = puzzle;
    stage.needsRedraw = 1;
    return 0;
  }

  draw(): void {
    const puzzle = PUZZLES[lesson.puzzle];
    const picture = (FLOOR_ROW - FIELD_ROWS) * ROW + TITLES_WIDTH;
    const top = FIELD_ROWS - (FLOOR_ROW - FIRST_PUZZLE_ROW);
    drawHeading(puzzle.title);
    drawChapter(puzzle.chapter);

    choosePalette(false);
    drawPackedRows(runAfter(runAfter(puzzle.lesson)), PICTURE_WIDTH, picture, top, true);
    drawPackedRows(puzzle.field, PICTURE_WIDTH, picture, top, false);
    const floor = FLOOR_ROW * ROW + TITLES_WIDTH;
    fillCells(floor, 2 * PICTURE_WIDTH, 1, ink('wall') | glyph('flat-upper'));
    say(text('GOAL: '));
    sayGoal(puzzle.goal, puzzle.goalCount);
    show((FLOOR_ROW + 2) * ROW, ROW, ink('accent') | WIDE | CENTRED);

    sayValue(text('# OF '), solvedCount());
    sayValue(text('# SOLVED'), PUZZLES.count);
    showFoot();
  }
}

export const courseScene = changetype<CourseScene>(0);
