// Choosing a puzzle: up and down go through all of them, left and right from chapter to chapter.
import { BUTTON_A, BUTTON_B, BUTTON_LEFT, BUTTON_RIGHT } from '../interface';
import { startPuzzle } from '../app/practice';
import { CHAPTERS, PUZZLES, firstOfChapter } from '../puzzles/course';
import {
  CHAPTER_ROW,
  FIRST_PUZZLE_ROW,
  PUZZLE_PITCH,
  TITLES_WIDTH,
  drawCourse,
} from '../screens/course';
import { lesson } from '../state/lesson';
import { menu } from '../state/menu';
import { stage } from '../state/stage';
import { ROW } from '../video/screen';
import { SIDEWAYS, acknowledge, directionOf, repeatedKeys, takeKeys } from './menu-keys';

function stepped(value: i32, keys: i32, count: i32): i32 {
  return (value + count + directionOf(keys)) % count;
}

function use(keys: i32): void {
  if (keys == 0) return;
  acknowledge(keys);
  if (keys & BUTTON_A) startPuzzle(lesson.puzzle);
  else if (keys & BUTTON_B) menu.returnToParent();
  else if (!(keys & SIDEWAYS)) lesson.puzzle = stepped(lesson.puzzle, keys, PUZZLES.count);
  else
    lesson.puzzle = firstOfChapter(
      stepped(PUZZLES[lesson.puzzle].chapter, keys & SIDEWAYS, CHAPTERS.count),
    );
}

@unmanaged
class CourseScene {
  press(pressed: i32): void {
    use(takeKeys(pressed));
  }

  ring(): void {
    use(repeatedKeys());
  }

  /** A click on a title shows its puzzle, and one on the heading goes back. Any other plays. */
  click(place: i32): void {
    const row = place / ROW;
    const column = place % ROW;
    if (row < CHAPTER_ROW - 1) return use(BUTTON_B);
    if (row < FIRST_PUZZLE_ROW) return use(column < ROW / 2 ? BUTTON_LEFT : BUTTON_RIGHT);
    const chapter = <i32>PUZZLES[lesson.puzzle].chapter;
    const puzzle = firstOfChapter(chapter) + (row - FIRST_PUZZLE_ROW) / PUZZLE_PITCH;
    const isListed = column < TITLES_WIDTH && puzzle < firstOfChapter(chapter + 1);
    if (!isListed || puzzle == lesson.puzzle) return use(BUTTON_A);
    lesson.puzzle = puzzle;
    stage.needsRedraw = 1;
  }

  draw(): void {
    drawCourse();
  }
}

export const courseScene = changetype<CourseScene>(0);
