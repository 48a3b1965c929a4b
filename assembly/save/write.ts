import * as abi from '../interface';
import { MODES, modeAt } from '../engine/modes';
import { CHECKSUM_BYTES, FNV_OFFSET, HEADER_BYTES, STRAIGHT, Stream } from '../format/stream';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { bestOf } from '../state/best';
import { BUTTON_COUNT, bindings } from '../state/bindings';
import { SETTING_COUNT, Setting, chosenMode, settings, standardOf } from '../state/settings';
import { stage } from '../state/stage';
import { kept } from './kept';
import { LEDGERS, writeLedger } from './ledgers';
import { SAVE_MAGIC, SAVE_VERSION, Sections, Tag, beginSection, endSection } from './sections';
import { writeStandings } from './standings';
import { otherGames, ownGame } from './suspended';

const BODY_END = abi.SAVE_CAPACITY - CHECKSUM_BYTES;

const block = changetype<Table<u8>>(abi.SAVE);
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Adds sections to the save block. One that does not fit is left out, and the player is told. */
@unmanaged
class Writer {
  length: i32;

  begin(tag: i32): void {
    beginSection(stream, block.from(this.length), BODY_END - this.length, tag);
  }

  end(): void {
    this.length += endSection(stream, block.from(this.length));
    this.check();
  }

  addAll(sections: Sections): void {
    stream.open(abi.SAVE, STRAIGHT, this.length, BODY_END);
    stream.writeBytes(sections.bytes, sections.length);
    if (!stream.problem) this.length = stream.position;
    this.check();
  }

  private check(): void {
    if (stream.problem) stage.warn(text('The save is too full to hold everything'));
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
  writer.begin(Tag.Bindings);
  stream.writeNumber(BUTTON_COUNT);
  for (let button = 0; button < BUTTON_COUNT; button++) stream.writeNumber(bindings[button]);
  writer.end();
}

/** Writes the save block afresh, and returns its checksum. */
export function composeSave(): u32 {
  writer.length = HEADER_BYTES + kept.length;
  writeRecords();
  writeChoices();
  writer.addAll(ownGame);
  writer.addAll(otherGames);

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
