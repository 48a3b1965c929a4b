// Saves and replays that are well formed but wrong. docs/formats.md gives the layout.
import { reseal } from '../../game/formats.js';

const VERSION_AT = 4;
const CHECKSUM_BYTES = 4;

function changed(file: Uint8Array, at: number, change: (byte: number) => number): Buffer {
  return Buffer.from(reseal(file.with(at, change(file[at]!))));
}

export function asNewer(file: Uint8Array): Buffer {
  return changed(file, VERSION_AT, (version) => version + 1);
}

/** A replay ends with the result that it claims. */
export function withFalseResult(replay: Uint8Array): Buffer {
  return changed(replay, replay.length - CHECKSUM_BYTES - 1, (byte) => byte ^ 1);
}
