// Plays a module as a player might, through its interface alone, so that its functions can be ranked.
import * as abi from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';

const DEMO_UPDATES = 1500;
const PRESSES_IN_PLAY = 250;
const WALKS = 300;
const STEPS_IN_WALK = 10;
const PRESSES_AFTER_WALK = 40;
const DUEL_MS = 12_000;
const PRESS_MS = 40;
const PLAY_BUTTONS = [
  ...[abi.BUTTON_LEFT, abi.BUTTON_RIGHT, abi.BUTTON_DOWN, abi.BUTTON_UP],
  ...[abi.BUTTON_PRESS, abi.BUTTON_B, abi.BUTTON_X, abi.BUTTON_Y],
];
/** These lead deeper into the menus, and seldom back. */
const WALKING_BUTTONS = [
  ...[abi.BUTTON_DOWN, abi.BUTTON_DOWN, abi.BUTTON_DOWN, abi.BUTTON_A, abi.BUTTON_A],
  ...[abi.BUTTON_UP, abi.BUTTON_LEFT, abi.BUTTON_RIGHT],
];
const PLAY_SCENES = [abi.SCENE_PLAY, abi.SCENE_DEMO, abi.SCENE_COUNTDOWN];

/** `afterUpdate` is told whether the calls since it last heard were made in play. */
export function rehearse(
  game: Picomino,
  afterUpdate: (wasInPlay: boolean) => void,
  walks = WALKS,
): void {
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
  const title = game.memory.slice(0, game.port(abi.PORT_MEMORY_END));
  const { nowMs, deadlineMs, held } = game;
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
  for (let walk = 0; walk < walks; walk++) {
    game.memory.set(title);
    Object.assign(game, { nowMs, deadlineMs, held });
    // A press and a release for each step.
    for (let left = 2 * STEPS_IN_WALK; left > 0 && !isInPlay(); left--) pressOneOf(WALKING_BUTTONS);
    while (game.port(abi.PORT_SCENE) === abi.SCENE_COUNTDOWN) pressOneOf(PLAY_BUTTONS);
    const buttons = walk % 2 ? PLAY_BUTTONS : [...PLAY_BUTTONS, abi.BUTTON_A];
    for (let left = PRESSES_AFTER_WALK; left > 0; left--) pressOneOf(buttons);
  }
}

/** A few seconds against another module, by bots, if the module plays duels. */
export function rehearseDuel(
  game: Picomino,
  rival: Picomino,
  afterUpdate: (wasInPlay: boolean) => void,
): void {
  if (!game.cable.playsDuels) return;
  rival.update(game.nowMs);
  for (const side of [game, rival]) side.command(abi.COMMAND_OPEN_LOBBY, abi.GRADE_COUNT);
  for (const endMs = game.nowMs + DUEL_MS; game.nowMs < endMs;) {
    const wasInPlay = game.port(abi.PORT_SCENE) === abi.SCENE_DEMO;
    const nowMs = Math.min(game.deadlineMs, rival.deadlineMs, endMs);
    for (const side of [game, rival]) side.update(nowMs);
    game.cable.receive(rival.cable.take());
    rival.cable.receive(game.cable.take());
    afterUpdate(wasInPlay);
  }
  game.command(abi.COMMAND_LEAVE_DUEL);
}
