import * as abi from '../../assembly/interface.js';
import type { Legend } from '../play/screen.js';
import { byId, make } from './dom.js';
import { type Naming, controlName } from './naming.js';

/** A page has no process to end. */
const LEFT_OUT = 'quit';

const ARROWS = new Map(Object.entries({ Left: '←', Right: '→', Up: '↑', Down: '↓' }));

const GAMEPAD_LEGEND: Legend = Object.entries({
  move: [abi.KEY_LEFT, abi.KEY_RIGHT],
  'soft drop': [abi.KEY_SOFT_DROP],
  'hard drop': [abi.KEY_HARD_DROP],
  'turn right, choose': [abi.KEY_TURN_CW],
  'turn left, back': [abi.KEY_TURN_CCW],
  'half turn': [abi.KEY_TURN_HALF],
  hold: [abi.KEY_HOLD],
  undo: [abi.KEY_UNDO],
  pause: [abi.KEY_PAUSE],
}).map(([meaning, keys]) => [keys.map((key) => controlName('gamepad', key)).join(' '), meaning]);

function makeCap(name: string): HTMLElement {
  const cap = make('kbd', ARROWS.get(name) ?? name);
  if (ARROWS.has(name)) cap.title = name;
  return cap;
}

/** The list beside the picture: the keys, or a gamepad's buttons while one is in hand. */
export class LegendList {
  private shown = '';

  constructor(private readonly naming: Naming) {}

  /** Another game has no Settings, and its own uses for a gamepad's buttons. */
  show(keys: Legend, isAnotherGame: boolean): void {
    const { naming } = this;
    const isGamepad = !isAnotherGame && naming.device === 'gamepad';
    const rows = (isGamepad ? GAMEPAD_LEGEND : keys)
      .filter(([, meaning]) => meaning !== LEFT_OUT)
      .map(([labels, meaning]) => ({
        meaning,
        caps: labels.split(' ').map((label) => (isGamepad ? label : naming.capOf(label))),
      }));
    const text = JSON.stringify(rows);
    if (text === this.shown) return;
    this.shown = text;
    byId('keys-heading').textContent = isGamepad ? 'Gamepad' : 'Keys';
    byId('keys-hint').hidden = isGamepad || isAnotherGame;
    byId('keys').replaceChildren(
      ...rows.map(({ meaning, caps }) =>
        make('div', make('dt', meaning), make('dd', ...caps.map(makeCap))),
      ),
    );
  }
}
