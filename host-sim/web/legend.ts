import * as abi from '../../assembly/interface.js';
import type { Legend } from '../play/screen.js';
import { make, within } from './dom.js';
import type { Naming } from './naming.js';

/** A page has no process to end. */
const LEFT_OUT = 'quit';

const ARROWS = new Map(Object.entries({ Left: '←', Right: '→', Up: '↑', Down: '↓' }));

/** For a gamepad or half a keyboard, whose controls cannot be changed. */
const FIXED_ROWS = Object.entries({
  move: [abi.KEY_LEFT, abi.KEY_RIGHT],
  'soft drop': [abi.KEY_SOFT_DROP],
  'hard drop': [abi.KEY_HARD_DROP],
  'turn right': [abi.KEY_TURN_CW],
  'turn left': [abi.KEY_TURN_CCW],
  'half turn': [abi.KEY_TURN_HALF],
  hold: [abi.KEY_HOLD],
  undo: [abi.KEY_UNDO],
  choose: [abi.KEY_CHOOSE],
  back: [abi.KEY_BACK],
  pause: [abi.KEY_PAUSE],
});

interface Row {
  readonly meaning: string;
  readonly caps: readonly string[];
}

function makeCap(name: string): HTMLElement {
  const cap = make('kbd', ARROWS.get(name) ?? name);
  if (ARROWS.has(name)) cap.title = name;
  return cap;
}

/** The list beside the picture: the keys, or a gamepad's buttons while one is in hand. */
export class LegendList {
  private shown = '';

  constructor(
    private readonly section: HTMLElement,
    private readonly naming: Naming,
  ) {}

  /** Another game has no Settings, and its own uses for a gamepad's buttons. */
  show(keys: Legend, isAnotherGame: boolean): void {
    const { section, naming } = this;
    const isFixed = !isAnotherGame && naming.device !== 'keyboard' && naming.device !== 'touch';
    const rows = isFixed ? this.fixedRows() : this.rowsOf(keys);
    const text = JSON.stringify(rows);
    if (text === this.shown) return;
    this.shown = text;
    within(section, 'h2').textContent = isFixed && naming.device === 'gamepad' ? 'Gamepad' : 'Keys';
    within(section, 'p').hidden = isFixed || isAnotherGame;
    within(section, 'dl').replaceChildren(
      ...rows.map(({ meaning, caps }) =>
        make('div', make('dt', meaning), make('dd', ...caps.map(makeCap))),
      ),
    );
  }

  private fixedRows(): Row[] {
    return FIXED_ROWS.map(([meaning, keys]) => ({
      meaning,
      caps: keys.map((key) => this.naming.controlName(key)),
    })).filter(({ caps }) => caps[0] !== '');
  }

  private rowsOf(keys: Legend): Row[] {
    return keys
      .filter(([, meaning]) => meaning !== LEFT_OUT)
      .map(([labels, meaning]) => ({
        meaning,
        caps: labels.split(' ').map((label) => this.naming.capOf(label)),
      }));
  }
}
