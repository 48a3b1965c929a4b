// The puzzles of puzzles/course.txt, as tools/compiler/pack-course.ts lays them out, and which are solved.
import { List, Table, Text } from '../memory/table';
import { solvedPuzzles } from '../save/progress';
import { runAfter } from './lesson';

/** Its queue, its field and its lesson follow the named fields. */
@unmanaged
export class Puzzle {
  id: u8;
  /** A place in CHAPTERS. */
  chapter: u8;
  goal: u8;
  goalCount: u8;
  hold: u8;
  newControls: u8;

  @inline
  get queue(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + offsetof<Puzzle>());
  }

  get field(): Table<u8> {
    return runAfter(this.queue);
  }

  get lesson(): Table<u8> {
    return runAfter(this.field);
  }

  @inline
  get title(): Text {
    return changetype<Text>(this.lesson);
  }

  get isSolved(): bool {
    return ((solvedPuzzles[this.id >> 5] >> this.id) & 1) != 0;
  }

  markSolved(): void {
    solvedPuzzles[this.id >> 5] |= 1 << (<i32>this.id);
  }
}

export const PUZZLES = changetype<List<Puzzle>>(course('puzzles'));
export const CHAPTERS = changetype<List<Text>>(course('chapters'));

/** The place of the first puzzle of a chapter. Past the last chapter, the count of puzzles. */
export function firstOfChapter(chapter: i32): i32 {
  let place = 0;
  while (place < PUZZLES.count && <i32>PUZZLES[place].chapter < chapter) place++;
  return place;
}

/** The first that is not solved; when all are, the first of all. */
export function firstUnsolved(): i32 {
  for (let place = 0; place < PUZZLES.count; place++) if (!PUZZLES[place].isSolved) return place;
  return 0;
}

export function solvedCount(): i32 {
  let count = 0;
  for (let place = 0; place < PUZZLES.count; place++) count += i32(PUZZLES[place].isSolved);
  return count;
}
