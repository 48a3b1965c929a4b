import assert from 'node:assert/strict';
import * as abi from '../../../assembly/interface.js';
import { FLASH_START } from '../../../host-sim/emulator/chip/memory-map.js';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import { PANEL_SIZE } from '../../../host-sim/emulator/board/panel.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import { expandScreen, screenText } from '../../../host-sim/module/picture.js';
import { Firmware, argumentsOf, moduleIn } from './firmware.js';

/** Edges come mid-way through a millisecond, so that both hosts stamp them with the same one. */
const MID_MS = 0.5;
/** The first start of a large cart translates it to flash. */
const LONGEST_START_MS = 5000;
/** Longer than the slowest erase. */
const LONGEST_BUSY_MS = 600;
const LONGEST_MENU = 16;

/**
 * An emulated Pico and the same module in Node, given the same buttons at the same times.
 * Node is told nothing but the entropy and the save that the firmware boots its module with, and
 * what the board has.
 */
export class Twins {
  readonly node: Picomino;
  private readonly powerOnMs: number;
  private memoryAt = -1;

  /** Switches the Pico on, and runs it until it shows a picture. */
  constructor(
    readonly pico: EmulatedPico = Firmware.of().flash(),
    readonly firmware: Firmware = Firmware.of(),
    onPowerOn: () => void = () => undefined,
    host = firmware.host,
  ) {
    pico.setButtons(0);
    pico.powerOn();
    onPowerOn();
    this.powerOnMs = pico.nowMs;
    const { processor } = pico.machine;
    let node: Picomino | undefined;
    processor.breakAt(firmware.addressOf('game_boot'), () => {
      const [entropy, saveAt = 0, length = 0] = argumentsOf(pico);
      const offset = saveAt - FLASH_START;
      const save = saveAt === 0 ? undefined : pico.flash.bytes.slice(offset, offset + length);
      node = new Picomino(moduleIn(pico), { entropy, save, host, ownTape: true });
    });
    const isLit = pico.runUntil(() => !!node && pico.panel.lit, LONGEST_START_MS);
    assert.ok(node && isLit, `no game came up: ${pico.serial} ${JSON.stringify(pico.faults)}`);
    this.node = node;
    this.node.update(Math.floor(this.nowMs));
  }

  /** Since power-on. */
  get nowMs(): number {
    return this.pico.nowMs - this.powerOnMs;
  }

  get scene(): number {
    return this.node.port(abi.PORT_SCENE);
  }

  /** What Node's screen says. */
  get text(): string {
    return screenText(this.node.screen, this.node.art).join('\n');
  }

  /** A live view of the module's memory under wasm3, which is found by the glyphs in it. */
  get picoMemory(): Buffer {
    const ram = Buffer.from(this.pico.machine.chip.sram.buffer);
    const glyphs = this.node.port(abi.PORT_GLYPHS);
    if (this.memoryAt < 0) {
      const art = this.node.memory.subarray(glyphs, glyphs + abi.GLYPH_COUNT * abi.GLYPH_BYTES);
      this.memoryAt = ram.lastIndexOf(art) - glyphs;
      assert.ok(this.memoryAt >= 0, "the module's memory is not in the Pico's RAM");
    }
    return ram.subarray(this.memoryAt, this.memoryAt + this.node.port(abi.PORT_MEMORY_END));
  }

  runTo(ms: number): void {
    assert.ok(ms >= this.nowMs - 1e-6, `it is too late for ${ms} ms, at ${this.nowMs}`);
    this.pico.run(ms - this.nowMs);
    this.node.update(Math.floor(ms));
  }

  wait(ms: number): void {
    this.runTo(Math.floor(this.nowMs) + ms + MID_MS);
  }

  waitForScene(scene: number, timeoutMs = 5000): void {
    for (let ms = 0; this.scene !== scene; ms++) {
      assert.ok(ms < timeoutMs, `the scene stayed ${this.scene}, and never became ${scene}`);
      this.wait(1);
    }
  }

  /** Holds just these BUTTON_ bits from now on. */
  hold(buttons: number): void {
    this.pico.setButtons(buttons);
    this.node.update(Math.floor(this.nowMs), buttons);
  }

  tap(buttons: number, ms = 30): void {
    this.wait(1);
    this.hold(buttons);
    this.wait(ms);
    this.hold(0);
    this.wait(ms);
  }

  /** Whether Node's screen has these words, in either case and however they are spaced. */
  shows(words: string): boolean {
    const closeUp = (text: string): string => text.replaceAll(' ', '').toUpperCase();
    return closeUp(this.text).includes(closeUp(words));
  }

  /** Moves the cursor down to a menu's item, and presses a button there. */
  choose(label: string, button: number = abi.BUTTON_A): void {
    for (let moves = 0; !this.shows(`►${label}`); moves++) {
      assert.ok(moves < LONGEST_MENU, `there is no ${label} to choose in:\n${this.text}`);
      this.tap(abi.BUTTON_DOWN);
    }
    this.tap(button);
  }

  /** Waits until the Pico has nothing left to compute, send or store. */
  settle(): void {
    const { pico } = this;
    for (let ms = 0; ms < LONGEST_BUSY_MS; ms++) {
      this.wait(1);
      if (pico.machine.processor.activity === 'wfi' && !pico.machine.wire.busy) return;
    }
    assert.fail(`the Pico stayed busy: ${JSON.stringify(pico.faults)}`);
  }

  /** Asserts that there has been no fault, and that all 240x240 pixels are Node's. */
  assertSamePicture(checkpoint: string): void {
    this.settle();
    assert.deepEqual(this.pico.faults, [], checkpoint);
    const shown = this.pico.pixels();
    const wrong = expandScreen(this.node.screen, this.node.art).findIndex(
      (pixel, index) => pixel !== shown[index],
    );
    const place = `${wrong % PANEL_SIZE}, ${Math.floor(wrong / PANEL_SIZE)}`;
    assert.equal(wrong, -1, `${checkpoint}: the panel differs from Node at pixel ${place}`);
  }
}
