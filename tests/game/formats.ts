// Saves and replays built from docs/formats.md, without the module's help.

export function number(value: number): number[] {
  value >>>= 0;
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)];
}

export function seal(bytes: Iterable<number>) {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return Uint8Array.from([...bytes, hash, hash >> 8, hash >> 16, hash >> 24]);
}

export function reseal(bytes: Uint8Array) {
  return seal(bytes.subarray(0, -4));
}

export function section(tag: number, contents: number[]) {
  return [tag, contents.length & 0xff, contents.length >> 8, ...contents];
}

export function saveOf(sections: number[][], version = 1) {
  return seal([...Buffer.from('PMSV'), version, ...sections.flat()]);
}

export const GAME_TAG = 0x01;
export const BINDINGS_TAG = 0x02;
export const SETTING_TAG = 0x40;
const BEST_TAG = 0x80;

/** A mode's best games in format 1. Each number is both a score and a time. */
export function bestOf(mode: number, ...scores: number[]) {
  return section(
    BEST_TAG + mode,
    scores.flatMap((score) => [score, 1, 1, score].flatMap(number)),
  );
}

const STANDARD_HANDLING = [167, 33, 20];

/** A save whose suspended game has an O at the top of its field. */
export function saveWithGame({
  mode = 4,
  ms = 0,
  score = 0,
  lines = 0,
  pieces = 0,
  x = 3,
  rows = [] as string[],
}) {
  const options = [mode, 1, 0, 1, ...STANDARD_HANDLING];
  const counts = [0, ms, score, lines, pieces, pieces, 0, 0, 0, 0, 0];
  const deal = [1, 1, 5, 0, 0];
  const piece = [6, 6, x, 2, 2, 0, 0];
  const timers = [0, 0, 0, 0, 500, 15, 0, 0, 0, 0];
  const values = [...options, ...counts, ...deal, ...piece, ...timers].flatMap(number);
  const cells = rows.flatMap((row) =>
    [...row.padEnd(16, '.')].map((cell) => (cell === '#' ? 8 : 0)),
  );
  return saveOf([section(GAME_TAG, [...values, 1, 2, 3, 4, 5, rows.length, ...cells])]);
}

/** A marathon of seed 1. Each event is a wait and a code. */
export function replayOf(events: [number, number][], result: number[], version = 1) {
  const options = [3, 1, 0, 1, ...STANDARD_HANDLING, 0].flatMap(number);
  const body = events.flatMap(([waitMs, code]) => [...number(waitMs), code]);
  return seal([...Buffer.from('PMRP'), version, ...options, ...body, ...result.flatMap(number)]);
}
