// Loading a save, and merging another into it. One bad value costs its own section alone.
import * as abi from '../interface';
import { NO_MODE, modeAt, placeOfMode } from '../engine/modes';
import { CHECKSUM_BYTES, FNV_OFFSET, HEADER_BYTES, STRAIGHT, Stream } from '../format/stream';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { forgetBest } from './best';
import { CHOICES_BYTES, Choices, readBindings, readSetting, useStandardChoices } from './choices';
import { endedGames } from './ended';
import { keepSection, kept } from './kept';
import { LEDGERS, clearLedgerBases, clearLedgers, mergeLedger, readLedgerBase } from './ledgers';
import {
  SAVE_MAGIC,
  SAVE_VERSION,
  SECTION_HEADER_BYTES,
  Tag,
  openSection,
  sizeOfSection,
} from './sections';
import { SETTING_COUNT } from './settings';
import { mergeStandings } from './standings';
import { readLevel } from './start-levels';
import { suspended, waiting } from './suspended';
import { composeSave, writeSave } from './write';

/** Bits: the parts of a save that are taken. */
const enum Take {
  /** The best games and the ledgers. */
  Scores = 0x01,
  /** The suspended games, and the sections that this version cannot use. */
  Games = 0x02,
  EndedGames = 0x04,
  Choices = 0x08,
  /** The ledgers and the games are only noted, as the base of the next merge. */
  AsBase = 0x10,
  /** The counts of the ledgers add up, by what each side has gained since the base. */
  SinceBase = 0x20,
}

@unmanaged
class Merging {
  hasBase: i32;
}

const merging = changetype<Merging>(memory.data(offsetof<Merging>(), 4));
const ownChoices = changetype<Choices>(memory.data(CHOICES_BYTES, 4));
const baseChoices = changetype<Choices>(memory.data(CHOICES_BYTES, 4));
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

/** Returns a RESULT_. UNKNOWN_MODE stands for any section that is not for this version. */
function readSection(section: Table<u8>, take: Take): i32 {
  const tag = <i32>section[0];
  openSection(stream, section);
  if (tag == Tag.Best || tag >= Tag.FirstBest) {
    const place = placeOfMode(tag == Tag.Best ? stream.readAnyNumber() : tag - Tag.FirstBest);
    if (place == NO_MODE) return abi.RESULT_UNKNOWN_MODE;
    if (take & Take.Scores) mergeStandings(stream, modeAt(place));
  } else if (tag == Tag.Game || tag == Tag.FirstGame) {
    if (take & Take.AsBase) suspended.noteBase(section);
    else if (take & Take.Games) return suspended.takeIn(section);
  } else if (tag == Tag.EndedGames) {
    if (take & Take.EndedGames) {
      endedGames.merge(stream);
      suspended.dropEnded();
    }
  } else if (tag == Tag.Bindings || tag == Tag.FirstBindings) {
    if (take & Take.Choices) readBindings(stream, tag);
  } else if (tag == Tag.Level) {
    if (take & Take.Choices) return readLevel(stream);
  } else if (<u32>(tag - Tag.Setting) < <u32>SETTING_COUNT) {
    if (take & Take.Choices) readSetting(stream, tag - Tag.Setting);
  } else {
    let place = LEDGERS.count - 1;
    while (place >= 0 && Tag.Ledger + LEDGERS[place].number != tag) place--;
    if (place < 0) return abi.RESULT_UNKNOWN_MODE;
    if (take & Take.AsBase) readLedgerBase(stream, place);
    else mergeLedger(stream, place, (take & Take.SinceBase) != 0);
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
    else if (problem && take & Take.Games && !keepSection(inbox.from(at))) return abi.RESULT_NEWER;
  }
  return result;
}

/** Loads the save in the inbox, and sets PORT_SAVE_RESULT. False if a part of it was passed over. */
export function loadSave(): bool {
  useStandardChoices();
  if (Port.read(abi.PORT_INBOX_LENGTH) == 0) return true;
  let result = checkInbox();
  if (result == abi.RESULT_OK) {
    result = readSections(Take.Scores | Take.Games | Take.EndedGames | Take.Choices);
    if (result != abi.RESULT_NEWER) return result == abi.RESULT_OK;
    useStandardChoices();
    forgetBest();
    clearLedgers();
    waiting.length = kept.length = 0;
  }
  Port.write(abi.PORT_SAVE_RESULT, result == abi.RESULT_NEWER ? result : abi.RESULT_DAMAGED);
  return false;
}

/** A base that cannot be read counts as an empty one, as it did when it was loaded. */
export function takeBase(): void {
  merging.hasBase = 1;
  ownChoices.take();
  useStandardChoices();
  clearLedgerBases();
  if (checkInbox() == abi.RESULT_OK) readSections(Take.AsBase | Take.Choices);
  baseChoices.take();
  ownChoices.putBack();
}

/** Returns OK, or NEWER if the save holds more than can be kept. */
function takeAll(take: Take): i32 {
  if (take & Take.Choices) useStandardChoices();
  const result = readSections(take | Take.Scores | Take.Games);
  return result == abi.RESULT_NEWER ? result : abi.RESULT_OK;
}

// Each of the rest takes a save from the inbox, and returns a RESULT_.

/** For what another copy has written to the store that it shares with this one. */
export function mergeSharedSave(): i32 {
  const hasBase = merging.hasBase;
  merging.hasBase = 0;
  suspended.hasForked = 0;
  let result = checkInbox();
  if (result == abi.RESULT_OK) {
    ownChoices.take();
    result = takeAll(Take.EndedGames | (hasBase ? Take.Choices | Take.SinceBase : 0));
    if (hasBase) ownChoices.putBackChanges(baseChoices);
  }
  if (result == abi.RESULT_NEWER) Port.write(abi.PORT_SAVE_RESULT, result);
  if (result != abi.RESULT_OK) return result;
  composeSave();
  // Copies that stored whenever they had merged would answer each other for ever.
  if (!hasBase || suspended.hasForked || suspended.hasOverflowed) writeSave();
  return result;
}

/** For a file that the player has opened. A game that it calls ended may have gone on here. */
export function openSave(): i32 {
  let result = checkInbox();
  if (result != abi.RESULT_OK) return result;
  ownChoices.take();
  result = takeAll(Take.Choices);
  ownChoices.fillGaps();
  writeSave();
  return result;
}

/** Most syncs bring nothing new, and should cost no write to flash. */
export function mergeScores(): i32 {
  const result = checkInbox();
  if (result != abi.RESULT_OK) return result;
  const before = composeSave();
  readSections(Take.Scores);
  if (composeSave() != before) writeSave();
  return result;
}
