import { PORT_TONE_HZ } from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';

/** Pairs of hertz and milliseconds, ending with 0, 0. A piezo is loudest from 1 to 4 kHz. */
export type Tune = usize;

export const MOVE_TUNE = memory.data<u16>([1047, 12, 0, 0]);
export const TURN_TUNE = memory.data<u16>([1568, 18, 0, 0]);
export const HOLD_TUNE = memory.data<u16>([1319, 25, 988, 25, 0, 0]);
export const LAND_TUNE = memory.data<u16>([392, 35, 0, 0]);
export const CLEAR_TUNE = memory.data<u16>([1047, 50, 1319, 50, 1568, 90, 0, 0]);
export const FEAT_TUNE = memory.data<u16>([1319, 45, 1568, 45, 2093, 45, 2637, 140, 0, 0]);
// prettier-ignore
export const WIN_TUNE = memory.data<u16>([1047, 110, 1319, 110, 1568, 110, 2093, 220, 1568, 110, 2093, 360, 0, 0]);
export const LOSS_TUNE = memory.data<u16>([784, 170, 622, 170, 523, 170, 392, 380, 0, 0]);

@unmanaged
class Speaker {
  private rest: Table<u16>;

  /** Both of these sound a note, and return its length: 0 once the tune is over. */
  start(tune: Tune): i32 {
    this.rest = changetype<Table<u16>>(tune);
    return this.nextNote();
  }

  nextNote(): i32 {
    const note = this.rest;
    this.rest = note.from(2);
    Port.write(PORT_TONE_HZ, note[0]);
    return note[1];
  }
}

export const speaker = changetype<Speaker>(memory.data(offsetof<Speaker>(), 4));
