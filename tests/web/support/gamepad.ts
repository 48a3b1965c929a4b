import type { Tab } from './tab.js';

const FRAME_MS = 16;

/** By number in the standard layout. */
export const [SOUTH, EAST, SELECT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 8, 9, 12, 13, 14, 15];

interface PadState {
  down?: number[];
  axes?: number[];
  buttonCount?: number;
}

/** The frame that reads it is given at once, so that no timer of the game comes first. Null unplugs it. */
export async function setPad(tab: Tab, state: PadState | null, bits?: number) {
  await tab.page.evaluate((state) => {
    const pad = state && {
      index: 1,
      connected: true,
      timestamp: performance.now(),
      axes: state.axes ?? [0, 0],
      buttons: Array.from({ length: state.buttonCount ?? 17 }, (_, at) => ({
        pressed: !!state.down?.includes(at),
      })),
    };
    window.requestAnimationFrame = (task) => ((window.nextFrame = task), 1);
    const isNew = !navigator.getGamepads()[1];
    navigator.getGamepads = () => [null, pad];
    if (isNew || !pad) dispatchEvent(new Event(pad ? 'gamepadconnected' : 'gamepaddisconnected'));
    const frame = window.nextFrame;
    window.nextFrame = undefined;
    frame(performance.now());
  }, state);
  if (bits !== undefined) tab.hold(bits);
  await tab.wait(2 * FRAME_MS);
  if (bits !== undefined) await tab.expectTwin(JSON.stringify(state));
}
