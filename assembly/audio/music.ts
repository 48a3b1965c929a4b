// Plays the tunes of tunes/. The build has merged each tune's voices into one list of changes, so a
// step reads at most four bytes. host-sim/tools/compiler/pack-music.ts describes the bytes.
import { PORT_VOICE_BASS_HZ, PORT_VOICE_HARMONY_HZ, PORT_VOICE_LEAD_HZ } from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { HERTZ, speaker } from './speaker';

export const TUNE_COUNT = musicCount('tunes');

/** Begins with a u16 for each tune. That, like every offset below, counts from here. */
const TUNES = music('tunes');

// A change's first byte: a bit for each voice whose pitch follows, then the ticks until the next.
const LEAD_CHANGES = 1;
const HARMONY_CHANGES = 2;
const BASS_CHANGES = 4;
const TICKS_SHIFT = 3;
const END_OF_PART = 0;

const FRACTION_BITS = 8;

@unmanaged
class Tune {
  /** The length of a tick, in 256ths of a millisecond. */
  tick: u32;
  hurriedTick: u32;

  /** The offsets of its parts in the order of play, ending with 0. */
  @inline
  get parts(): Table<u16> {
    return changetype<Table<u16>>(changetype<usize>(this) + offsetof<Tune>());
  }
}

@unmanaged
class Cursor {
  tune: Tune;
  nextPart: i32;
  nextChange: Table<u8>;
  /** The fraction of a millisecond that the last step fell short by, so that tempo does not drift. */
  owed: u32;
  /** Kept apart from the ports, so that a held note outlasts a silence. */
  leadHz: i32;
  harmonyHz: i32;
  bassHz: i32;
}
const cursor = changetype<Cursor>(memory.data(offsetof<Cursor>(), 4));

function sound(leadHz: i32, harmonyHz: i32, bassHz: i32): void {
  Port.write(PORT_VOICE_LEAD_HZ, leadHz);
  Port.write(PORT_VOICE_HARMONY_HZ, harmonyHz);
  Port.write(PORT_VOICE_BASS_HZ, bassHz);
  speaker.feedPiezo();
}

/** Returns the first change of the next part. After the last part comes the first. */
function enterPart(): Table<u8> {
  const parts = cursor.tune.parts;
  if (parts[cursor.nextPart] == 0) cursor.nextPart = 0;
  return changetype<Table<u8>>(TUNES + parts[cursor.nextPart++]);
}

/** Plays a tune, from 0 to TUNE_COUNT - 1, from its top. Returns the ms until `stepMusic` is due. */
export function startMusic(tune: i32): i32 {
  cursor.tune = changetype<Tune>(TUNES + changetype<Table<u16>>(TUNES)[tune]);
  cursor.nextPart = 0;
  cursor.owed = 0;
  cursor.nextChange = enterPart();
  return stepMusic(false);
}

/** Makes the next change, and returns the ms until the one after. Before any tune, starts the first. */
export function stepMusic(isHurried: bool): i32 {
  let change = cursor.nextChange;
  if (changetype<usize>(change) == 0) return startMusic(0);
  if (change[0] == END_OF_PART) change = enterPart();

  const head = <u32>change[0];
  let length = 1;
  if (head & LEAD_CHANGES) cursor.leadHz = HERTZ[change[length++]];
  if (head & HARMONY_CHANGES) cursor.harmonyHz = HERTZ[change[length++]];
  if (head & BASS_CHANGES) cursor.bassHz = HERTZ[change[length++]];
  cursor.nextChange = change.from(length);
  sound(cursor.leadHz, cursor.harmonyHz, cursor.bassHz);

  const tick = isHurried ? cursor.tune.hurriedTick : cursor.tune.tick;
  const wait = (head >> TICKS_SHIFT) * tick + cursor.owed;
  cursor.owed = wait & ((1 << FRACTION_BITS) - 1);
  return <i32>(wait >> FRACTION_BITS);
}

/** A later `stepMusic` goes on from here. */
export function silenceMusic(): void {
  sound(0, 0, 0);
}
