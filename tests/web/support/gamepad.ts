import type { Tab } from './tab.js';

const FRAME_MS = 16;

/** By number in the standard layout. */
export const [SOUTH, EAST, SELECT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 8, 9, 12, 13, 14, 15];

interface PadState {
  down?: number[];
  axes?: number[];
  buttonCount?: number;
  index?: number;
  mapping?: string;
  isGone?: boolean;
}

/** The frame that reads it is given at once, so that no timer of the game comes first. Null unplugs it. */
export async function setPad(tab: Tab, state: PadState | null, bits?: number) {
  await tab.page.evaluate(
    (state) => {
      const { index = 1, mapping = 'standard', axes = [0, 0], buttonCount = 17, down } = state;
      const buttons = Array.from({ length: buttonCount }, (_, at) => ({
        pressed: !!down?.includes(at),
      }));
      const pads = (window.pads ??= [null, null, null, null]);
      const isNew = !pads[index];
      const timestamp = performance.now();
      pads[index] = state.isGone
        ? null
        : { index, mapping, axes, buttons, timestamp, connected: true };
      navigator.getGamepads = () => pads;
      window.requestAnimationFrame = (task) => ((window.nextFrame = task), 1);
      if (isNew) dispatchEvent(new Event('gamepadconnected'));
      const frame = window.nextFrame;
      window.nextFrame = undefined;
      frame(timestamp);
    },
    state ?? { isGone: true },
  );
  if (bits !== undefined) tab.hold(bits);
  await tab.wait(2 * FRAME_MS);
  if (bits !== undefined) await tab.expectTwin(JSON.stringify(state));
}

export async function tapPad(tab: Tab, button: number, index = 1) {
  await setPad(tab, { down: [button], index });
  await setPad(tab, { index });
}
