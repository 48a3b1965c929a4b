// The menus, as data. menu-keys.ts steers them, and a page's scene does what its items ask.
import * as abi from '../interface';
import { CustomRule } from '../engine/custom';
import { Rows, Text } from '../memory/table';
import { Setting } from '../save/settings';
import { Scene } from './stage';

export const enum Page {
  Title,
  Picker,
  Scores,
  Totals,
  Seed,
  Name,
  Rules,
  Help,
  Settings,
  Handling,
  Keys,
  Buttons,
  Looks,
  Sound,
  Reset,
  ScanTrial,
  Results,
  Pause,
  Restart,
  Quit,
  Learn,
  Course,
  Hint,
  Outcome,
  Lobby,
  Rematch,
}

/** What choosing an item does. */
export const enum Does {
  /** Starts the chosen mode, which left and right change. */
  Play,
  // These have a value, which left and right change.
  /** Changes the Setting that `argument` is. */
  Set,
  /** Changes the level that it starts at. */
  Level,
  /** Changes the CustomRule that `argument` is. */
  Rule,
  ReadySet,
  /** Shows another mode's scores. */
  Browse,
  Layout,
  KeyPreset,
  /** Left and right change the player, and A spells that one's name. */
  Name,
  // These two have a value, which A changes.
  /** Waits for the button, or the key, for the KEY_ number that `argument` is. */
  BindButton,
  BindKey,
  // The rest have none.
  /** Opens the Page that `argument` is. */
  Open,
  Back,
  Reset,
  KeepScan,
  WatchLast,
  WatchBest,
  Restart,
  SamePieces,
  NextRival,
  Undo,
  Puzzles,
  Drill,
  NextPuzzle,
  Solution,
  Quit,
  Ready,
  Lobby,
}

/** Bits: what a page's scene must offer for an item to be shown. */
export const enum Needs {
  Nothing = 0,
  Levels = 0x001,
  Opponent = 0x002,
  Buttons = 0x004,
  Keys = 0x008,
  Sound = 0x010,
  Backlight = 0x020,
  KeptBest = 0x040,
  NextRival = 0x080,
  NoNextRival = 0x100,
  Undo = 0x200,
  Hint = 0x400,
  Solution = 0x800,
  NextPuzzle = 0x1000,
  Scan = 0x2000,
  Restart = 0x4000,
  Lobby = 0x8000,
  Seed = 0x10000,
  Rules = 0x20000,
}

@unmanaged
export class Item {
  /** One that binds a control takes its name from CONTROL_NAMES. */
  @longest(14) label: Text = 0;
  does: Does = Does.Set;
  argument: i32 = 0;
  /** Its value, in the form that `sayValue` takes. */
  values: Text = 0;
  @longest(46) hint: Text = 0;
  needs: Needs = Needs.Nothing;

  /** Whether left and right change something. */
  get isStepped(): bool {
    return this.does <= Does.Name;
  }

  get hasValue(): bool {
    return this.does >= Does.Set && this.does <= Does.BindKey;
  }
}

@unmanaged
export class PageFacts {
  @inOrder page: Page;
  scene: Scene = Scene.Settings;
  /** Where B leads. The title stands for the pause menu too, if the menus were opened from there. */
  parent: Page = Page.Title;
  @longest(11) heading: Text = 0;
  items: Rows<Item> = [];
  firstRow: i32 = 5;
  /** How many items are in sight at once. A longer list scrolls. */
  lines: i32 = 7;
  /** In cells. Items are centred on the screen, or on the field. */
  width: i32 = 46;
  /** The part of that which is left of an item's value. */
  labelWidth: i32 = 25;
}

const OFF_ON = text('Off|On');
const BACK = text('BACK');
const SETTINGS = text('SETTINGS');
const HELP = text('HELP');
const LEARN = text('LEARN');
const UNDO = text('UNDO');
const SOLUTION = text('SOLUTION');
const NO = text('NO');
const YES = text('YES');

/** By KEY_ number. */
export const CONTROL_NAMES = text(
  'MOVE LEFT|MOVE RIGHT|SOFT DROP|TURN RIGHT|TURN LEFT|HOLD|HARD DROP|HALF TURN|UNDO|PAUSE|RESTART|SCREENSHOT|QUIT',
);

// The safe answer to a question comes first, so that no run of presses on one button wipes a game.
// prettier-ignore
export const PAGES = pack<Rows<PageFacts>>([
  { page: Page.Title, scene: Scene.Title, firstRow: 11, lines: 6, width: 28, labelWidth: 16, items: [
    { label: 'PLAY', does: Does.Play },
    { label: 'MODES', does: Does.Open, argument: Page.Picker, hint: 'Choose what to play' },
    { label: 'RULES', does: Does.Open, argument: Page.Rules, needs: Needs.Rules, hint: 'Field, fall and goal' },
    { label: 'LEVEL', does: Does.Level, needs: Needs.Levels, hint: 'Faster, for more points' },
    { label: 'RIVAL', argument: Setting.Grade, needs: Needs.Opponent },
    { label: 'SCORES', does: Does.Open, argument: Page.Scores, hint: 'Best games and replays' },
    { label: SETTINGS, does: Does.Open, argument: Page.Settings, hint: 'Feel, controls and looks' },
    { label: LEARN, does: Does.Open, argument: Page.Learn, hint: 'Puzzles, drill and help' },
    { label: 'SEED', does: Does.Open, argument: Page.Seed, needs: Needs.Seed, hint: 'Race on the same pieces' },
    { label: 'NAME', does: Does.Name, argument: Setting.Player, hint: 'Who is playing' },
  ] },
  { page: Page.Picker, scene: Scene.Picker },
  { page: Page.Scores, scene: Scene.Scores, firstRow: 17, lines: 3, width: 42, labelWidth: 18, items: [
    { label: 'MODE', does: Does.Browse },
    { label: 'WATCH THE BEST', does: Does.WatchBest, needs: Needs.KeptBest },
    { label: 'LAST GAME', does: Does.WatchLast },
    { label: 'TOTALS', does: Does.Open, argument: Page.Totals },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Totals, scene: Scene.Scores, parent: Page.Scores, heading: 'TOTALS', firstRow: 22, width: 12, items: [
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Seed, scene: Scene.Seed, heading: 'SEED' },
  { page: Page.Name, scene: Scene.Naming, heading: 'NAME' },
  { page: Page.Rules, scene: Scene.Rules, heading: 'RULES', width: 30, labelWidth: 14, items: [
    { label: 'SET', does: Does.ReadySet, hint: 'Ready rules, to play or to start from' },
    { label: 'WIDTH', does: Does.Rule, argument: CustomRule.Width, values: '#', hint: 'Columns' },
    { label: 'HEIGHT', does: Does.Rule, argument: CustomRule.Height, values: '#', hint: 'Rows between the walls' },
    { label: 'TURNS', does: Does.Rule, argument: CustomRule.Turns, hint: 'How pieces turn and kick' },
    { label: 'DEALER', does: Does.Rule, argument: CustomRule.Dealer, hint: 'How the next piece is chosen' },
    { label: 'FALL', does: Does.Rule, argument: CustomRule.Fall, values: '20G|# ms', hint: 'The time for a row. Curve goes by level' },
    { label: 'HOLD', does: Does.Rule, argument: CustomRule.Hold, hint: 'Whether a piece can be kept for later' },
    { label: 'RUBBLE', does: Does.Rule, argument: CustomRule.Rubble, values: 'None|#', hint: 'Rows at the start, with one hole each' },
    { label: 'DIG', does: Does.Rule, argument: CustomRule.Dig, values: 'Off|#', hint: 'Win by clearing so many rows of rubble' },
    { label: 'LINES', does: Does.Rule, argument: CustomRule.Lines, values: 'Off|#', hint: 'Win by clearing so many lines' },
    { label: 'TIME', does: Does.Rule, argument: CustomRule.Time, values: 'Off|# s', hint: 'The game ends after so many seconds' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Help, scene: Scene.Help, parent: Page.Learn },
  { page: Page.Settings, heading: SETTINGS, width: 28, firstRow: 6, items: [
    { label: 'HANDLING', does: Does.Open, argument: Page.Handling, hint: 'How pieces answer: DAS, ARR and soft drop' },
    { label: 'CONTROLS', does: Does.Open, argument: Page.Keys, needs: Needs.Keys, hint: 'Choose the key for each action' },
    { label: 'BUTTONS', does: Does.Open, argument: Page.Buttons, needs: Needs.Buttons, hint: 'Choose the button for each action' },
    { label: 'LOOKS', does: Does.Open, argument: Page.Looks, hint: 'Theme, colours, ghost and previews' },
    { label: 'SOUND', does: Does.Open, argument: Page.Sound, needs: Needs.Sound, hint: 'Effects and music' },
    { label: 'RESET', does: Does.Open, argument: Page.Reset, hint: 'Put every setting back as it was at first' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Handling, parent: Page.Settings, heading: 'HANDLING', items: [
    { label: 'SHIFT DELAY', argument: Setting.ShiftDelay, values: '# ms', hint: 'DAS: until a held direction starts to repeat' },
    { label: 'SHIFT RATE', argument: Setting.ShiftRate, values: 'At once|# ms', hint: 'ARR: the time between the repeats' },
    { label: 'SHIFT CUT', argument: Setting.ShiftCut, values: 'Off|# ms', hint: 'DCD: repeats wait after a turn or a new piece' },
    { label: 'SOFT DROP', argument: Setting.SoftDrop, values: 'At once|#x', hint: 'SDF: how much faster it makes a piece fall' },
    { label: 'CLEAR DELAY', argument: Setting.ClearDelay, values: '# ms', hint: 'How long full rows take to go' },
    { label: 'DOUBLE TAP', argument: Setting.DoubleTap, values: OFF_ON, hint: 'Down twice, quickly, is a hard drop' },
    { label: 'DIAGONALS', argument: Setting.Diagonals, values: 'Ignore|Allow', needs: Needs.Buttons, hint: 'Ignore them if the stick slips' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Keys, parent: Page.Settings, heading: 'CONTROLS', items: [
    { label: 'PRESET', does: Does.KeyPreset, hint: 'A whole set of keys' },
    { does: Does.BindKey, argument: abi.KEY_LEFT },
    { does: Does.BindKey, argument: abi.KEY_RIGHT },
    { does: Does.BindKey, argument: abi.KEY_SOFT_DROP },
    { does: Does.BindKey, argument: abi.KEY_HARD_DROP },
    { does: Does.BindKey, argument: abi.KEY_TURN_CW },
    { does: Does.BindKey, argument: abi.KEY_TURN_CCW },
    { does: Does.BindKey, argument: abi.KEY_TURN_HALF },
    { does: Does.BindKey, argument: abi.KEY_HOLD },
    { does: Does.BindKey, argument: abi.KEY_UNDO },
    { does: Does.BindKey, argument: abi.KEY_PAUSE },
    { does: Does.BindKey, argument: abi.KEY_RESTART },
    { does: Does.BindKey, argument: abi.KEY_SCREENSHOT },
    { does: Does.BindKey, argument: abi.KEY_QUIT },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Buttons, parent: Page.Settings, heading: 'BUTTONS', items: [
    { label: 'LAYOUT', does: Does.Layout, values: 'Default|Modern|Custom', hint: 'Modern: up drops, X and Y turn, B holds' },
    { does: Does.BindButton, argument: abi.KEY_LEFT },
    { does: Does.BindButton, argument: abi.KEY_RIGHT },
    { does: Does.BindButton, argument: abi.KEY_SOFT_DROP },
    { does: Does.BindButton, argument: abi.KEY_HARD_DROP },
    { does: Does.BindButton, argument: abi.KEY_TURN_CW },
    { does: Does.BindButton, argument: abi.KEY_TURN_CCW },
    { does: Does.BindButton, argument: abi.KEY_TURN_HALF },
    { does: Does.BindButton, argument: abi.KEY_HOLD },
    { does: Does.BindButton, argument: abi.KEY_UNDO },
    { label: BACK, does: Does.Back, hint: 'Menus always use the directions, A and B' },
  ] },
  { page: Page.Looks, parent: Page.Settings, heading: 'LOOKS', lines: 5, items: [
    { label: 'THEME', argument: Setting.Theme, values: art('theme-names'), hint: 'The colours of the whole screen' },
    { label: 'COLOURS', argument: Setting.Colours, values: 'By shape|Random|Patterns', hint: 'Patterns suit colour-blind players' },
    { label: 'GHOST', argument: Setting.Ghost, values: OFF_ON, hint: 'Shows where the piece will land' },
    { label: 'GRID', argument: Setting.Grid, values: OFF_ON, hint: 'Lines on the field' },
    { label: 'PREVIEWS', argument: Setting.Previews, values: 'None|#', hint: 'How many of the next pieces show' },
    { label: 'BRIGHTNESS', argument: Setting.Brightness, values: '# of 8', needs: Needs.Backlight, hint: 'Of the backlight' },
    { label: 'SCAN RATE', argument: Setting.Scan, values: '# Hz', needs: Needs.Scan, hint: 'A faster one shows each move sooner' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Sound, parent: Page.Settings, heading: 'SOUND', firstRow: 9, items: [
    { label: 'EFFECTS', argument: Setting.Sound, values: OFF_ON, hint: 'Moves, clears and fanfares' },
    { label: 'MUSIC', argument: Setting.Music, values: OFF_ON, hint: 'It hurries when the stack is high' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Reset, parent: Page.Settings, heading: 'RESET?', firstRow: 10, width: 16, items: [
    { label: NO, does: Does.Back },
    { label: YES, does: Does.Reset, hint: 'Scores and progress stay' },
  ] },
  { page: Page.ScanTrial, scene: Scene.ScanTrial, parent: Page.Looks, heading: 'KEEP IT?', firstRow: 10, width: 16, items: [
    { label: NO, does: Does.Back },
    { label: YES, does: Does.KeepScan, hint: 'If the picture is steady and clear' },
  ] },
  { page: Page.Results, scene: Scene.Results, firstRow: 13, width: 24, items: [
    { label: 'NEXT RIVAL', does: Does.NextRival, needs: Needs.NextRival },
    { label: 'PLAY AGAIN', does: Does.Restart },
    { label: 'SAME PIECES', does: Does.SamePieces, needs: Needs.NoNextRival },
    { label: 'WATCH IT', does: Does.WatchLast },
    { label: 'MENU', does: Does.Back },
  ] },
  { page: Page.Pause, scene: Scene.Pause, heading: 'PAUSED', firstRow: 8, width: 20, items: [
    { label: 'RESUME', does: Does.Back },
    { label: UNDO, does: Does.Undo, needs: Needs.Undo },
    { label: 'HINT', does: Does.Open, argument: Page.Hint, needs: Needs.Hint },
    { label: 'RESTART', does: Does.Open, argument: Page.Restart, needs: Needs.Restart },
    { label: SETTINGS, does: Does.Open, argument: Page.Settings },
    { label: HELP, does: Does.Open, argument: Page.Help },
    { label: 'DUEL', does: Does.Lobby, needs: Needs.Lobby },
    { label: 'QUIT', does: Does.Open, argument: Page.Quit },
  ] },
  { page: Page.Restart, scene: Scene.Pause, parent: Page.Pause, heading: 'RESTART?', firstRow: 11, width: 20, items: [
    { label: NO, does: Does.Back },
    { label: YES, does: Does.Restart },
  ] },
  { page: Page.Quit, scene: Scene.Pause, parent: Page.Pause, heading: 'QUIT?', firstRow: 11, width: 20, items: [
    { label: NO, does: Does.Back },
    { label: YES, does: Does.Quit },
  ] },
  { page: Page.Learn, scene: Scene.Learn, heading: LEARN, firstRow: 9, width: 28, items: [
    { label: 'PUZZLES', does: Does.Puzzles, hint: 'A course, from a first line to openers' },
    { label: 'FINESSE', does: Does.Drill, hint: 'Learn the fewest presses to each place' },
    { label: HELP, does: Does.Open, argument: Page.Help, hint: 'The controls, and how to play' },
    { label: BACK, does: Does.Back },
  ] },
  { page: Page.Course, scene: Scene.Course, parent: Page.Learn },
  { page: Page.Hint, scene: Scene.Hint, parent: Page.Pause, firstRow: 18, width: 20, items: [
    { label: BACK, does: Does.Back },
    { label: SOLUTION, does: Does.Solution, needs: Needs.Solution },
  ] },
  { page: Page.Outcome, scene: Scene.Outcome, firstRow: 6, width: 24, items: [
    { label: 'NEXT PUZZLE', does: Does.NextPuzzle, needs: Needs.NextPuzzle },
    { label: 'TRY AGAIN', does: Does.Restart },
    { label: UNDO, does: Does.Undo, needs: Needs.Undo },
    { label: SOLUTION, does: Does.Solution, needs: Needs.Solution },
    { label: 'MENU', does: Does.Quit },
  ] },
  { page: Page.Lobby, scene: Scene.Lobby, heading: 'DUEL', firstRow: 15, items: [
    { label: 'READY', does: Does.Ready },
    { label: 'ROUNDS', argument: Setting.DuelRounds, values: '# to win', hint: 'Either side sets this' },
    { label: 'SHIELD', argument: Setting.Shield, values: 'None|Light|Half|Strong', hint: 'Keeps some rows off you' },
    { label: 'LEAVE', does: Does.Back },
  ] },
  { page: Page.Rematch, scene: Scene.Rematch, firstRow: 17, width: 28, items: [
    { label: 'REMATCH', does: Does.Ready },
    { label: 'LOBBY', does: Does.Lobby },
    { label: 'LEAVE', does: Does.Back },
  ] },
]);
