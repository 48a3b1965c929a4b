// Plays a module as a player might, through its interface alone, so that its functions can be ranked.
import * as abi from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';

const DEMO_UPDATES = 1500;
const PRESSES_IN_PLAY = 250;
const PRESSES_ANYWHERE = 1500;
const PRESS_MS = 40;
const PLAY_BUTTONS = [
  ...[abi.BUTTON_LEFT, abi.BUTTON_RIGHT, abi.BUTTON_DOWN, abi.BUTTON_UP],
  ...[abi.BUTTON_PRESS, abi.BUTTON_B, abi.BUTTON_X, abi.BUTTON_Y],
];
const PLAY_SCENES = [abi.SCENE_PLAY, abi.SCENE_DEMO, abi.SCENE_COUNTDOWN];

/** `afterUpdate` is told whether the calls since it last heard were made in play. */
export function rehearse(game: Picomino, afterUpdate: (wasInPlay: boolean) => void): void {
  const isInPlay = (): boolean => PLAY_SCENES.includes(game.port(abi.PORT_SCENE));
  const update = (nowMs: number, held: number): void => {
    const wasInPlay = isInPlay();
    game.update(nowMs, held);
    afterUpdate(wasInPlay && isInPlay());
  };
  let random = 1;
  const pressOneOf = (buttons: readonly number[]): void => {
    random = (random * 48271) % 0x7fffffff;
    // Now and then a button is kept down long enough to repeat.
    const endMs = game.nowMs + (random % 11 === 0 ? 10 : 1) * PRESS_MS;
    while (game.deadlineMs < endMs) update(Math.max(game.deadlineMs, game.nowMs + 1), game.held);
    update(endMs, game.held === 0 ? (buttons[random % buttons.length] ?? 0) : 0);
  };
  const begin = (mode: string, demo: boolean): boolean => {
    try {
      game.start({ mode, seed: 1, demo });
    } catch (error) {
      // Some modes, such as a puzzle, cannot start from a request that says so little.
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return false;
    }
    // A restart draws a new game in the midst of play.
    afterUpdate(!demo);
    return true;
  };

  afterUpdate(false);
  for (const { name } of game.modes) {
    if (begin(name, true)) {
      for (let left = DEMO_UPDATES; left > 0 && isInPlay() && game.deadlineMs < Infinity; left--) {
        update(game.deadlineMs, 0);
      }
    }
    if (begin(name, false)) {
      for (let left = PRESSES_IN_PLAY; left > 0 && isInPlay(); left--) pressOneOf(PLAY_BUTTONS);
    }
  }
  for (let left = PRESSES_ANYWHERE; left > 0; left--) pressOneOf([...PLAY_BUTTONS, abi.BUTTON_A]);
}
