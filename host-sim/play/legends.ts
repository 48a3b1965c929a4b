import type { Legend } from '../terminal/view/panel.js';

const PIECE_KEYS: Legend = [
  ['Left Right', 'move'],
  ['Down', 'soft drop'],
  ['Space', 'hard drop'],
  ['Up X', 'turn right'],
  ['Z', 'turn left'],
  ['C', 'hold'],
];
const LAST_KEYS: Legend = [
  ['S', 'screenshot'],
  ['Q', 'quit'],
];

export const GAME_LEGEND: Legend = [
  ...PIECE_KEYS,
  ['Enter', 'choose, pause'],
  ['Esc', 'back'],
  ['R', 'restart'],
  ...LAST_KEYS,
];

export const REPLAY_LEGEND: Legend = [
  ['Enter Space', 'pause'],
  ['Left Right', 'seek'],
  ['Up Down', 'speed'],
  ['R', 'rewind'],
  ['Esc', 'leave'],
  ...LAST_KEYS,
];

export const PICO_LEGEND: Legend = [
  ['Arrows', 'stick'],
  ['Z', 'stick press'],
  ['Enter', 'button A'],
  ['Space Esc', 'button B'],
  ['C', 'button X'],
  ['X', 'button Y'],
  ['R', 'power cycle'],
  ...LAST_KEYS,
];
