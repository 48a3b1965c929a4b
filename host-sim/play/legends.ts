import { MENU_UP } from '../../assembly/interface.js';
import type { Mode } from '../module/records.js';
import { bindingOf } from './bindings.js';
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
  return keys.cw.filter((key) => !(Number(bindingOf(keys, key, false)) & MENU_UP));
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

/** For what takes its keys through `buttonsOf`. */
export function buttonLegend(keys: KeyMap, restartMeaning = ''): Legend {
  return legendOf(keys, restartMeaning, [
    [['arrows'], 'stick'],
    [first(keys, 'ccw'), 'stick press'],
    [['enter'], 'button A'],
    [[...first(keys, 'drop'), 'escape'], 'button B'],
    [first(keys, 'hold'), 'button X'],
    [turnsBesideUp(keys).slice(0, 1), 'button Y'],
  ]);
}
