// Words that are wrapped over several rows.
import { Table, Text } from '../memory/table';
import { sayCharacter } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';

const SPACE = 0x20;

/** How many characters go on a line. It ends at a space, unless one word is too long for it. */
function lineLength(words: Table<u8>, most: i32): i32 {
  let length = most;
  for (let index = 0; index <= most; index++) {
    if (words[index] == 0) return index;
    if (words[index] == SPACE) length = index;
  }
  return length;
}

function nextLine(words: Table<u8>, most: i32): Table<u8> {
  words = words.from(lineLength(words, most));
  return words.from(i32(words[0] == SPACE));
}

/** How many rows a paragraph takes in the wide font. */
export function wideRows(paragraph: Text, width: i32): i32 {
  let rows = 0;
  for (let rest = changetype<Table<u8>>(paragraph); rest[0] != 0; rows++) {
    rest = nextLine(rest, width >> 1);
  }
  return rows;
}

/** Centred, and in the wide font if `look` asks and the whole fits so. Returns how many rows it took. */
export function showParagraph(paragraph: Text, place: i32, width: i32, rows: i32, look: i32): i32 {
  if (wideRows(paragraph, width) > rows) look &= ~WIDE;
  const most = look & WIDE ? width >> 1 : width;
  let words = changetype<Table<u8>>(paragraph);
  let row = 0;
  for (; row < rows && words[0] != 0; words = nextLine(words, most)) {
    const length = lineLength(words, most);
    for (let index = 0; index < length; index++) sayCharacter(words[index]);
    show(place + row++ * ROW, width, look | CENTRED);
  }
  return row;
}
