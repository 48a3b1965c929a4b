// Saves and replays that are well formed but wrong. docs/formats.md gives the layout.
import { number, reseal } from '../../game/formats.js';

const VERSION_AT = 4;

function changed(file: Uint8Array, at: number, change: (byte: number) => number): Buffer {
  return Buffer.from(reseal(file.with(at, change(file[at]!))));
}

export function asNewer(file: Uint8Array): Buffer {
  return changed(file, VERSION_AT, (version) => version + 1);
}

/** A replay ends with the result that it claims, of which the score is one number. */
export function withFalseScore(replay: Uint8Array, score: number): Buffer {
  return changed(
    replay,
    Buffer.from(replay).lastIndexOf(Buffer.from(number(score))),
    (byte) => byte ^ 1,
  );
}
