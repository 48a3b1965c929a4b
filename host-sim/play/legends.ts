import * as abi from '../../assembly/interface.js';
import type { Mode } from '../module/records.js';
import { bindingOf } from './bindings.js';
import { ALL_BUTTONS } from './buttons.js';
import type { Action, KeyMap } from './key-map.js';
import { keyLabel } from './key-names.js';
import type { Legend } from './screen.js';

type Row = readonly [keys: readonly string[], meaning: string];

/** The first key of each action. */
function first(keys: KeyMap, ...actions: Action[]): string[] {
  return actions.flatMap((action) => keys[action].slice(0, 1));
}

/** The keys for a right turn that mean nothing in a menu. */
function turnsBesideUp(keys: KeyMap): string[] {
  return keys.cw.filter((key) => !(Number(bindingOf(keys, key, false)) & abi.MENU_UP));
}

/** Ends with the host's own keys, and leaves out what has no key. */
function legendOf(keys: KeyMap, restartMeaning: string, rows: readonly Row[]): Legend {
  const all: Row[] = [
    ...rows,
    [first(keys, 'restart'), restartMeaning],
    [first(keys, 'screenshot'), 'screenshot'],
    [[keys.quit[0] ?? 'ctrl-C'], 'quit'],
  ];
  return all
    .filter(([shown, meaning]) => shown.length > 0 && meaning !== '')
    .map(([shown, meaning]) => [shown.map(keyLabel).join(' '), meaning]);
}

/** With the mode of a game in hand, it leaves out what that lacks. */
export function gameLegend(keys: KeyMap, mode?: Mode): Legend {
  const { hasHardDrop = true, hasHalfTurn = true, hasHold = true } = mode ?? {};
  const enterPauses = keys.pause.includes('enter');
  return legendOf(keys, 'restart', [
    [first(keys, 'left', 'right'), 'move'],
    [first(keys, 'down'), 'soft drop'],
    [first(keys, 'drop'), hasHardDrop ? 'hard drop' : ''],
    [keys.cw.slice(0, 2), 'turn right'],
    [first(keys, 'ccw'), 'turn left'],
    [first(keys, 'half'), hasHalfTurn ? 'half turn' : ''],
    [first(keys, 'hold'), hasHold ? 'hold' : ''],
    [first(keys, 'undo'), 'practice undo'],
    [['enter'], enterPauses ? 'choose, pause' : 'choose'],
    [['escape'], enterPauses ? 'back' : 'back, pause'],
  ]);
}

export function replayLegend(keys: KeyMap): Legend {
  return legendOf(keys, 'rewind', [
    [['enter', ...keys.drop.filter((key) => key === 'space')], 'pause'],
    [['left', 'right'], 'seek'],
    [['up', 'down'], 'speed, menu'],
    [[...first(keys, 'ccw'), ...turnsBesideUp(keys).slice(0, 1)], 'step a piece'],
    [['escape'], 'leave'],
  ]);
}

function buttonRows(keys: KeyMap, buttons: number): Row[] {
  const rows: (readonly [button: number, ...Row])[] = [
    [abi.BUTTON_LEFT | abi.BUTTON_RIGHT | abi.BUTTON_UP | abi.BUTTON_DOWN, ['arrows'], 'stick'],
    [abi.BUTTON_PRESS, first(keys, 'ccw'), 'stick press'],
    [abi.BUTTON_A, ['enter'], 'button A'],
    [abi.BUTTON_B, [...first(keys, 'drop'), 'escape'], 'button B'],
    [abi.BUTTON_X, first(keys, 'hold'), 'button X'],
    [abi.BUTTON_Y, turnsBesideUp(keys).slice(0, 1), 'button Y'],
  ];
  return rows.flatMap(([button, ...row]) => (button & buttons ? [row] : []));
}

/** For what takes its keys through `buttonsOf`. */
export function buttonLegend(keys: KeyMap): Legend {
  return legendOf(keys, '', buttonRows(keys, ALL_BUTTONS));
}

/** The same, for an emulated board that has these BUTTON_ bits. */
export function boardLegend(keys: KeyMap, buttons: number): Legend {
  const keep: Row = [first(keys, 'half'), 'keep next down'];
  return legendOf(keys, 'power cycle', [...buttonRows(keys, buttons), keep]);
}
