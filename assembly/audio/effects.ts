import { PORT_EFFECT_HZ } from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { HERTZ, speaker } from './speaker';

export const enum Effect {
  Move,
  Turn,
  Hold,
  Land,
  Clear,
  Four,
  Spin,
  Combo,
  EmptyField,
  LevelUp,
  Ready,
  Go,
  Win,
  NewBest,
  Loss,
  Rise,
  Fault,
  Undo,
  Choose,
}

/** An effect cuts short one of its own rank or a lower, and gives way to a higher. */
const enum Rank {
  Click = 1,
  Signal,
  Fanfare,
  Ending,
}

/** For each Effect, its rank and its notes as pitch:ms. A piezo is loudest from C6 to C8. */
// prettier-ignore
const EFFECTS = changetype<Table<u32>>(memory.data<u32>([
  /* Move */       Rank.Click,   notes('C6:12'),
  /* Turn */       Rank.Click,   notes('G6:18'),
  /* Hold */       Rank.Click,   notes('E6:25 B5:25'),
  /* Land */       Rank.Click,   notes('G4:35'),
  /* Clear */      Rank.Signal,  notes('C6:50 E6:50 G6:90'),
  /* Four */       Rank.Fanfare, notes('C6:45 E6:45 G6:45 C7:90 .:20 G6:45 C7:45 E7:200'),
  /* Spin */       Rank.Fanfare, notes('A6:25 E6:25 B6:25 F#6:25 C#7:25 G#6:25 E7:160'),
  /* Combo */      Rank.Signal,  notes('G6:40 .:15 G6:40 B6:40 D7:100'),
  /* EmptyField */ Rank.Fanfare, notes('C6:40 D6:40 E6:40 G6:40 A6:40 C7:40 D7:40 E7:40 G7:90 E7:60 G7:60 C8:240'),
  /* LevelUp */    Rank.Fanfare, notes('F6:70 A6:70 C7:70 G6:70 B6:70 D7:70 G7:180'),
  /* Ready */      Rank.Signal,  notes('A5:90'),
  /* Go */         Rank.Signal,  notes('A6:220'),
  /* Win */        Rank.Ending,  notes('C6:110 E6:110 G6:110 C7:220 G6:110 C7:360'),
  /* NewBest */    Rank.Ending,  notes('G6:80 .:20 C7:80 .:20 E7:180 D7:90 B6:90 D7:90 G7:180 E7:60 G7:60 E7:60 G7:60 C8:420'),
  /* Loss */       Rank.Ending,  notes('G5:170 Eb5:170 C5:170 G4:380'),
  /* Rise */       Rank.Signal,  notes('C4:35 F#4:35 D4:35 G#4:35 E4:35 A#4:60'),
  /* Fault */      Rank.Signal,  notes('F#4:60 .:25 F4:110'),
  /* Undo */       Rank.Click,   notes('G6:25 E6:25 C6:25 G5:45'),
  /* Choose */     Rank.Click,   notes('E6:30 A6:55'),
]));

@unmanaged
class Cursor {
  /** The notes to come, as pairs of pitch and ms. They end with 0, 0. */
  notes: Table<u16>;
}
const cursor = changetype<Cursor>(memory.data(offsetof<Cursor>(), 4));

/**
 * Sounds an effect's first note, and returns the ms until `stepEffect` is due.
 * Returns 0 if it gives way to the effect that is playing, whose next step is then due as before.
 */
export function startEffect(effect: Effect): i32 {
  const row = EFFECTS.from(2 * effect);
  const rank = <i32>row[0];
  if (rank < speaker.effectRank) return 0;
  speaker.effectRank = rank;
  cursor.notes = changetype<Table<u16>>(row[1]);
  return stepEffect();
}

/** Sounds the next note, and returns its length: 0 once the effect is over. */
export function stepEffect(): i32 {
  const note = cursor.notes;
  const ms = <i32>note[1];
  if (ms == 0) speaker.effectRank = 0;
  else cursor.notes = note.from(2);
  Port.write(PORT_EFFECT_HZ, HERTZ[note[0]]);
  speaker.feedPiezo();
  return ms;
}
