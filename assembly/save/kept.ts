// The sections that this version cannot use, such as those of a mode that it lacks. They stay as
// they are, at the front of the save block.
import { SAVE } from '../interface';
import { HEADER_BYTES, Stream } from '../format/stream';
import { Table } from '../memory/table';
import { Sections, Tag, openSection } from './sections';

/** More than the first release could keep, and it leaves room for a well-filled save of our own. */
const CAPACITY = 1400;

export const kept = pack<Sections>({ bytes: SAVE + HEADER_BYTES, capacity: CAPACITY });
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** What tells a section from others of its tag. */
function identityOf(section: Table<u8>): i32 {
  openSection(stream, section);
  if (section[0] == Tag.Best) return stream.readAnyNumber();
  return section[0] == Tag.Game ? stream.readWord() : 0;
}

/** It takes the place of the same section from an older save. False if there is no room. */
export function keepSection(section: Table<u8>): bool {
  for (let at = 0; at < kept.length; at = kept.after(at)) {
    const old = kept.bytes.from(at);
    if (old[0] != section[0] || identityOf(old) != identityOf(section)) continue;
    kept.remove(at);
    break;
  }
  return kept.insert(kept.length, section);
}
