// What recording and playback share: the ring of replay bytes, and the replay format's codes.
import {
  PORT_REPLAY_END,
  PORT_REPLAY_START,
  PORT_TAPE,
  PORT_TAPE_BYTES,
  PORT_TAPE_WRITTEN,
} from '../interface';
import { Port } from '../memory/ports';
import { Stream } from './stream';

/** "PMRP". */
export const REPLAY_MAGIC = 0x50524d50;
export const REPLAY_VERSION = 1;

// An event is a wait and a code. Codes below these are the actions held from then on.
export const EVENT_HANDLING = 0x80;
export const EVENT_END = 0xff;

/** About 800 pieces of ordinary play. */
const OWN_TAPE_BYTES = 0x4000;
const OWN_TAPE = memory.data(OWN_TAPE_BYTES);

/** Uses the module's own ring, unless the host has lent another. */
export function mountTape(): void {
  if (Port.read(PORT_TAPE) != 0) return;
  Port.write(PORT_TAPE, <i32>OWN_TAPE);
  Port.write(PORT_TAPE_BYTES, OWN_TAPE_BYTES);
}

export function openTape(stream: Stream, position: i32, end: i32): void {
  stream.open(Port.read(PORT_TAPE), Port.read(PORT_TAPE_BYTES) - 1, position, end);
}

export function hasReplay(): bool {
  return Port.read(PORT_REPLAY_END) != Port.read(PORT_REPLAY_START);
}

/** Whether the ring has come round over the byte at `position`. */
export function isOverrun(position: i32): bool {
  return <u32>(Port.read(PORT_TAPE_WRITTEN) - position) > <u32>Port.read(PORT_TAPE_BYTES);
}
