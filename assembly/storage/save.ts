// The save block: tagged sections between a header and a checksum. See docs/formats.md.
import {
  BEST_COUNT,
  INBOX,
  PORT_INBOX_LENGTH,
  PORT_SAVE_COUNT,
  PORT_SAVE_LENGTH,
  PORT_SAVE_RESULT,
  RESULT_DAMAGED,
  RESULT_NEWER,
  RESULT_OK,
  SAVE,
  SAVE_CAPACITY,
} from '../interface';
import { Game, MAX_COUNT, MAX_LEVEL } from '../engine/game';
import { MODE_COUNT } from '../engine/modes';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { enterStanding, resetStandings, standings } from './best';
import { BUTTON_COUNT, DEFAULT_LAYOUT, bindings, bindingsAreWhole, useLayout } from './bindings';
import { MODE, SETTING_COUNT, isInRange, resetSettings, settings } from './settings';
import { SNAPSHOT_CAPACITY } from './snapshot';
import { CHECKSUM_BYTES, STRAIGHT, Stream } from './stream';
import { suspended } from './suspended';

/** "PMSV". */
const MAGIC = 0x56534d50;
const VERSION = 1;

const TAG_GAME = 0x01;
const TAG_BINDINGS = 0x02;
const TAG_FIRST_SETTING = 0x40;
const TAG_FIRST_MODE = 0x80;
/** A tag and a u16 length. */
const SECTION_HEADER_BYTES = 3;

const LONGEST_STANDING = 17;
const LONGEST_SETTING = 3;
/** The most that our own sections take. Those of later versions must fit beside them. */
const OWN_BYTES =
  (2 + SETTING_COUNT + MODE_COUNT) * SECTION_HEADER_BYTES +
  SNAPSHOT_CAPACITY +
  BUTTON_COUNT +
  SETTING_COUNT * LONGEST_SETTING +
  MODE_COUNT * BEST_COUNT * LONGEST_STANDING +
  CHECKSUM_BYTES;

const block = changetype<Table<u8>>(SAVE);
const inbox = changetype<Table<u8>>(INBOX);
const reader = changetype<Stream>(memory.data(offsetof<Stream>(), 4));
const writer = changetype<Stream>(memory.data(offsetof<Stream>(), 4));
/** Stands after the header and the unknown sections, which stay at the front of the block. */
const kept = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

function readStandings(mode: i32): void {
  while (reader.left > 0) {
    const score = reader.readNumber(0, MAX_COUNT);
    const lines = reader.readNumber(0, MAX_COUNT);
    const level = reader.readNumber(1, MAX_LEVEL);
    const timeMs = reader.readNumber(0, MAX_COUNT);
    if (!reader.failed) enterStanding(mode, score, lines, level, timeMs);
  }
}

/**
 * When merging, our own settings stand, and so does our own suspended game. A mode that we lack is
 * no damage, since anyone can add one: its scores and its game are kept as unknown sections.
 */
function readSection(tag: i32, merging: bool): void {
  const length = reader.left;
  const setting = tag - TAG_FIRST_SETTING;
  if (<u32>(tag - TAG_FIRST_MODE) < <u32>MODE_COUNT) {
    readStandings(tag - TAG_FIRST_MODE);
  } else if (tag == TAG_GAME && <i32>inbox[reader.position] < MODE_COUNT) {
    reader.require(length <= SNAPSHOT_CAPACITY);
    if (reader.failed || suspended.length != 0) return;
    reader.readBytes(suspended.bytes, length);
    suspended.length = length;
  } else if (merging) {
    return;
  } else if (tag == TAG_BINDINGS) {
    reader.readBytes(bindings, BUTTON_COUNT);
    reader.require(bindingsAreWhole());
  } else if (<u32>setting < <u32>SETTING_COUNT) {
    settings[setting] = reader.readNumber(0, MAX_COUNT);
    if (setting == MODE && !isInRange(MODE)) settings[MODE] = 0;
    reader.require(isInRange(setting));
  } else {
    kept.writeBytes(
      inbox.from(reader.position - SECTION_HEADER_BYTES),
      SECTION_HEADER_BYTES + length,
    );
  }
}

function readInbox(merging: bool): i32 {
  const length = Port.read(PORT_INBOX_LENGTH);
  reader.open(INBOX, STRAIGHT, 0, min<u32>(length, SAVE_CAPACITY));
  const result = reader.unwrap(MAGIC, VERSION);
  if (result != RESULT_OK) return result;
  if (<u32>length > <u32>SAVE_CAPACITY) return RESULT_DAMAGED;

  const end = reader.end;
  while (reader.left > 0) {
    const tag = reader.readByte();
    const size = reader.readByte() | (reader.readByte() << 8);
    if (reader.failed || size > reader.left) return RESULT_DAMAGED;
    reader.end = reader.position + size;
    readSection(tag, merging);
    reader.position = reader.end;
    reader.end = end;
  }
  if (reader.failed) return RESULT_DAMAGED;
  return kept.position + OWN_BYTES > SAVE_CAPACITY ? RESULT_NEWER : RESULT_OK;
}

function useDefaults(): void {
  if (OWN_BYTES >= SAVE_CAPACITY) ERROR('There are more modes than a save has room for.');
  resetSettings();
  useLayout(DEFAULT_LAYOUT);
  resetStandings();
  suspended.length = 0;
  kept.open(SAVE, STRAIGHT, 0, 0);
  kept.writeHeader(MAGIC, VERSION);
}

/** Loads the save in the inbox, and returns a RESULT_. `scratch` is used to check its game. */
export function loadSave(scratch: Game): i32 {
  useDefaults();
  if (Port.read(PORT_INBOX_LENGTH) == 0) return RESULT_OK;
  let result = readInbox(false);
  if (result == RESULT_OK && suspended.length != 0 && !suspended.restore(scratch)) {
    result = RESULT_DAMAGED;
  }
  if (result == RESULT_OK) return result;
  if (result != RESULT_NEWER) result = RESULT_DAMAGED;
  useDefaults();
  Port.write(PORT_SAVE_RESULT, result);
  return result;
}

/** Returns where the section's contents begin. */
function beginSection(tag: i32): i32 {
  block[writer.position] = <u8>tag;
  return (writer.position += SECTION_HEADER_BYTES);
}

/** A section with nothing in it is left out. */
function endSection(start: i32): void {
  const length = writer.position - start;
  block[start - 2] = <u8>length;
  block[start - 1] = <u8>(length >> 8);
  if (length == 0) writer.position -= SECTION_HEADER_BYTES;
}

function writeByteSection(tag: i32, bytes: Table<u8>, count: i32): void {
  const start = beginSection(tag);
  block.from(start).copy(bytes, count);
  writer.position += count;
  endSection(start);
}

function writeStandings(mode: i32): void {
  const start = beginSection(TAG_FIRST_MODE + mode);
  for (let rank = 0; rank < BEST_COUNT; rank++) {
    const standing = standings[mode * BEST_COUNT + rank];
    if (standing.level == 0) break;
    writer.writeNumber(standing.score);
    writer.writeNumber(standing.lines);
    writer.writeNumber(standing.level);
    writer.writeNumber(standing.timeMs);
  }
  endSection(start);
}

/** Writes the save block afresh and asks the host to store it, unless a newer one is at stake. */
export function writeSave(): void {
  if (Port.read(PORT_SAVE_RESULT) == RESULT_NEWER) return;
  writer.open(SAVE, STRAIGHT, kept.position, 0);
  for (let setting = 0; setting < SETTING_COUNT; setting++) {
    const start = beginSection(TAG_FIRST_SETTING + setting);
    writer.writeNumber(settings[setting]);
    endSection(start);
  }
  writeByteSection(TAG_BINDINGS, bindings, BUTTON_COUNT);
  for (let mode = 0; mode < MODE_COUNT; mode++) writeStandings(mode);
  writeByteSection(TAG_GAME, suspended.bytes, suspended.length);

  // The lengths were filled in late, so the checksum needs a pass of its own.
  writer.open(SAVE, STRAIGHT, 0, writer.position);
  writer.skipUntilLeft(0);
  writer.writeChecksum();
  Port.write(PORT_SAVE_LENGTH, writer.position);
  Port.increase(PORT_SAVE_COUNT);
}

/** Takes in another copy's save from the inbox, and returns a RESULT_. */
export function mergeSave(): i32 {
  const result = readInbox(true);
  if (result == RESULT_NEWER) Port.write(PORT_SAVE_RESULT, result);
  if (result == RESULT_OK) writeSave();
  return result;
}
