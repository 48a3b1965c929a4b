import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { type BootOptions, Picomino } from '../../host-sim/module/picomino.js';
import { screenText } from '../../host-sim/module/picture.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { readBigText } from './big-text.js';

export const MODULE = new WebAssembly.Module(readModule());
export const { BUTTON_A: A, BUTTON_B: B, BUTTON_X: X, BUTTON_Y: Y, BUTTON_PRESS: PRESS } = abi;
export const { BUTTON_UP: UP, BUTTON_DOWN: DOWN, BUTTON_LEFT: LEFT, BUTTON_RIGHT: RIGHT } = abi;
export const COUNTDOWN_MS = 1200;
export const LINGER_MS = 1000;

const GROUPS: Record<string, string[]> = {
  HANDLING: ['SHIFT DELAY', 'SHIFT RATE', 'SOFT DROP', 'CLEAR DELAY', 'DOUBLE TAP', 'DIAGONALS'],
  BUTTONS: ['LAYOUT'],
  LOOKS: ['THEME', 'COLOURS', 'GHOST', 'GRID', 'PREVIEWS', 'BRIGHTNESS'],
  SOUND: ['EFFECTS', 'MUSIC'],
};

/** A module with someone at its buttons. */
export class Player extends Picomino {
  constructor(options: BootOptions = {}) {
    super(MODULE, { ownTape: true, ...options });
  }

  get scene() {
    return this.port(abi.PORT_SCENE);
  }

  get text() {
    return screenText(this.screen, this.art);
  }

  /** The screen's characters without spaces, since the wide font spreads its letters out. */
  get rows() {
    return this.text.map((row) => row.replaceAll(' ', ''));
  }

  /** Each line of big letters, without spaces. */
  get bigText() {
    return readBigText(this.screen, this.art);
  }

  /** In any of the three fonts, and in either case, since the wide font has only capitals. Words may wrap. */
  shows(words: string) {
    const wanted = words.replaceAll(' ', '').toUpperCase();
    const has = (row: string) => row.toUpperCase().includes(wanted);
    return has(this.rows.join('')) || this.bigText.some(has);
  }

  expect(words: string) {
    assert.ok(this.shows(words), `no "${words}" in:\n${this.rows.join('\n')}`);
  }

  wait(ms: number) {
    this.update(this.nowMs + ms);
  }

  holdFor(held: number, ms: number) {
    this.update(this.nowMs, held);
    this.update(this.nowMs + ms, 0);
  }

  tap(...buttons: number[]) {
    for (const button of buttons) {
      this.holdFor(button, 30);
      this.wait(30);
    }
  }

  /** The rows that a list shows as it scrolls from end to end. The cursor comes back round. */
  wholeList() {
    const chosen = () => this.rows.findLast((row) => row.startsWith('►'));
    const first = chosen();
    const rows = new Set<string>();
    for (let moves = 0; moves === 0 || chosen() !== first; moves++) {
      assert.ok(moves < 32, 'the list has no end');
      for (const row of this.rows) rows.add(row);
      this.tap(DOWN);
    }
    return [...rows];
  }

  /** Moves the cursor down to a menu item, and presses a button there. */
  choose(label: string, button: number = A) {
    for (let moves = 0; moves < 16 && !this.shows(`►${label}`); moves++) this.tap(DOWN);
    this.expect(`►${label}`);
    this.tap(button);
  }

  /** From the title or the pause panel, by way of its group. Each change is a label and steps right. */
  set(...changes: [string, number][]) {
    this.choose('SETTINGS');
    for (const [label, steps] of changes) {
      this.choose(Object.keys(GROUPS).find((group) => GROUPS[group].includes(label))!);
      for (let step = 0; step < Math.abs(steps); step++)
        this.choose(label, steps < 0 ? LEFT : RIGHT);
      this.tap(B);
    }
    this.tap(B);
  }

  /** From the title, through the picker, and back to PLAY. */
  pick(mode: string) {
    this.choose('MODES');
    const isChosen = () => this.bigText[0] === mode.toUpperCase();
    for (let moves = 0; moves < this.modes.length && !isChosen(); moves++) this.tap(DOWN);
    assert.ok(isChosen(), `the picker lacks ${mode}`);
    this.tap(A);
  }

  /** From the title or the pause panel. */
  help() {
    this.choose('LEARN');
    this.choose('HELP');
  }

  resume() {
    this.choose('RESUME');
    this.wait(COUNTDOWN_MS);
  }

  quit() {
    this.command(abi.COMMAND_PAUSE);
    this.choose('QUIT');
    this.choose('YES');
  }

  topOut() {
    for (let drops = 0; this.scene === abi.SCENE_PLAY; drops++) {
      assert.ok(drops < 1000, 'the game does not end');
      this.tap(abi.ACTION_HARD_DROP);
    }
    this.wait(LINGER_MS);
  }

  get column() {
    return Math.min(...this.report().piece!.cells.map(([x]) => x));
  }

  click(column: number, row: number) {
    this.command(abi.COMMAND_CLICK, row * abi.SCREEN_COLUMNS + column);
  }
}

/** Of those that one person can play. */
export const MODE_NAMES = new Player().modes
  .filter(({ isDuel }) => !isDuel)
  .map(({ name }) => name);

/** Whole numbers below a limit, the same for the same seed. */
export function seededRandom(seed: number) {
  return (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** What a game is, without how it is being watched. */
export function outcomeOf(game: Picomino) {
  return { ...game.report(), actions: 0, verdict: null, replayAtMs: 0, replayMs: 0 };
}

export function countCells(field: string[]) {
  return field.join('').replaceAll('.', '').length;
}
