// What the player is told and can be shown beside a position. interface.ts has the layout, at LESSON.
import { FIELD_COLUMNS, FIELD_ROWS, RUN_KIND_SHIFT } from '../interface';
import { Table, Text } from '../memory/table';

export const NO_PUZZLE = -1;

/** The run of bytes that follows the 0 at the end of this one. */
export function runAfter(run: Table<u8>): Table<u8> {
  while (run[0] != 0) run = run.from(1);
  return run.from(1);
}

/** Lays packed rows out in the cells of a whole field. */
export function unpackRows(runs: Table<u8>, width: i32, cells: Table<u8>): void {
  let y = FIELD_ROWS - 1;
  for (let x = 0, run: i32; (run = runs[0]) != 0; runs = runs.from(1)) {
    for (let left = run & ((1 << RUN_KIND_SHIFT) - 1); left > 0 && y >= 0;) {
      const count = min(left, width - x);
      memory.fill(cells.addressOf(y * FIELD_COLUMNS + x), <u8>(run >> RUN_KIND_SHIFT), count);
      left -= count;
      if ((x += count) < width) continue;
      x = 0;
      y--;
    }
  }
}

@unmanaged
class Lesson {
  /** Its place in the course, or NO_PUZZLE for one that the host gave. */
  puzzle: i32;
  hasNext: i32;
  /** The actions that it is the first of the course to need. */
  newControls: i32;
  title: Text;
  hint: Text;
  outline: Table<u8>;
  solution: Table<u8>;

  open(bytes: Table<u8>, puzzle: i32, hasNext: bool, newControls: i32): void {
    this.newControls = newControls;
    this.hasNext = i32(hasNext);
    this.puzzle = puzzle;
    this.title = changetype<Text>(bytes);
    this.hint = changetype<Text>(runAfter(bytes));
    this.outline = runAfter(runAfter(bytes));
    this.solution = runAfter(this.outline);
  }
}

export const lesson = changetype<Lesson>(memory.data(offsetof<Lesson>(), 4));
