// What the effects and the music share: the table of pitches, and the one tone that a piezo has.
import { PORT_EFFECT_HZ, PORT_TONE_HZ, PORT_VOICE_LEAD_HZ } from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';

/** Hertz, by the number that the build gives a note. Number 0 is a rest. */
export const HERTZ = changetype<Table<u16>>(music('pitches'));

@unmanaged
class Speaker {
  /** The Rank of the effect that is playing, or 0. It keeps the piezo through its own rests. */
  effectRank: i32;

  @inline
  feedPiezo(): void {
    Port.write(PORT_TONE_HZ, Port.read(this.effectRank != 0 ? PORT_EFFECT_HZ : PORT_VOICE_LEAD_HZ));
  }
}

export const speaker = changetype<Speaker>(memory.data(offsetof<Speaker>(), 4));
