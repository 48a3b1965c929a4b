// Saves and replays that are well formed but wrong. docs/formats.md gives the layout.
const VERSION_AT = 4;
const CHECKSUM_BYTES = 4;

function fnv1a(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

function changed(file: Uint8Array, at: number, change: (byte: number) => number): Buffer {
  const copy = Buffer.from(file);
  copy[at] = change(copy[at]!);
  copy.writeUInt32LE(fnv1a(copy.subarray(0, -CHECKSUM_BYTES)), copy.length - CHECKSUM_BYTES);
  return copy;
}

export function asNewer(file: Uint8Array): Buffer {
  return changed(file, VERSION_AT, (version) => version + 1);
}

/** A replay ends with the result that it claims. */
export function withFalseResult(replay: Uint8Array): Buffer {
  return changed(replay, replay.length - CHECKSUM_BYTES - 1, (byte) => byte ^ 1);
}
