// Sends presses and clicks to the scene.
import { ACTION_IS_REPEAT } from '../interface';
import { attend } from '../app/idle';
import { Call, callScene } from '../scenes/director';
import { host } from '../state/host';
import { Motion, stage } from '../state/stage';

/** Any press puts a menu's notice away. */
function takeNoticeAway(): void {
  if (stage.notice != 0 && stage.motion != Motion.Live) stage.warn(0);
}

export function setHeld(held: i32): void {
  const pressed = held & ~host.held & ~ACTION_IS_REPEAT;
  host.held = held;
  if (pressed == 0) return callScene(Call.Release, 0);
  // The press that wakes the panel does nothing else.
  if (attend()) return;
  takeNoticeAway();
  callScene(Call.Press, pressed);
}

export function click(place: i32): void {
  takeNoticeAway();
  callScene(Call.Click, place);
}
