// The pages of Help: the controls as they are on this host, then the game in pictures.
import * as abi from '../interface';
import { BUTTON_A, BUTTON_B } from '../interface';
import { Kind } from '../engine/shapes';
import { List, Rows, Table, Text } from '../memory/table';
import { hasKeyNames, sayControl } from '../ui/key-names';
import { menu } from '../ui/menu';
import { acknowledge, directionOf, menuKeys } from '../ui/menu-keys';
import { FOOT_PLACE, showHeading } from '../ui/menu-page';
import { CONTROL_NAMES } from '../ui/pages';
import { cellTiles, choosePalette } from '../ui/palette';
import { say, sayValue } from '../video/phrase';
import { ROW, fillCells, tileOf, tilesAt } from '../video/screen';
import { CENTRED, WIDE, print, show } from '../video/writing';

const DIAGRAM_WIDTH = 8;
const DIAGRAM_HEIGHT = 8;
const DIAGRAM_ROW = 5;
const KIND_LETTERS = changetype<Table<u8>>(text('.TLJZSOI#'));
const FLASHING = 0x3d;
const LOWER_CASE = 0x20;

@unmanaged
class HelpTopic {
  @longest(11) heading: Text;
  /** Rows of letters, the last on the floor. A small letter is a ghost, and = a row that clears. */
  before: List<Text>;
  after: List<Text>;
  /** For the wide font. */
  words: List<Text>;
}

// prettier-ignore
const TOPICS = pack<Rows<HelpTopic>>([
  {
    heading: 'FILL A ROW',
    before: ['...TTT..', '....T...', '........', '........', '........', 'OO.ttt..', 'OOLLtJJJ'],
    after: ['OO.TTT..', '========'],
    words: ['A FULL ROW CLEARS', 'THE OUTLINE SHOWS', 'WHERE A PIECE LANDS'],
  },
  {
    heading: 'QUAD',
    before: ['.......I', '.......I', '.......I', '.......I', 'OOJJJLLi', 'OOSSJLTi', 'ZSSOOLTi', 'ZZJOOTTi'],
    after: ['========', '========', '========', '========'],
    words: ['FOUR ROWS AT ONCE', 'SCORE THE MOST', 'HOLD AN I FOR IT'],
  },
  {
    heading: 'T-SPIN',
    before: ['###T....', '##.TT###', '###T####'],
    after: ['###.....', '##TTT###', '###T####'],
    words: ['TURN A T INTO A GAP', 'UNDER A ROOF', 'THE PUZZLES TEACH IT'],
  },
  {
    heading: 'COMBO',
    before: ['..LLL...', '..L.....', '........', '........', '##....##', '##....##', '##lll.##', '##l#####'],
    after: ['...JJJ..', '.....J..', '........', '........', '........', '##....##', '##.jjj##', '##LLLj##'],
    words: ['CLEAR A ROW WITH', 'PIECE AFTER PIECE', 'FOR EXTRA POINTS'],
  },
]);

/** The controls come first. */
const HELP_PAGES = countOf(TOPICS) + 1;

function tileOfLetter(letter: i32): u32 {
  if (letter == FLASHING) return tileOf(glyph('flash'));
  let kind = 0;
  while ((KIND_LETTERS[kind] | LOWER_CASE) != (letter | LOWER_CASE)) kind++;
  if (letter == <i32>KIND_LETTERS[kind]) return cellTiles[kind];
  return tileOf((ink('T') * (kind - Kind.T + 1)) | glyph('ghost'));
}

function drawDiagram(rows: List<Text>, column: i32): void {
  const place = DIAGRAM_ROW * ROW + column;
  fillCells(place - 1, DIAGRAM_HEIGHT, ROW, ink('wall') | glyph('left-wall'));
  fillCells(place + 2 * DIAGRAM_WIDTH, DIAGRAM_HEIGHT, ROW, ink('wall') | glyph('right-wall'));
  for (let y = 0; y < DIAGRAM_HEIGHT; y++) {
    const index = y - DIAGRAM_HEIGHT + rows.count;
    for (let x = 0; x < DIAGRAM_WIDTH; x++) {
      const tile = index < 0 ? cellTiles[0] : tileOfLetter(changetype<Table<u8>>(rows[index])[x]);
      tilesAt(place + y * ROW)[x] = tile;
    }
  }
}

function drawTopic(topic: HelpTopic): void {
  say(topic.heading);
  showHeading();
  choosePalette(false);
  drawDiagram(topic.before, 4);
  fillCells((DIAGRAM_ROW + 4) * ROW + 23, 2, 1, ink('accent') | glyph('cursor'));
  drawDiagram(topic.after, 28);
  for (let line = 0; line < topic.words.count; line++) {
    print(topic.words[line], (15 + 2 * line) * ROW, ROW, CENTRED | WIDE);
  }
}

function drawControls(): void {
  say(text('CONTROLS'));
  showHeading();
  let row = 5 * ROW;
  for (let key = abi.KEY_LEFT; key <= abi.KEY_QUIT; key++) {
    if (!sayControl(key, false)) continue;
    show(row + 25, 22, ink('accent') | WIDE);
    sayValue(CONTROL_NAMES, key);
    if (key == abi.KEY_UNDO) say(text(' (ZEN)'));
    show(row + 2, 22, WIDE);
    row += ROW;
  }
  print(text('A PAUSE SAVES THE GAME'), 19 * ROW, ROW, ink('label') | CENTRED | WIDE);
  sayValue(text('SO IT IS SAFE TO UNPLUG|IT WAITS FOR NEXT TIME'), i32(hasKeyNames()));
  show(20 * ROW, ROW, ink('label') | CENTRED | WIDE);
}

function drawHelp(page: i32): void {
  if (page == 0) drawControls();
  else drawTopic(TOPICS[page - 1]);
  sayValue(text('< PAGE # '), page + 1);
  sayValue(text('OF # >'), HELP_PAGES);
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
}

@unmanaged
class HelpScene {
  private page: i32;

  enter(): void {
    this.page = 0;
  }

  /** A turns the pages too, and leaves after the last. */
  press(pressed: i32): void {
    const keys = menuKeys(pressed);
    if (keys == 0) return;
    acknowledge(keys);
    if (keys & BUTTON_B || (keys & BUTTON_A && this.page == HELP_PAGES - 1)) menu.returnToParent();
    else this.page = (this.page + HELP_PAGES + directionOf(keys)) % HELP_PAGES;
  }

  draw(): void {
    drawHelp(this.page);
  }
}

export const helpScene = changetype<HelpScene>(memory.data(offsetof<HelpScene>(), 4));
