import { runInNewContext } from 'node:vm';
import { ACTION_TURN_HALF } from '../../assembly/interface.js';
import { buttonsIn } from '../emulator/board/wirings.js';
import { faultScreenIn } from '../emulator/fault-screen.js';
import type { EmulatedPico } from '../emulator/pico.js';
import type { Art } from '../module/art.js';
import { Picomino } from '../module/picomino.js';
import { moduleInFlash } from '../pico/cart.js';
import { CellRecogniser } from '../terminal/view/recogniser.js';
import { buttonsOf } from '../play/buttons.js';
import type { KeyMap } from '../play/key-map.js';
import { boardLegend } from '../play/legends.js';
import type { Playable } from '../play/playable.js';
import type { Legend, Picture } from '../play/screen.js';

/** Emulated time that each change of the buttons lasts: more than the firmware's debouncing. */
const EDGE_MS = 12;
/** Bounds the lag when keys repeat faster than that. */
const MAX_WAITING_EDGES = 64;
/** A board of few buttons needs long presses and pairs, which most terminals cannot report. */
const KEEP_NEXT_DOWN = ACTION_TURN_HALF;
const KEPT_MS = 800;
const FRAME_MS = 16;
/** Where the emulator cannot keep up, it runs slow and still answers the keyboard. */
const MAX_WORK_MS = 40;
const LONGEST_BOOT_MS = 2000;

/** The art of the module in flash; none, if there is no module that runs. */
function artIn(pico: EmulatedPico): Art {
  const read = (): Art => new Picomino(moduleInFlash(pico.flash.bytes)).art;
  try {
    // Only a time limit gets us out of a module that hangs.
    return runInNewContext('read()', { read }, { timeout: LONGEST_BOOT_MS }) as Art;
  } catch {
    return { glyphs: [], inks: [] };
  }
}

/** Real firmware, played through its pins and seen through its panel. */
export class PlayablePico implements Playable {
  readonly isInPlay = false;
  readonly canTakeKey = true;
  readonly keyRequest = 0;
  deadlineMs = 0;

  private readonly recogniser: CellRecogniser;
  private edges: number[] = [];
  private nextEdgeMs = 0;
  private lastMs = 0;
  private held = 0;
  private keepsNext = false;
  private kept = { buttons: 0, untilMs: 0 };

  /** `everyMs` is called at each emulated millisecond. */
  constructor(
    readonly pico: EmulatedPico,
    private readonly everyMs: () => void = () => undefined,
  ) {
    this.recogniser = new CellRecogniser(artIn(pico));
  }

  /** A fault screen's words are printed on leaving, where any view and any window can show them. */
  get isFinished(): boolean {
    return faultScreenIn(this.pico.serial) !== undefined;
  }

  describeHost(): void {
    // The firmware tells the module about the board.
  }

  legend(keys: KeyMap): Legend {
    return boardLegend(keys, buttonsIn(this.pico.wiring));
  }

  advance(nowMs: number): void {
    const endMs = this.pico.nowMs + nowMs - this.lastMs;
    const giveUpAt = performance.now() + MAX_WORK_MS;
    while (this.pico.nowMs < endMs && performance.now() < giveUpAt) {
      this.applyEdge();
      this.everyMs();
      this.pico.run(1);
    }
    this.lastMs = nowMs;
    this.deadlineMs = nowMs + FRAME_MS;
  }

  hold(bits: number): void {
    // The last edge is always kept, so that no button stays down.
    this.edges = [...this.edges.slice(0, MAX_WAITING_EDGES), bits];
    this.applyEdge();
  }

  click(): void {
    // The panel has no touch screen.
  }

  restart(): void {
    this.pico.powerOn();
  }

  pause(): void {
    // A board knows nothing of the window around it.
  }

  picture(): Picture {
    const { pico, recogniser } = this;
    const lit = (pixels: Uint16Array): Uint16Array =>
      pico.backlight > 0 ? pixels : pixels.fill(0);
    return {
      art: recogniser.art,
      cells: () => recogniser.cellsOf(lit(pico.pixels())),
      pixels: () => lit(pico.panel.image().pixels),
    };
  }

  flush(): Promise<void> {
    return Promise.resolve();
  }

  private applyEdge(): void {
    const { nowMs } = this.pico;
    const bits = nowMs >= this.nextEdgeMs ? this.edges.shift() : undefined;
    if (bits !== undefined) {
      this.held = buttonsOf(bits);
      this.nextEdgeMs = nowMs + EDGE_MS;
      this.keepsNext ||= (bits & KEEP_NEXT_DOWN) !== 0;
    }
    if (this.keepsNext && this.held !== 0) {
      this.kept = { buttons: this.held, untilMs: nowMs + KEPT_MS };
      this.keepsNext = false;
    }
    this.pico.setButtons(this.held | (nowMs < this.kept.untilMs ? this.kept.buttons : 0));
  }
}
