// The records that an image keeps for picotool. The SDK's pico/binary_info/structure.h has the format.
import { FLASH_FIRMWARE } from './flash-map.js';

const START_MARKER = 0x7188ebf2;
const END_MARKER = 0xe71aa390;
/** picotool looks no further than this for the header. */
const HEADER_WITHIN_BYTES = 1024;
const MAX_RECORDS = 1024;
const MAX_COPIES = 10;
const MAX_TEXT_BYTES = 256;

const ID_AND_INT = 5;
const ID_AND_STRING = 6;
const PINS_WITH_NAME = 9;
const INT_SETTING = 11;
const STRING_SETTING = 12;

/** Where things are in an image that starts at the start of flash. All places are offsets in it. */
export interface BinaryInfo {
  /** By id. */
  readonly numbers: ReadonlyMap<number, number>;
  readonly texts: readonly string[];
  /** The place of each setting's value, and of the mask of pins that has each label. */
  readonly settings: ReadonlyMap<string, number>;
  readonly pinMasks: ReadonlyMap<string, number>;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function textAt(image: Uint8Array, offset: number): string {
  const bytes = image.subarray(offset, offset + MAX_TEXT_BYTES);
  return String.fromCharCode(...bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
}

/** Any bytes will do: a record that leads outside them is left out. */
export function readBinaryInfo(image: Uint8Array): BinaryInfo {
  const view = viewOf(image);
  const isInside = (at: number): boolean => at >= 0 && at + 4 <= image.length;
  const word = (at: number): number => (isInside(at) ? view.getUint32(at, true) : 0);
  const info = {
    numbers: new Map<number, number>(),
    texts: [] as string[],
    settings: new Map<string, number>(),
    pinMasks: new Map<string, number>(),
  };
  let header = 0;
  while (word(header) !== START_MARKER || word(header + 16) !== END_MARKER) {
    if ((header += 4) >= HEADER_WITHIN_BYTES) return info;
  }

  // What lives in RAM is found through the table of what start-up copies there.
  const follow = (at: number): number => {
    const address = word(at);
    const table = word(header + 12) - FLASH_FIRMWARE;
    for (let row = table; word(row) !== 0 && row < table + 12 * MAX_COPIES; row += 12) {
      const [source, start, end] = [word(row), word(row + 4), word(row + 8)];
      if (address >= start && address < end) return source + address - start - FLASH_FIRMWARE;
    }
    return address - FLASH_FIRMWARE;
  };
  const text = (at: number): string => (isInside(follow(at)) ? textAt(image, follow(at)) : '');

  const first = follow(header + 4);
  for (let at = first; at < Math.min(follow(header + 8), first + 4 * MAX_RECORDS); at += 4) {
    const record = follow(at);
    const type = word(record) & 0xffff;
    if (type === ID_AND_INT) info.numbers.set(word(record + 4), word(record + 8));
    if (type === ID_AND_STRING) info.texts.push(text(record + 8));
    if (type === PINS_WITH_NAME) info.pinMasks.set(text(record + 8), record + 4);
    if ((type === INT_SETTING || type === STRING_SETTING) && isInside(follow(record + 8))) {
      info.settings.set(text(record + 12), follow(record + 8));
    }
  }
  return info;
}
