import type { Input } from '../play/input.js';
import { timeStamp } from '../play/time-stamp.js';
import { HeldControls } from './controls.js';
import { download } from './dom.js';
import { LegendList } from './legend.js';
import type { Naming } from './naming.js';
import type { PageClock } from './page-clock.js';
import { Screen } from './screen.js';
import { Session, type SessionParts } from './session.js';

export interface SideParts extends Omit<SessionParts, 'screen' | 'onScreenshot'> {
  readonly clock: PageClock;
  /** It holds the canvas. */
  readonly stage: HTMLElement;
  readonly legend: HTMLElement;
}

/** What one player has of the page: a module, its picture, the list beside it, and their controls. */
export class Side {
  readonly screen: Screen;
  readonly session: Session;
  readonly naming: Naming;
  readonly controls: HeldControls;

  private readonly clock: PageClock;

  constructor(parts: SideParts) {
    const screen = (this.screen = new Screen(parts.stage));
    const legend = new LegendList(parts.legend, parts.naming);
    this.naming = parts.naming;
    this.clock = parts.clock;
    this.session = new Session({
      ...parts,
      screen: {
        showsPicture: true,
        isBehind: false,
        hasKeyReleases: true,
        draw: (picture, captions) => {
          screen.draw(picture.cells(), picture.art);
          legend.show(captions.legend, this.session.meaning === 'buttons');
          // The browser paces the frames, so the loop need not.
          return false;
        },
      },
      onScreenshot() {
        void screen.png().then((png) => download(`picomino-${timeStamp(Date.now())}.png`, png));
      },
    });
    this.controls = new HeldControls({
      meaning: () => this.session.meaning,
      press: (device) => this.naming.use(device),
      hold: (bits, atMs) => this.give({ type: 'buttons', bits }, atMs),
    });
    screen.canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.give({ type: 'click', cell: screen.cellUnder(event) }, event.timeStamp);
    });
  }

  /** `atMs` is on the clock of `performance.now()`. */
  give(input: Input, atMs: number): void {
    this.session.give({ ...input, steadyMs: this.clock.steadyMsAt(atMs) });
  }
}
