// The pages of Help: the controls as they are on this host, then the game in pictures.
import * as abi from '../interface';
import { BUTTON_A, BUTTON_B } from '../interface';
import { Job, Scheme, buttons } from '../memory/buttons';
import { List, Rows, Text, cycle } from '../memory/table';
import { hasKeyNames, sayAllControls, sayWorker } from '../ui/key-names';
import { menu } from '../ui/menu';
import { acknowledge, directionOf, menuKeys } from '../ui/menu-keys';
import { LINE_PITCH, drawHeading, drawPageNumber } from '../ui/menu-page';
import { CONTROL_NAMES } from '../ui/pages';
import { choosePalette } from '../ui/palette';
import { say, sayValue } from '../video/phrase';
import { ROW, fillCells } from '../video/screen';
import { CENTRED, WIDE, print, show } from '../video/writing';
import { drawDiagram } from './diagram';

const DIAGRAM_HEIGHT = 8;
const DIAGRAM_ROW = 5;
const CONTROL_WIDTH = 24;

@unmanaged
class HelpTopic {
  @longest(11) heading: Text;
  /** Diagrams. */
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

/** The controls come first: those that move a piece, then the others. */
const CONTROL_PAGES = 2;

@unmanaged
class MenuLine {
  label: Text;
  job: Job;
  isShifted: i32 = false;
}

const MENU_LINES = pack<Rows<MenuLine>>([
  { label: 'GO UP', job: Job.Previous },
  { label: 'GO DOWN', job: Job.Next },
  { label: 'GO LEFT', job: Job.Previous, isShifted: true },
  { label: 'GO RIGHT', job: Job.Next, isShifted: true },
  { label: 'CHOOSE', job: Job.Choose },
  { label: 'GO BACK', job: Job.Back },
]);

/** Four buttons are too few for a menu's keys to go without saying, so they get a page. */
function firstTopicPage(): i32 {
  return CONTROL_PAGES + i32(buttons.scheme == Scheme.Four);
}

function pageCount(): i32 {
  return firstTopicPage() + TOPICS.count;
}

function drawTopic(topic: HelpTopic): void {
  drawHeading(topic.heading);
  choosePalette(false);
  drawDiagram(topic.before, DIAGRAM_ROW * ROW + 4, DIAGRAM_HEIGHT, true);
  fillCells((DIAGRAM_ROW + 4) * ROW + 23, 2, 1, ink('accent') | glyph('cursor'));
  drawDiagram(topic.after, DIAGRAM_ROW * ROW + 28, DIAGRAM_HEIGHT, true);
  for (let line = 0; line < topic.words.count; line++) {
    print(topic.words[line], (15 + 2 * line) * ROW, ROW, CENTRED | WIDE);
  }
}

/** Takes KEY_ numbers. */
function drawControls(first: i32, last: i32): void {
  drawHeading(text('CONTROLS'));
  let row = 6 * ROW;
  for (let key = first; key <= last; key++) {
    if (!sayAllControls(key, hasKeyNames(), CONTROL_WIDTH)) continue;
    show(row + ROW - CONTROL_WIDTH, CONTROL_WIDTH, ink('accent') | WIDE);
    sayValue(CONTROL_NAMES, key);
    if (key == abi.KEY_UNDO) say(text(' (ZEN)'));
    show(row + 1, ROW - CONTROL_WIDTH - 1, WIDE);
    row += LINE_PITCH * ROW;
  }
}

function drawOtherControls(): void {
  drawControls(abi.KEY_UNDO, abi.KEY_QUIT);
  print(text('A PAUSE SAVES THE GAME'), 17 * ROW, ROW, ink('label') | CENTRED | WIDE);
  sayValue(text('SO IT IS SAFE TO UNPLUG|IT WAITS FOR NEXT TIME'), i32(hasKeyNames()));
  show(19 * ROW, ROW, ink('label') | CENTRED | WIDE);
}

function drawMenuButtons(): void {
  drawHeading(text('IN MENUS'));
  for (let line = 0, row = 6 * ROW; line < MENU_LINES.count; line++, row += LINE_PITCH * ROW) {
    if (MENU_LINES[line].isShifted) {
      sayWorker(Job.Back);
      say(text(' + '));
    }
    sayWorker(MENU_LINES[line].job);
    show(row + ROW - CONTROL_WIDTH, CONTROL_WIDTH, ink('accent') | WIDE);
    print(MENU_LINES[line].label, row + 1, ROW - CONTROL_WIDTH - 1, WIDE);
  }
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
    if (!acknowledge(keys)) return;
    if (keys & BUTTON_B || (keys & BUTTON_A && this.page == pageCount() - 1)) menu.returnToParent();
    else this.page = cycle(this.page, directionOf(keys), pageCount());
  }

  draw(): void {
    const page = this.page;
    if (page == 0) drawControls(abi.KEY_LEFT, abi.KEY_TURN_HALF);
    else if (page < CONTROL_PAGES) drawOtherControls();
    else if (page < firstTopicPage()) drawMenuButtons();
    else drawTopic(TOPICS[page - firstTopicPage()]);
    drawPageNumber(page, pageCount());
  }
}

export const helpScene = changetype<HelpScene>(memory.data(offsetof<HelpScene>(), 4));
