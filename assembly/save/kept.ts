// The sections that this version cannot use, such as those of a mode that it lacks. They stay as
// they are, at the front of the save block.
import { SAVE } from '../interface';
import { HEADER_BYTES, Stream } from '../format/stream';
import { Table } from '../memory/table';
import { Tag, openSection, sizeOfSection } from './sections';

/** More than the first release could keep, and it leaves room for a well-filled save of our own. */
const CAPACITY = 1400;

const bytes = changetype<Table<u8>>(SAVE + HEADER_BYTES);
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** What tells a section from others of its tag. */
function identityOf(section: Table<u8>): i32 {
  openSection(stream, section);
  if (section[0] == Tag.Best) return stream.readAnyNumber();
  return section[0] == Tag.Game ? stream.readWord() : 0;
}

@unmanaged
class Kept {
  length: i32;

  /** It takes the place of the same section from an older save. False if there is no room. */
  add(section: Table<u8>): bool {
    const size = sizeOfSection(section);
    this.remove(section);
    if (this.length + size > CAPACITY) return false;
    bytes.from(this.length).copy(section, size);
    this.length += size;
    return true;
  }

  private remove(section: Table<u8>): void {
    for (let at = 0; at < this.length; at += sizeOfSection(bytes.from(at))) {
      const old = bytes.from(at);
      if (old[0] != section[0] || identityOf(old) != identityOf(section)) continue;
      const size = sizeOfSection(old);
      this.length -= size;
      return old.copy(old.from(size), this.length - at);
    }
  }
}

export const kept = changetype<Kept>(memory.data(offsetof<Kept>(), 4));
