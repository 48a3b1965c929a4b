// Sends presses and clicks to the scene.
import { ACTION_IS_REPEAT } from '../interface';
import { attend } from '../app/idle';
import { goHome } from '../app/session';
import { Call, callScene } from '../scenes/director';
import { host } from '../state/host';
import { Purpose, session } from '../state/session';
import { Motion, stage } from '../state/stage';

/** Any press or click ends the title's demo, or else puts a menu's notice away. */
function pass(what: Call, argument: i32): void {
  if (session.purpose == Purpose.Attract) return goHome();
  if (stage.notice != 0 && stage.motion != Motion.Live) stage.warn(0);
  callScene(what, argument);
}

export function setHeld(held: i32): void {
  const pressed = held & ~host.held & ~ACTION_IS_REPEAT;
  host.held = held;
  if (pressed == 0) return callScene(Call.Release, 0);
  // The press that wakes the panel does nothing else.
  if (!attend()) pass(Call.Press, pressed);
}

export function click(place: i32): void {
  pass(Call.Click, place);
}
