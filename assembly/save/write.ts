import * as abi from '../interface';
import { MODES, modeAt } from '../engine/modes';
import { CHECKSUM_BYTES, FNV_OFFSET, HEADER_BYTES, STRAIGHT, Stream } from '../format/stream';
import { Port } from '../memory/ports';
import { Table, Text } from '../memory/table';
import { bestOf } from './best';
import { BUTTON_COUNT, bindings } from './bindings';
import { endedGames } from './ended';
import { kept } from './kept';
import { LEDGERS, writeLedger } from './ledgers';
import { SAVE_MAGIC, SAVE_VERSION, Sections, Tag, beginSection, endSection } from './sections';
import { SETTING_COUNT, Setting, chosenMode, settings, standardOf } from './settings';
import { writeStandings } from './standings';
import { levels, writeLevel } from './start-levels';
import { suspended, waiting } from './suspended';

const BODY_END = abi.SAVE_CAPACITY - CHECKSUM_BYTES;

const block = changetype<Table<u8>>(abi.SAVE);
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Adds sections to the save block. One that does not fit is left out. */
@unmanaged
class Writer {
  length: i32;
  isTooFull: i32;

  begin(tag: i32): void {
    beginSection(stream, block.from(this.length), BODY_END - this.length, tag);
  }

  end(): void {
    this.length += endSection(stream, block.from(this.length));
    if (stream.problem) this.isTooFull = 1;
  }

  addAll(sections: Sections): void {
    stream.open(abi.SAVE, STRAIGHT, this.length, BODY_END);
    stream.writeBytes(sections.bytes, sections.length);
    if (stream.problem) this.isTooFull = 1;
    else this.length = stream.position;
  }
}
const writer = changetype<Writer>(memory.data(offsetof<Writer>(), 4));

function writeRecords(): void {
  for (let place = 0; place < MODES.count; place++) {
    if (bestOf(modeAt(place)).count == 0) continue;
    writer.begin(Tag.Best);
    stream.writeNumber(modeAt(place).id);
    writeStandings(stream, modeAt(place));
    writer.end();
  }
  for (let index = 0; index < LEDGERS.count; index++) {
    writer.begin(Tag.Ledger + LEDGERS[index].number);
    writeLedger(stream, LEDGERS[index]);
    writer.end();
  }
}

/** A setting at its default is left out, since a default may differ from host to host. */
function writeChoices(): void {
  for (let setting = 0; setting < SETTING_COUNT; setting++) {
    if (settings[setting] == standardOf(setting)) continue;
    writer.begin(Tag.Setting + setting);
    stream.writeNumber(setting == Setting.Mode ? chosenMode().id : settings[setting]);
    writer.end();
  }
  for (let place = 0; place < MODES.count; place++) {
    if (levels[place] == 0) continue;
    writer.begin(Tag.Level);
    writeLevel(stream, place);
    writer.end();
  }
  writer.begin(Tag.Bindings);
  stream.writeNumber(BUTTON_COUNT);
  for (let button = 0; button < BUTTON_COUNT; button++) stream.writeNumber(bindings[button]);
  writer.end();
}

/** A reader must know which games have ended before it meets any. */
function writeGames(): void {
  if (endedGames.count != 0) {
    writer.begin(Tag.EndedGames);
    endedGames.write(stream);
    writer.end();
  }
  writer.addAll(waiting);
}

/** Writes the save block afresh, and returns its checksum. */
export function composeSave(): u32 {
  do {
    writer.length = HEADER_BYTES + kept.length;
    writer.isTooFull = 0;
    writeRecords();
    writeChoices();
    writeGames();
  } while (writer.isTooFull && suspended.giveUpLast());

  stream.open(abi.SAVE, STRAIGHT, 0, abi.SAVE_CAPACITY);
  stream.writeHeader(SAVE_MAGIC, SAVE_VERSION);
  stream.position = writer.length;
  const checksum = stream.hash(FNV_OFFSET, 0, writer.length);
  stream.writeWord(checksum);
  Port.write(abi.PORT_SAVE_LENGTH, stream.position);
  return checksum;
}

/** Asks the host to store the save, unless a newer one is at stake. */
export function writeSave(): void {
  if (Port.read(abi.PORT_SAVE_RESULT) == abi.RESULT_NEWER) return;
  composeSave();
  Port.increase(abi.PORT_SAVE_COUNT);
}

/** What the player must be told of the last save, once; or 0. */
export function takeSaveWarning(): Text {
  if (!writer.isTooFull && !suspended.hasOverflowed) return 0;
  const warning = writer.isTooFull
    ? text('The save is too full to hold everything')
    : text('No room for a paused game: its score is kept');
  writer.isTooFull = suspended.hasOverflowed = 0;
  return warning;
}
