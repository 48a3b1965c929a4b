import { type Control, type HeldControls, doesAnything } from './controls.js';
import type { Side } from './side.js';

/** A finger that slips must not drop a piece, take one back or stop the game, so these need a touch of their own. */
const NOT_BY_SLIDING: readonly Control[] = ['up', 'pause', 'undo'];

const BUTTONS = '[data-control]';

export function isHandheld(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** A phone has no room for the list of keys, so it keeps its buttons whatever is in hand. */
const PHONE = '(pointer: coarse) and ((max-width: 32rem) or (max-height: 32rem))';

/** Shows the on-screen buttons while they are in hand, each with what it does now. */
export function dressPads({ naming, session }: Side): void {
  const { classList, dataset } = document.documentElement;
  const { meaning } = session;
  if (dataset.meaning !== meaning) dataset.meaning = meaning;
  const isShown = naming.device === 'touch' || matchMedia(PHONE).matches;
  if (!classList.toggle('is-touch', isShown)) return;
  const uselessActions = meaning === 'buttons' ? 0 : session.game.uselessActions();
  for (const button of document.querySelectorAll<HTMLElement>(BUTTONS)) {
    const control = controlOf(button);
    button.classList.toggle(
      'is-useless',
      !control || !doesAnything(control, meaning, uselessActions),
    );
  }
}

function controlOf(button: HTMLElement | null): Control | undefined {
  return button?.dataset.control as Control | undefined;
}

function buttonAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(BUTTONS) : null;
}

/** The on-screen buttons. Each finger that came down on one holds whichever it is over now. */
export class TouchPad {
  private readonly fingers = new Map<number, HTMLElement | null>();

  constructor(private readonly controls: HeldControls) {
    // The page allows no pinch, but a browser may zoom by other means, and the way back must be open.
    visualViewport?.addEventListener('resize', () =>
      document.documentElement.classList.toggle('is-zoomed', (visualViewport?.scale ?? 1) > 1),
    );
    addEventListener('pointerdown', (event) => {
      const button = buttonAt(event.target);
      if (button && event.button === 0) this.put(event.pointerId, button, event.timeStamp);
    });
    addEventListener('pointermove', (event) => this.slide(event));
    addEventListener('pointerup', (event) => this.lift(event.pointerId, event.timeStamp));
    addEventListener('pointercancel', (event) => this.lift(event.pointerId, event.timeStamp));

    for (const button of document.querySelectorAll<HTMLElement>(BUTTONS)) {
      // Safari magnifies and selects on a long or double touch, whatever the style sheet says.
      button.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
      button.addEventListener('contextmenu', (event) => event.preventDefault());
      // A keyboard or a screen reader gives a click with no press before it.
      button.addEventListener('click', ({ detail, timeStamp }) => {
        if (detail !== 0) return;
        controls.set('touch', 'click', controlOf(button), timeStamp);
        controls.set('touch', 'click', undefined, timeStamp);
      });
    }
  }

  /** A finger that is still down does nothing more until it has been lifted. */
  releaseAll(atMs: number): void {
    for (const finger of this.fingers.keys()) this.lift(finger, atMs);
  }

  private slide({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (!this.fingers.has(pointerId)) return;
    const button = buttonAt(document.elementFromPoint(clientX, clientY));
    if (button === this.fingers.get(pointerId)) return;
    const isBarred = NOT_BY_SLIDING.some((control) => control === controlOf(button));
    this.put(pointerId, isBarred ? null : button, timeStamp);
  }

  private lift(finger: number, atMs: number): void {
    this.put(finger, null, atMs);
    this.fingers.delete(finger);
  }

  private put(finger: number, button: HTMLElement | null, atMs: number): void {
    this.fingers.get(finger)?.classList.remove('is-down');
    this.fingers.set(finger, button);
    for (const each of this.fingers.values()) each?.classList.add('is-down');
    this.controls.set('touch', `finger ${finger}`, controlOf(button), atMs);
  }
}
