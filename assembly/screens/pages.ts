// The menus, as data. app/menu.ts acts on them and screens/menu.ts draws them.
import { Records, Table, Text } from '../memory/table';
import {
  BRIGHTNESS,
  COLOURS,
  DIAGONALS,
  DOUBLE_TAP,
  GHOST,
  GRID,
  LEVEL,
  MODE,
  PREVIEWS,
  SHIFT_DELAY,
  SHIFT_RATE,
  SOFT_DROP_FACTOR,
  SOUND,
} from '../storage/settings';
import { ROW } from '../video/screen';

export const TITLE_PAGE = 0;
export const SCORES_PAGE = 1;
export const SETTINGS_PAGE = 2;
export const BUTTONS_PAGE = 3;
export const HELP_PAGE = 4;
export const RESULTS_PAGE = 5;
// From here on, a page is a panel over the field.
export const PAUSE_PAGE = 6;
export const RESTART_PAGE = 7;
export const QUIT_PAGE = 8;
const PAGE_COUNT = 9;

// What an item does. Below these, it is the setting of that number.
/** Starts a game; left and right choose its mode. */
export const PLAY = 0x20;
export const LAYOUT = 0x21;
/** Plus an action's bit number. From here on, left and right do nothing. */
export const BIND = 0x30;
/** Plus a page. */
export const OPEN = 0x40;
export const BACK = 0x50;
export const WATCH = 0x51;
export const RESTART = 0x52;
export const QUIT = 0x53;

@unmanaged
export class Item {
  does: i32;
  label: Text;
  /** Its value, in the form that `sayValue` takes. */
  values: Text;
  hint: Text;
}

/** The cells at the right of an item that hold its value, arrows included. */
export const VALUE_WIDTH = 20;

const OFF_ON = text('Off|On');
const BACK_LABEL = text('BACK');
const SETTINGS_LABEL = text('SETTINGS');
const HELP_LABEL = text('HELP');
const BIND_HINT = text('Press A, then the button for this action');

// prettier-ignore
const TITLE_ITEMS = memory.data<i32>([
  PLAY,                 text('PLAY'),      0,         0,
  LEVEL,                text('LEVEL'),     text('#'), text('Where pico, marathon and endless begin'),
  OPEN + SCORES_PAGE,   text('SCORES'),    0,         text('The best five games of each mode'),
  WATCH,                text('LAST GAME'), 0,         text('Watch it again'),
  OPEN + SETTINGS_PAGE, SETTINGS_LABEL,    0,         text('Handling, buttons, colours and sound'),
  OPEN + HELP_PAGE,     HELP_LABEL,        0,         text('How to play'),
]);

// prettier-ignore
const SCORES_ITEMS = memory.data<i32>([
  MODE, text('MODE'), 0, 0,
  BACK, BACK_LABEL,   0, 0,
]);

// prettier-ignore
const SETTINGS_ITEMS = memory.data<i32>([
  SHIFT_DELAY,         text('SHIFT DELAY'), text('# ms'),                     text('Until a held direction starts to repeat'),
  SHIFT_RATE,          text('SHIFT RATE'),  text('To the wall|# ms'),         text('Between the repeats'),
  SOFT_DROP_FACTOR,    text('SOFT DROP'),   text('#x'),                       text('How much faster it makes a piece fall'),
  LAYOUT,              text('LAYOUT'),      text('Default|Modern|Custom'),    text('Modern: up drops, X and Y turn, B holds'),
  OPEN + BUTTONS_PAGE, text('BUTTONS'),     0,                                text('Choose the button for each action'),
  DOUBLE_TAP,          text('DOUBLE TAP'),  OFF_ON,                           text('Down twice, quickly, is a hard drop'),
  DIAGONALS,           text('DIAGONALS'),   text('Ignore|Allow'),             text('Ignore them if the stick slips'),
  GHOST,               text('GHOST'),       OFF_ON,                           text('Shows where the piece will land'),
  GRID,                text('GRID'),        OFF_ON,                           text('Lines on the field'),
  PREVIEWS,            text('PREVIEWS'),    text('None|#'),                   text('How many of the next pieces show'),
  COLOURS,             text('COLOURS'),     text('By shape|Random|Patterns'), text('Patterns suit colour-blind players'),
  SOUND,               text('SOUND'),       OFF_ON,                           text('On boards that have a piezo'),
  BRIGHTNESS,          text('BRIGHTNESS'),  text('# of 8'),                   text('Of the backlight'),
  BACK,                BACK_LABEL,          0,                                0,
]);

export const ACTION_COUNT = 7;

// prettier-ignore
const BUTTONS_ITEMS = memory.data<i32>([
  BIND + 0, text('MOVE LEFT'),  0, BIND_HINT,
  BIND + 1, text('MOVE RIGHT'), 0, BIND_HINT,
  BIND + 2, text('SOFT DROP'),  0, BIND_HINT,
  BIND + 3, text('TURN RIGHT'), 0, BIND_HINT,
  BIND + 4, text('TURN LEFT'),  0, BIND_HINT,
  BIND + 5, text('HOLD'),       0, BIND_HINT,
  BIND + 6, text('HARD DROP'),  0, BIND_HINT,
  BACK,     BACK_LABEL,         0, text('Menus always use the stick, A and B'),
]);

const HELP_ITEMS = memory.data<i32>([BACK, BACK_LABEL, 0, 0]);

// prettier-ignore
const RESULTS_ITEMS = memory.data<i32>([
  RESTART, text('PLAY AGAIN'), 0, 0,
  WATCH,   text('WATCH IT'),   0, 0,
  BACK,    text('MENU'),       0, 0,
]);

// prettier-ignore
const PAUSE_ITEMS = memory.data<i32>([
  BACK,                 text('RESUME'),  0, 0,
  OPEN + RESTART_PAGE,  text('RESTART'), 0, 0,
  OPEN + SETTINGS_PAGE, SETTINGS_LABEL,  0, 0,
  OPEN + HELP_PAGE,     HELP_LABEL,      0, 0,
  OPEN + QUIT_PAGE,     text('QUIT'),    0, 0,
]);

// The safe answer comes first, so that no run of presses on one button wipes a game.
const RESTART_ITEMS = memory.data<i32>([BACK, text('NO'), 0, 0, RESTART, text('YES'), 0, 0]);
const QUIT_ITEMS = memory.data<i32>([BACK, text('NO'), 0, 0, QUIT, text('YES'), 0, 0]);

@unmanaged
export class Page {
  heading: Text;
  items: Records<Item>;
  count: i32;
  firstRow: i32;
  /** Rows from one item to the next. */
  pitch: i32;
  /** In cells. Items are centred on the screen, or on the field. */
  width: i32;
}

// prettier-ignore
export const PAGES = changetype<Records<Page>>(memory.data<i32>([
  0,                TITLE_ITEMS,    6,  8,  2, 36,
  text('BEST FIVE'), SCORES_ITEMS,  2,  18, 2, 36,
  SETTINGS_LABEL,   SETTINGS_ITEMS, 14, 4,  1, ROW - 2,
  text('BUTTONS'),  BUTTONS_ITEMS,  8,  4,  2, ROW - 4,
  HELP_LABEL,       HELP_ITEMS,     1,  22, 1, 12,
  0,                RESULTS_ITEMS,  3,  18, 2, 24,
  text('PAUSED'),   PAUSE_ITEMS,    5,  9,  2, 20,
  text('RESTART?'), RESTART_ITEMS,  2,  11, 2, 20,
  text('QUIT?'),    QUIT_ITEMS,     2,  11, 2, 20,
]));

/** Each page's chosen item, so that going back finds it where it was. */
export const cursors = changetype<Table<u8>>(memory.data(PAGE_COUNT));
