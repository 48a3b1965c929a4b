// Sends presses and clicks to the scene.
import { ACTION_IS_REPEAT } from '../interface';
import { host } from '../memory/host';
import { activity } from '../session/activity';
import { goHome } from '../session/flow';
import { stage } from '../ui/stage';
import { attend } from './idle';
import { Call, callScene } from './scenes';

/** Any press or click ends the title's demo, or else puts a menu's notice away. */
function pass(what: Call, argument: i32): void {
  if (activity.facts.isForShow) return goHome();
  if (stage.notice != 0 && !(stage.isMoving && activity.isLive)) stage.warn(0);
  callScene(what, argument);
}

export function setHeld(held: i32): void {
  if (held == host.held) return;
  const pressed = held & ~host.held & ~ACTION_IS_REPEAT;
  host.held = held;
  if (pressed == 0) return callScene(Call.Release, 0);
  // The press that wakes the panel does nothing else.
  if (!attend()) pass(Call.Press, pressed);
}

export function click(place: i32): void {
  pass(Call.Click, place);
}
