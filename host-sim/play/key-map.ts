// Which keys do which actions. The arrows, Enter and Esc work the menus whatever else they are
// given to, and Ctrl-C always quits, so no choice of keys can lock anybody out.

export const ACTIONS = [
  ...(['left', 'right', 'down', 'drop', 'cw', 'ccw', 'half', 'hold', 'undo'] as const),
  ...(['pause', 'restart', 'screenshot', 'quit'] as const),
] as const;
export type Action = (typeof ACTIONS)[number];

export const MEANINGS: Readonly<Record<Action, string>> = {
  left: 'left',
  right: 'right',
  down: 'soft drop',
  drop: 'hard drop',
  cw: 'turn right',
  ccw: 'turn left',
  half: 'half turn',
  hold: 'hold',
  undo: 'undo',
  pause: 'pause',
  restart: 'restart',
  screenshot: 'screenshot',
  quit: 'quit',
};

/** Each action's keys, the one to show first. No key has two actions. */
export type KeyMap = Readonly<Record<Action, readonly string[]>>;

const MAX_KEYS_PER_ACTION = 8;

const ARROWS: KeyMap = {
  left: ['left', 'h'],
  right: ['right', 'l'],
  down: ['down', 'j'],
  drop: ['space'],
  cw: ['up', 'x', 'k'],
  // A German keyboard has Y in the place of Z, and a French one has W.
  ccw: ['z', 'y', 'w'],
  half: ['a'],
  hold: ['c'],
  undo: ['u'],
  pause: ['enter', 'escape', 'p', 'backspace'],
  restart: ['r'],
  screenshot: ['s'],
  quit: ['q'],
};

export const PRESETS = {
  arrows: ARROWS,
  wasd: {
    ...ARROWS,
    left: ['a', 'left'],
    right: ['d', 'right'],
    down: ['s', 'down'],
    cw: ['w', 'k', 'up'],
    ccw: ['j'],
    half: ['l'],
    hold: ['c', 'i'],
    screenshot: ['o'],
  },
  vim: {
    ...ARROWS,
    left: ['h', 'left'],
    right: ['l', 'right'],
    down: ['j', 'down'],
    cw: ['k', 'f', 'x', 'up'],
    ccw: ['d', 'z'],
    half: ['s'],
    hold: ['a', 'c'],
    screenshot: ['o'],
  },
} as const satisfies Record<string, KeyMap>;

export const DEFAULT_KEYS: KeyMap = PRESETS.arrows;

/** The name of the preset that has just these keys, if any has. */
export function presetOf(keys: KeyMap): keyof typeof PRESETS | undefined {
  const names = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
  return names.find((name) =>
    ACTIONS.every((action) => PRESETS[name][action].join() === keys[action].join()),
  );
}

export function actionOf(keys: KeyMap, key: string): Action | undefined {
  return ACTIONS.find((action) => keys[action].includes(key));
}

/** Gives an action these keys and no others, taking each from the action that had it. */
export function withKeys(keys: KeyMap, action: Action, chosen: readonly string[]): KeyMap {
  if (action !== 'pause' && chosen.includes('escape')) {
    throw new Error('Esc always pauses and goes back, so it cannot be given to another action');
  }
  const given = [...new Set(action === 'pause' ? [...chosen, 'escape'] : chosen)];
  if (given.length > MAX_KEYS_PER_ACTION) {
    throw new Error(`an action has ${MAX_KEYS_PER_ACTION} keys at most`);
  }
  const changed = { ...keys };
  for (const other of ACTIONS) changed[other] = keys[other].filter((key) => !given.includes(key));
  return { ...changed, [action]: given };
}

/** Gives an action one key. Another action whose first key that was gets this one's in exchange. */
export function withSwap(keys: KeyMap, action: Action, key: string): KeyMap {
  const loser = ACTIONS.find((other) => other !== action && keys[other][0] === key);
  const changed = withKeys(keys, action, [key]);
  const freed = keys[action].find((old) => old !== 'escape');
  return loser && freed ? withKeys(changed, loser, [freed, ...changed[loser]]) : changed;
}
