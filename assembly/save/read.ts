// Loading a save, and merging another into it. One bad value costs its own section alone.
import * as abi from '../interface';
import { NO_MODE, modeAt, placeOfMode } from '../engine/modes';
import { CHECKSUM_BYTES, FNV_OFFSET, HEADER_BYTES, STRAIGHT, Stream } from '../format/stream';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { forgetBest } from '../state/best';
import {
  BUTTON_COUNT,
  Layout,
  UNDO,
  bindings,
  bindingsArePlayable,
  useLayout,
} from '../state/bindings';
import { SETTING_COUNT, Setting, choiceOf, resetSettings, settings } from '../state/settings';
import { kept } from './kept';
import { LEDGERS, clearLedgers, mergeLedger } from './ledgers';
import {
  SAVE_MAGIC,
  SAVE_VERSION,
  SECTION_HEADER_BYTES,
  Tag,
  openSection,
  sizeOfSection,
} from './sections';
import { mergeStandings } from './standings';
import { otherGames, suspended } from './suspended';
import { composeSave, writeSave } from './write';

/** How much of a save is taken. Each takes all that those before it do. */
export const enum Take {
  Scores,
  /** From another copy that shares the save: its games too, and what we cannot use. */
  Games,
  Everything,
}

const inbox = changetype<Table<u8>>(abi.INBOX);
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Checks the whole save in the inbox. Returns a RESULT_. */
function checkInbox(): i32 {
  const length = <u32>Port.read(abi.PORT_INBOX_LENGTH);
  stream.open(abi.INBOX, STRAIGHT, 0, min<u32>(length, abi.SAVE_CAPACITY));
  stream.readHeader(SAVE_MAGIC, SAVE_VERSION);
  stream.require(length <= <u32>abi.SAVE_CAPACITY);
  if (stream.problem) return stream.problem;
  stream.checkEnd(stream.hash(FNV_OFFSET, 0, length - CHECKSUM_BYTES));
  while (stream.left >= SECTION_HEADER_BYTES) {
    stream.position += sizeOfSection(inbox.from(stream.position));
  }
  stream.require(stream.left == 0);
  return stream.problem;
}

function readBindings(tag: i32): void {
  stream.require(tag == Tag.FirstBindings || stream.readCount() >= BUTTON_COUNT);
  for (let button = 0; button < BUTTON_COUNT; button++) {
    const control = tag == Tag.FirstBindings ? stream.readByte() : stream.readAnyNumber();
    // A control of a later version leaves its button free.
    bindings[button] = <u16>(<u32>control <= <u32>UNDO ? control : 0);
    stream.require(popcnt(control) <= 1);
  }
  stream.require(bindingsArePlayable());
  if (stream.problem) useLayout(Layout.Default);
}

function readSetting(setting: Setting): void {
  let value = stream.readAnyNumber();
  if (setting == Setting.Mode) value = max(placeOfMode(value), 0);
  stream.require(choiceOf(setting, value) >= 0);
  if (!stream.problem) settings[setting] = value;
}

/** Returns a RESULT_. UNKNOWN_MODE stands for any section that is not for this version. */
function readSection(section: Table<u8>, take: Take): i32 {
  const tag = <i32>section[0];
  openSection(stream, section);
  if (tag == Tag.Best || tag >= Tag.FirstBest) {
    const place = placeOfMode(tag == Tag.Best ? stream.readAnyNumber() : tag - Tag.FirstBest);
    if (place == NO_MODE) return abi.RESULT_UNKNOWN_MODE;
    mergeStandings(stream, modeAt(place));
  } else if (tag == Tag.Game || tag == Tag.FirstGame) {
    if (take >= Take.Games) return suspended.takeIn(section);
  } else if (tag == Tag.Bindings || tag == Tag.FirstBindings) {
    if (take == Take.Everything) readBindings(tag);
  } else if (<u32>(tag - Tag.Setting) < <u32>SETTING_COUNT) {
    if (take == Take.Everything) readSetting(tag - Tag.Setting);
  } else {
    let index = LEDGERS.count - 1;
    while (index >= 0 && Tag.Ledger + LEDGERS[index].number != tag) index--;
    if (index < 0) return abi.RESULT_UNKNOWN_MODE;
    mergeLedger(stream, LEDGERS[index]);
  }
  return stream.problem;
}

/** For a save that has been checked. DAMAGED if a section was, NEWER if too much had to be kept. */
function readSections(take: Take): i32 {
  const end = Port.read(abi.PORT_INBOX_LENGTH) - CHECKSUM_BYTES;
  let result = abi.RESULT_OK;
  for (let at = HEADER_BYTES; at < end; at += sizeOfSection(inbox.from(at))) {
    const problem = readSection(inbox.from(at), take);
    if (problem == abi.RESULT_DAMAGED) result = problem;
    else if (problem && take >= Take.Games && !kept.add(inbox.from(at))) return abi.RESULT_NEWER;
  }
  return result;
}

function useDefaults(): void {
  resetSettings(false);
  useLayout(Layout.Default);
  forgetBest();
  clearLedgers();
  otherGames.length = kept.length = 0;
}

/** Loads the save in the inbox, and sets PORT_SAVE_RESULT. False if a part of it was passed over. */
export function loadSave(): bool {
  useDefaults();
  if (Port.read(abi.PORT_INBOX_LENGTH) == 0) return true;
  let result = checkInbox();
  if (result == abi.RESULT_OK) {
    result = readSections(Take.Everything);
    if (result != abi.RESULT_NEWER) return result == abi.RESULT_OK;
    useDefaults();
  }
  Port.write(abi.PORT_SAVE_RESULT, result == abi.RESULT_NEWER ? result : abi.RESULT_DAMAGED);
  return false;
}

/** Takes in another save from the inbox, and returns a RESULT_. */
export function mergeSave(take: Take): i32 {
  let result = checkInbox();
  if (result == abi.RESULT_OK && take == Take.Scores) {
    // Most syncs bring nothing new, and should cost no write to flash.
    const before = composeSave();
    readSections(take);
    if (composeSave() == before) return result;
  } else if (result == abi.RESULT_OK) {
    // The shared save knows best which games of other copies are still waiting.
    otherGames.length = 0;
    if (readSections(take) == abi.RESULT_NEWER) result = abi.RESULT_NEWER;
  }
  if (result == abi.RESULT_NEWER && take == Take.Games) Port.write(abi.PORT_SAVE_RESULT, result);
  if (result == abi.RESULT_OK) writeSave();
  return result;
}
