// The module interface, written down once. AssemblyScript and TypeScript both import this file and
// the C header is generated from it, so it holds nothing but whole-number constants.
// A released constant keeps its value and meaning. The interface grows by new ports, commands and
// bits, in which 0 means what it did before. docs/interface.md explains the calls:
//
//   boot(nowMs: u32, entropy: u32): void
//   update(nowMs: u32, held: u32): i32                 ms until the next call, or NO_DEADLINE
//   command(nowMs: u32, id: i32, argument: i32): i32   a RESULT_ value; call update afterwards
//
// A port is the address of a little-endian u32 in linear memory. The module writes it, from boot
// on, unless its comment says that the host does.

// ---- All that a new game needs ------------------------------------------------------------------

export const INTERFACE_VERSION = 1;
export const NO_DEADLINE = -1;

// Bits of `held`: the nine buttons, whose meaning in play is the player's to choose.
export const BUTTON_UP = 0x001;
export const BUTTON_DOWN = 0x002;
export const BUTTON_LEFT = 0x004;
export const BUTTON_RIGHT = 0x008;
export const BUTTON_PRESS = 0x010;
export const BUTTON_B = 0x020;
export const BUTTON_X = 0x040;
export const BUTTON_Y = 0x080;
export const BUTTON_A = 0x100;

export const PORT_INTERFACE_VERSION = 0x10;
/** The module touches no memory from here up, but for a tape that the host has lent it. */
export const PORT_MEMORY_END = 0x14;
/** Address of GLYPH_COUNT pictures, aligned to 2. Like the inks, they never change. */
export const PORT_GLYPHS = 0x18;
/** Address of GLYPH_COUNT GLYPH_TEXT_ records. */
export const PORT_GLYPH_TEXT = 0x1c;
/** Address of the INK_ records, aligned to 4. */
export const PORT_INKS = 0x20;
export const PORT_INK_COUNT = 0x24;
/** PWM duty from 1 to 255; 0 asks for the panel to sleep. */
export const PORT_BACKLIGHT = 0x3c;
/** Everything at a fixed address lies below this. */
export const FIXED_MEMORY_END = 0x2400;

// The framebuffer: rows of u16 cells, each a glyph number (low byte) and an ink number (high byte).
// Two cells side by side are a tile of 10x10 pixels; one cell is one character in a terminal.
export const SCREEN = 0x300;
export const SCREEN_COLUMNS = 48;
export const SCREEN_ROWS = 24;
export const CELL_WIDTH = 5;
export const CELL_HEIGHT = 10;

/** A glyph is CELL_HEIGHT u16 rows. Each pixel is two bits, leftmost lowest: a colour of the ink. */
export const GLYPH_BYTES = 20;
export const GLYPH_COUNT = 256;

// How a glyph looks as a character: offsets into its record.
/** u16. */
export const GLYPH_TEXT_UNICODE = 0;
export const GLYPH_TEXT_ASCII = 2;
/** Bits 0-1: the ink's colour for the character. Bits 2-3: for its background. */
export const GLYPH_TEXT_STYLE = 3;
export const GLYPH_TEXT_BYTES = 4;
/** Style bit: part of a block. Where there is no colour, show the ink's mark in its place. */
export const STYLE_MARKED = 0x10;

// An ink: offsets into its record.
/** Four u16 RGB565 colours: background, main, light, dark. */
export const INK_COLOURS = 0;
/** An ASCII character that tells this ink from the others. */
export const INK_MARK = 8;
/** The main colour and the background as numbers of a 16-colour terminal. */
export const INK_BASIC_MAIN = 9;
export const INK_BASIC_BACKGROUND = 10;
export const INK_BYTES = 12;

// ---- Sound --------------------------------------------------------------------------------------

/** What a piezo should sound now: the effect, or else the lead. 0 is silence. */
export const PORT_TONE_HZ = 0x38;
/** The same sound in its parts, for a host that can mix them. */
export const PORT_EFFECT_HZ = 0x84;
export const PORT_VOICE_LEAD_HZ = 0x88;
export const PORT_VOICE_HARMONY_HZ = 0x8c;
export const PORT_VOICE_BASS_HZ = 0x90;

// ---- Saves --------------------------------------------------------------------------------------

/** What the host hands in: the last save before boot, a save to merge, or a request. */
export const INBOX = 0xc00;
export const SAVE = 0x1800;
/** Of the inbox and of the save block. */
export const SAVE_CAPACITY = 0xc00;
/** 1 while nothing is moving, so that a host may stall for a flash erase. */
export const PORT_STALL_IS_HARMLESS = 0x40;
/** Written by the host: the whole length of what it put in the inbox, even if that was cut to fit. */
export const PORT_INBOX_LENGTH = 0x44;
/** The RESULT_ of loading the save at boot. After RESULT_NEWER, PORT_SAVE_COUNT never changes. */
export const PORT_SAVE_RESULT = 0x48;
export const PORT_SAVE_LENGTH = 0x4c;
/** 0 at boot, and one more each time that the save block should be stored. */
export const PORT_SAVE_COUNT = 0x50;

// ---- Sparing the host work ----------------------------------------------------------------------

/**
 * The module sets bit n when it draws on row n, and CHANGED_ROWS_KNOWN with it. A host that has
 * looked may clear all but that bit. Without that bit, any row may have changed.
 */
export const PORT_CHANGED_ROWS = 0x80;
export const CHANGED_ROWS_KNOWN = 0x40000000;
/** Milliseconds until a game in play would take a hard drop; 0 if it would now, or none is in play. */
export const PORT_BUSY_MS = 0x7c;
/** 0 for a module that knows only the first release's constants; each later release adds 1. */
export const PORT_INTERFACE_REVISION = 0x9c;
export const INTERFACE_REVISION = 2;

// ---- What the host has --------------------------------------------------------------------------

// The host writes these three before boot, and may change them before COMMAND_HOST_CHANGED.
/** HOST_ bits. */
export const PORT_HOST_FLAGS = 0x6c;
/** The BUTTON_ bits of the buttons that it lacks. */
export const PORT_MISSING_BUTTONS = 0x70;
/** 0, or the address of KEY_COUNT names, in memory that it has added. They are shown in place of buttons. */
export const PORT_KEY_NAMES = 0x74;

/** It serves PORT_KEY_REQUEST. */
export const HOST_CHANGES_KEYS = 0x01;
/** It cannot tell when a key is let go, so the system's repeat rules a held one. */
export const HOST_LACKS_RELEASES = 0x02;
export const HOST_LACKS_SOUND = 0x04;
/** It mixes the PORT_VOICE_ ports. */
export const HOST_HAS_VOICES = 0x08;
export const HOST_LACKS_BACKLIGHT = 0x10;
/** It stores finished replays, and serves PORT_REPLAY_WANTED. */
export const HOST_KEEPS_REPLAYS = 0x20;
/** It is no microcontroller, so work that is done in slices may take far larger ones. */
export const HOST_IS_FAST = 0x40;
/** It shows cells as ASCII, in which big letters cannot be read. */
export const HOST_LACKS_BLOCKS = 0x80;

/** Written by the host before boot: how often its panel is redrawn, or 0 if that cannot be changed. */
export const PORT_USUAL_SCAN_HZ = 0xd8;
/** How often the module would have the panel redrawn, or 0 for the usual rate. */
export const PORT_SCAN_HZ = 0xdc;

/** A name is ASCII ending with 0, such as "Up, X". An empty one means that there is no such key. */
export const KEY_NAME_BYTES = 20;
// Which name is which. Those up to KEY_QUIT are the ones that a player can change.
export const KEY_LEFT = 0;
export const KEY_RIGHT = 1;
export const KEY_SOFT_DROP = 2;
export const KEY_TURN_CW = 3;
export const KEY_TURN_CCW = 4;
export const KEY_HOLD = 5;
export const KEY_HARD_DROP = 6;
export const KEY_TURN_HALF = 7;
export const KEY_UNDO = 8;
export const KEY_PAUSE = 9;
export const KEY_RESTART = 10;
export const KEY_SCREENSHOT = 11;
export const KEY_QUIT = 12;
export const KEY_CHOOSE = 13;
export const KEY_BACK = 14;
/** The name of the whole set of keys, such as "Arrows" or "Custom". */
export const KEY_PRESET = 15;
export const KEY_COUNT = 16;

/**
 * What the Controls page asks of the host: 0, a KEY_REQUEST_ value, or 1 + a KEY_ number to give the
 * next key pressed to. The host keeps that key from the module, and gives COMMAND_HOST_CHANGED.
 */
export const PORT_KEY_REQUEST = 0x78;
export const KEY_REQUEST_NEXT_PRESET = 0x100;
export const KEY_REQUEST_PREVIOUS_PRESET = 0x101;
export const KEY_REQUEST_RESET = 0x102;

/**
 * Written by a host that shows cells as characters, and so closes up wide letters: 0, or the address
 * of a byte for each cell, in memory that it has added. There the module notes how text is set.
 */
export const PORT_LETTERING = 0xb0;
// Bits of such a byte. It may outlast its text, so it counts only on a cell that shows a character.
export const LETTERING_CENTRED = 0x01;
export const LETTERING_RIGHT_ALIGNED = 0x02;
export const LETTERING_WIDE = 0x04;
/** On every cell of a phrase, and on the first of them. */
export const LETTERING_PHRASE = 0x08;
export const LETTERING_BEGINS = 0x10;

// ---- Actions, for a host with more than buttons -------------------------------------------------

// Bits of `held`: actions in play, whatever the layout. Menus ignore them.
export const ACTION_LEFT = 0x010000;
export const ACTION_RIGHT = 0x020000;
export const ACTION_SOFT_DROP = 0x040000;
export const ACTION_TURN_CW = 0x080000;
export const ACTION_TURN_CCW = 0x100000;
export const ACTION_HOLD = 0x200000;
export const ACTION_HARD_DROP = 0x400000;
export const ACTION_TURN_HALF = 0x800000;
export const ACTION_UNDO = 0x8000;
/** Beside a press that is the system repeating a held key, which costs no finesse fault. */
export const ACTION_IS_REPEAT = 0x4000;

// Bits of `held`: actions in menus. Play ignores them, but for MENU_BACK, which pauses.
// A keyboard's left arrow is ACTION_LEFT | MENU_LEFT; its Enter is BUTTON_A.
export const MENU_UP = 0x01000000;
export const MENU_DOWN = 0x02000000;
export const MENU_LEFT = 0x04000000;
export const MENU_RIGHT = 0x08000000;
export const MENU_BACK = 0x20000000;

// ---- Commands -----------------------------------------------------------------------------------

/** Starts the game that the REQUEST_ record in the inbox describes. */
export const COMMAND_START = 1;
/** Pauses and saves a game in play; pauses a replay. Does nothing elsewhere. */
export const COMMAND_PAUSE = 2;
/** Starts the current game, or the one just ended, afresh. */
export const COMMAND_RESTART = 3;
/** A click on a cell. Argument: row * SCREEN_COLUMNS + column. */
export const COMMAND_CLICK = 4;
/** Plays the tape from PORT_REPLAY_START to PORT_REPLAY_END. */
export const COMMAND_PLAY_REPLAY = 5;
/** Moves the replay being watched to a time. Argument: ms from its start. */
export const COMMAND_SEEK = 6;
/**
 * Takes in the save in the inbox, which another copy has written to this one's store: its best
 * scores, its suspended and ended games, and the larger of each total. See COMMAND_TAKE_BASE.
 */
export const COMMAND_MERGE_SAVE = 7;
/** Fills the REPORT_ record from the game on screen. */
export const COMMAND_REPORT = 8;
/** Reports the score, lines, level and time of a best game. Argument: mode * BEST_COUNT + rank. */
export const COMMAND_REPORT_BEST = 9;
/** For a host with no backlight: never dim, sleep or pause for want of input. */
export const COMMAND_STAY_AWAKE = 10;
/** The host has changed one of the ports that say what it has. This also ends a PORT_KEY_REQUEST. */
export const COMMAND_HOST_CHANGED = 11;
/** A press of the restart key. A game that would be a loss restarts only at the second. */
export const COMMAND_ASK_RESTART = 12;
/**
 * As COMMAND_MERGE_SAVE, but it takes no suspended game, a save that it refuses changes nothing, and
 * PORT_SAVE_COUNT rises only if something new was taken.
 */
export const COMMAND_MERGE_SCORES = 13;
/**
 * Checks the replay on the tape, and reports the result recorded with it, without playing it: mode,
 * seed, phase, score, lines, pieces, time and flags; from format 2 on, level, faults and keys too.
 */
export const COMMAND_DESCRIBE_REPLAY = 14;
/** The host does not have the replay that PORT_REPLAY_WANTED asks for. */
export const COMMAND_LACK_REPLAY = 15;
/** As COMMAND_REPORT, for one side of a match. Argument: 0 for the player, 1 for the opponent. */
export const COMMAND_REPORT_SEAT = 16;
/** As COMMAND_PLAY_REPLAY, but it returns at once, and the module checks the replay in slices. */
export const COMMAND_SHOW_REPLAY = 17;
/**
 * As COMMAND_REPORT, but score, lines, pieces, time, attack, keys and faults are of all rounds so far,
 * and the phase is won or lost only once the match is.
 */
export const COMMAND_REPORT_MATCH = 18;
/** Reports the matches won and lost against a grade, or in duels. Argument: the grade, or OPPONENT_PERSON. */
export const COMMAND_REPORT_RECORD = 19;
/**
 * The inbox holds the save as this copy last read or wrote it, or is empty. The next
 * COMMAND_MERGE_SAVE then adds the totals up and takes the settings that the other copy has changed.
 * It rewrites the save block, but raises PORT_SAVE_COUNT only if merging made something new.
 */
export const COMMAND_TAKE_BASE = 20;
/** As COMMAND_MERGE_SCORES, but it takes the settings too, and the games that have not ended here. */
export const COMMAND_OPEN_SAVE = 21;

// What a command returns, and how loading the save went.
export const RESULT_OK = 0;
/** There is nothing for the command to act on, or its request is out of range. */
export const RESULT_REFUSED = 1;
/** The bytes do not begin with the format's magic word. */
export const RESULT_WRONG_KIND = 2;
/** The bytes are cut short, fail their checksum or hold a value out of range. */
export const RESULT_DAMAGED = 3;
/** The bytes are of a later format version. */
export const RESULT_NEWER = 4;
/** The bytes are intact, but of a mode that this module lacks. */
export const RESULT_UNKNOWN_MODE = 5;
/** The request's field has no room for its first piece, in a mode that would sweep it away. */
export const RESULT_NO_ROOM = 6;

// ---- Scenes -------------------------------------------------------------------------------------

/** A SCENE_ value. */
export const PORT_SCENE = 0x34;

/** A LIVE_ value: the game, in play or paused, that COMMAND_START would end or set aside. */
export const PORT_LIVE_GAME = 0xa0;
export const LIVE_NONE = 0;
/** A new ranked game ends it, and keeps its score. Anything else leaves it suspended. */
export const LIVE_RANKED = 1;
export const LIVE_PRACTICE = 2;

export const SCENE_TITLE = 0;
export const SCENE_MENU = 1;
export const SCENE_PLAY = 2;
export const SCENE_PAUSE = 3;
export const SCENE_COUNTDOWN = 4;
export const SCENE_RESULTS = 5;
export const SCENE_REPLAY = 6;
export const SCENE_DEMO = 7;
export const SCENE_LOBBY = 8;

// ---- Replays ------------------------------------------------------------------------------------

/** The ring that replays are recorded in. A host may set both before boot, to lend a larger one. */
export const PORT_TAPE = 0x54;
/** A power of two. */
export const PORT_TAPE_BYTES = 0x58;
/** Bytes written since boot. Byte n is at PORT_TAPE + n % PORT_TAPE_BYTES. */
export const PORT_TAPE_WRITTEN = 0x5c;
/** The last finished replay, as counts of PORT_TAPE_WRITTEN. */
export const PORT_REPLAY_START = 0x60;
export const PORT_REPLAY_END = 0x64;
/** One more for each finished replay. */
export const PORT_REPLAY_COUNT = 0x68;
/** 1 + the id of the mode in which the last finished replay took first place, or else 0. */
export const PORT_REPLAY_BEST_OF = 0x94;
/**
 * 0, REPLAY_LAST, or 1 + the id of a mode whose best game is wanted. The host writes that replay on
 * the tape from PORT_TAPE_WRITTEN on, moves that port and the two of the last replay to match, and
 * gives COMMAND_SHOW_REPLAY; or it gives COMMAND_LACK_REPLAY. Either sets this back to 0.
 */
export const PORT_REPLAY_WANTED = 0x98;
export const REPLAY_LAST = 0x7fffffff;

// ---- Modes --------------------------------------------------------------------------------------

/** Address of one MODE_ record for each mode. */
export const PORT_MODES = 0x28;
export const PORT_MODE_COUNT = 0x2c;
export const PORT_MODE_BYTES = 0x30;

// A mode's record: offsets of u32 words. A narrow field takes the left columns and the bottom rows.
/** Address of its lower-case name, in ASCII ending with 0. */
export const MODE_NAME = 0;
export const MODE_WIDTH = 4;
/** Rows, with those above the skyline. */
export const MODE_HEIGHT = 8;
/** 1 where the best game is the quickest, 0 where it has the highest score. */
export const MODE_RANKS_BY_TIME = 12;
// The rest are there only if PORT_INTERFACE_REVISION is 1 or more.
/** What saves and replays know it by. Requests and reports give its place in the table. */
export const MODE_ID = 16;
/** The starting levels that a request may give. */
export const MODE_LEAST_LEVEL = 20;
export const MODE_MOST_LEVEL = 24;
/** Bits, of which a host may read those below. */
export const MODE_RULES = 28;
export const MODE_RULE_HOLD = 0x01;
export const MODE_RULE_ATTACKS = 0x02;
export const MODE_RULE_HARD_DROP = 0x20;
export const MODE_RULE_HALF_TURN = 0x40;
/** Starting it opens a duel's lobby, unless the game is practice or a demo. */
export const MODE_RULE_DUEL = 0x1000000;

// ---- Reports ------------------------------------------------------------------------------------

// The report: addresses of u32 words, then the field.
export const REPORT_MODE = 0x100;
export const REPORT_SEED = 0x104;
/** A PHASE_ value. */
export const REPORT_PHASE = 0x108;
export const REPORT_SCORE = 0x10c;
export const REPORT_LINES = 0x110;
export const REPORT_LEVEL = 0x114;
export const REPORT_PIECES = 0x118;
export const REPORT_TIME_MS = 0x11c;
export const REPORT_FINESSE_FAULTS = 0x120;
/** The kind of the piece in play and of the held one: 1 to 7 for T L J Z S O I, or 0. */
export const REPORT_PIECE = 0x124;
export const REPORT_HOLD = 0x128;
/** Rows that the piece can fall; 0 while it rests. */
export const REPORT_CLEARANCE = 0x12c;
export const REPORT_LOCK_LINES = 0x130;
/** 0 none, 1 mini, 2 full. */
export const REPORT_LOCK_SPIN = 0x134;
export const REPORT_LOCK_POINTS = 0x138;
/** The ACTION_ bits that the game sees as held. */
export const REPORT_ACTIONS = 0x13c;
/** A VERDICT_ value. */
export const REPORT_VERDICT = 0x140;
/** Where the replay being watched is, and how long it is. */
export const REPORT_REPLAY_AT_MS = 0x144;
export const REPORT_REPLAY_MS = 0x148;
/** Four u16, one for each cell of the piece: row * FIELD_COLUMNS + column. */
export const REPORT_PIECE_CELLS = 0x14c;
/** Rows of attack sent, after cancelling, and rows waiting to enter. */
export const REPORT_SENT = 0x154;
export const REPORT_WAITING = 0x158;
/** Presses of all actions. */
export const REPORT_KEYS = 0x15c;
export const REPORT_LONGEST_COMBO = 0x160;
/** GAME_ bits. */
export const REPORT_FLAGS = 0x164;
export const REPORT_START_LEVEL = 0x168;
/** The kind of the last piece to lock, or 0, and its cells before any row cleared. */
export const REPORT_LOCK_PIECE = 0x16c;
export const REPORT_LOCK_CELLS = 0x170;
/** The kinds of the next NEXT_COUNT pieces, one byte each; 0 where a puzzle has no more. */
export const REPORT_NEXT = 0x178;
/** Locks in a row that have cleared something, and 1 if the last clear was a four or a spin. */
export const REPORT_COMBO = 0x180;
export const REPORT_CHAINED = 0x184;
/** Rows of attack made, with those that cancelled. */
export const REPORT_ATTACK = 0x188;
/** The rounds of the match that this side has won. */
export const REPORT_ROUNDS_WON = 0x18c;
/** FIELD_ROWS rows of FIELD_COLUMNS bytes, top first. Masked by CELL_KIND_MASK: 0, a kind, or CELL_RUBBLE. */
export const REPORT_FIELD = 0x190;
/** In a match of two seats, a grade or an OPPONENT_ value; else 0. */
export const REPORT_OPPONENT = 0xec;
/** The name of that side, or of a best game, and of the other side: up to 3 of ASCII, ending with 0. */
export const REPORT_NAME = 0xc8;
export const REPORT_RIVAL_NAME = 0xcc;
/** Bit n is set if kind n has been dealt and lies beyond the previews: what is left of the bag. */
export const REPORT_BAG = 0xf0;
/** Written by COMMAND_REPORT_RECORD. */
export const REPORT_MATCHES_WON = 0xf4;
export const REPORT_MATCHES_LOST = 0xf8;
/** A GOAL_ value: any but GOAL_NONE makes the game a puzzle. */
export const REPORT_GOAL = 0xac;
/** Written by COMMAND_REPORT: the ACTION_ bits that the mode lacks, and undo unless it would work now. */
export const REPORT_USELESS_ACTIONS = 0xfc;

export const FIELD_COLUMNS = 16;
export const FIELD_ROWS = 23;
export const CELL_KIND_MASK = 0x0f;
export const CELL_RUBBLE = 8;
export const BEST_COUNT = 5;
export const NEXT_COUNT = 5;

/** The player chose the seed. */
export const GAME_SEEDED = 0x01;
/** It can enter no table of scores: it was set up, played by the demo, or used undo. */
export const GAME_PRACTICE = 0x02;

export const PHASE_FALLING = 0;
/** Between pieces: rows are clearing, or the next piece has yet to come. */
export const PHASE_CLEARING = 1;
export const PHASE_LOST = 2;
export const PHASE_WON = 3;

/** No replay has been played to its end. */
export const VERDICT_NONE = 0;
export const VERDICT_SAME = 1;
/** The inputs gave another result than the one recorded with them. */
export const VERDICT_DIFFERENT = 2;

// ---- Requests -----------------------------------------------------------------------------------

// A request to start a game: addresses of u32 words in the inbox, then two arrays.
export const REQUEST_MODE = 0xc00;
export const REQUEST_LEVEL = 0xc04;
export const REQUEST_SEED = 0xc08;
export const REQUEST_FLAGS = 0xc0c;
export const REQUEST_QUEUE_LENGTH = 0xc10;
/** Laid out as REPORT_FIELD. */
export const REQUEST_FIELD = 0xc20;
/** Kinds, one byte each. */
export const REQUEST_QUEUE = 0xd90;
export const QUEUE_CAPACITY = 240;
export const MAX_START_LEVEL = 99;
// From here to REQUEST_END, the words count only with START_EXTENDED.
/** The kind of the held piece, or 0. */
export const REQUEST_HOLD = 0xe80;
/** A GOAL_ value, which makes the game a puzzle, and the number that goes with it. */
export const REQUEST_GOAL = 0xe84;
export const REQUEST_GOAL_COUNT = 0xe88;
/** A grade from 1 to GRADE_COUNT, or an OPPONENT_ value. */
export const REQUEST_OPPONENT = 0xe8c;
/** Ripe attacks that wait for the player, oldest first: a byte of rows and a byte of hole each. */
export const REQUEST_ATTACK_COUNT = 0xe90;
export const REQUEST_ATTACKS = 0xe94;
export const ATTACK_CAPACITY = 32;
export const REQUEST_END = 0xed4;

export const GOAL_NONE = 0;
export const GOAL_LINES = 1;
/** One full T-spin that clears so many rows. */
export const GOAL_SPIN = 2;
export const GOAL_COMBO = 3;
export const GOAL_EMPTY = 4;

export const GRADE_COUNT = 7;
/** The grade chosen in the menu; in practice, nobody. */
export const OPPONENT_USUAL = 0;
/** The host moves the other side. */
export const OPPONENT_HOST = 8;
/** The other side of a duel. It is reported, and cannot be asked for. */
export const OPPONENT_PERSON = 9;

/** Use REQUEST_SEED, and not one mixed from the entropy and the time. */
export const START_SEEDED = 0x01;
/** Use REQUEST_FIELD in place of the mode's own starting field. */
export const START_WITH_FIELD = 0x02;
/** The game enters no table of scores, and leaves a suspended game alone. */
export const START_PRACTICE = 0x04;
/** The demo player plays it, to its end. */
export const START_DEMO = 0x08;
/** The level never rises. */
export const START_FIXED_LEVEL = 0x10;
export const START_EXTENDED = 0x20;
/** A timed game counts down first, as it does when the player starts it. */
export const START_WITH_COUNTDOWN = 0x40;

// ---- Bots ---------------------------------------------------------------------------------------

// The host may write these two before COMMAND_START. They count only with START_DEMO.
/** Who plays in the player's place: a grade, OPPONENT_HOST, or 0 for the mode's usual demo player. */
export const PORT_BOT_GRADE = 0xe0;
/** The mean time for a piece of both sides, up to 5,000, or 0 for each one's own. */
export const PORT_BOT_PACE_MS = 0xe4;
/** Bit n is set while seat n, which the host moves, waits for COMMAND_OFFER_PLACE. */
export const PORT_PLACES_WANTED = 0xe8;

/** Has a seat play the PLACE_ record. Refused if no keys lead there. Argument: the seat. */
export const COMMAND_OFFER_PLACE = 32;
/** A seat that the host moves gives up the match. Argument: the seat. */
export const COMMAND_FORFEIT = 33;
// The next three are for analysis. They act on a START_DEMO game with one seat, which then leaves no replay.
/** The bot thinks its next move through at once. Argument: POSITION_ bits. */
export const COMMAND_PONDER = 34;
/** Locks the PLACE_ record at once, wherever it can rest. Argument: POSITION_ bits. */
export const COMMAND_LOCK_PLACE = 35;
/** Sends the game an attack. Argument: its rows, from 1 to 255. */
export const COMMAND_SEND_ROWS = 36;

/** How many pieces of the queue the bot may see. */
export const POSITION_PREVIEWS_MASK = 0x07;
export const POSITION_CHAINED = 0x08;
export const POSITION_COMBO_SHIFT = 4;

// A place for a piece: addresses in the inbox.
export const PLACE_KIND = 0xc00;
/** As REPORT_LOCK_SPIN. An offered place ignores it, and gets the best spin that keys can give. */
export const PLACE_SPIN = 0xc04;
/** As REPORT_PIECE_CELLS, in rising order. */
export const PLACE_CELLS = 0xc08;

// ---- Lessons ------------------------------------------------------------------------------------

/** As COMMAND_START, with a lesson after the request: what the player is told and can be shown. */
export const COMMAND_START_LESSON = 48;
/** Four runs of bytes, each ending with 0: a title and a hint in ASCII, an outline, a solution. */
export const LESSON = 0xee0;
export const LESSON_CAPACITY = 0x300;
/** A byte of an outline is a kind shifted by this, and from 1 to 15 cells of it. Rows go from the floor up. */
export const RUN_KIND_SHIFT = 4;
// A byte of a solution is one of these. To the first three add the KEY_ number of an action.
export const STEP_TAP = 0x10;
export const STEP_PRESS = 0x20;
export const STEP_RELEASE = 0x30;
export const STEP_SINK = 0x40;
/** Add from 0 to 127 milliseconds. */
export const STEP_WAIT = 0x80;
/** How long a tap is down, and then up. */
export const TAP_HALF_MS = 30;

// ---- Duels --------------------------------------------------------------------------------------

// A cable is whatever carries bytes between two modules. It may lose, change or delay them.
/** Written by the host, at any time before an `update`: a CABLE_ kind. The lobby says it. */
export const PORT_CABLE_KIND = 0xb4;
export const CABLE_NONE = 0;
/** A Pico's UART. */
export const CABLE_WIRE = 1;
export const CABLE_USB = 2;
export const CABLE_NETWORK = 3;
/** The other side is on the same screen. */
export const CABLE_SAME_SCREEN = 4;
/** Written by a host with a wire: the GPIO number that sends, plus 256 times the one that receives. */
export const PORT_CABLE_PINS = 0xb8;

/**
 * Addresses of two RING_ records, or 0 in a module that plays no duels. The host writes what arrives
 * into the first, and calls `update`, which empties it. After any call it sends on what the second holds.
 */
export const PORT_CABLE_IN = 0xbc;
export const PORT_CABLE_OUT = 0xc0;
// A ring: offsets of two u32 counts of bytes since boot, each raised by one side only, then the bytes.
export const RING_WRITTEN = 0;
export const RING_READ = 4;
/** Byte n is at RING_DATA + n % RING_CAPACITY. */
export const RING_DATA = 8;
export const RING_CAPACITY = 256;

/** A DUEL_ value. The module sends nothing while it is DUEL_CLOSED, so a wire need not be driven. */
export const PORT_DUEL = 0xc4;
export const DUEL_CLOSED = 0;
/** In the lobby, alone. */
export const DUEL_WAITING = 1;
/** In the lobby, with a rival. */
export const DUEL_MET = 2;
/** From the first countdown to the end of the last round, pauses included. */
export const DUEL_PLAYING = 3;
/** In a match, and the rival has not been heard for 2 s. */
export const DUEL_SILENT = 4;
/** At the results. */
export const DUEL_OVER = 5;
/** The player has left, and the module is saying so, for a second at most. */
export const DUEL_LEAVING = 6;

/**
 * Opens the lobby, as A does on the title; a game in play is suspended. Refused while it is open.
 * Argument: 0, or the grade of a bot that plays this side and is always ready for a first match.
 */
export const COMMAND_OPEN_LOBBY = 64;
/** Goes to the title, giving up a match in play. Carry bytes on until PORT_DUEL is DUEL_CLOSED. */
export const COMMAND_LEAVE_DUEL = 65;

// ---- Custom rules -------------------------------------------------------------------------------

/** A bit of MODE_RULES: the player sets this mode's rules, and its record gives their defaults. */
export const MODE_RULE_CUSTOM = 0x1000;
/** Address of one RULE_ record for each rule that can be set. A set of rules is an i32 for each. */
export const PORT_RULES = 0xd0;
export const PORT_RULE_COUNT = 0xd4;
/** Address of the set of rules of the game in the report, or 0 unless its mode is a custom one. */
export const PORT_REPORTED_RULES = 0xa4;

// A rule's record: offsets of i32 words.
/** Address of its lower-case name, in ASCII ending with 0. */
export const RULE_NAME = 4;
export const RULE_DEFAULT = 8;
export const RULE_LEAST = 12;
export const RULE_MOST = 16;
/** Address of the names of its values from the least up, with | between them. The rest are numbers. */
export const RULE_WORDS = 20;
export const RULE_BYTES = 24;
/** The rule `rubble` must leave so many rows of the rule `height` free. */
export const ROWS_OVER_RUBBLE = 2;

/** A request's flag: use the set of rules at REQUEST_RULES, in place of the player's own. */
export const START_WITH_RULES = 0x80;
export const REQUEST_RULES = 0x11e0;
