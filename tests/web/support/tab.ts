import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import * as abi from '../../../assembly/interface.js';
import { readModule } from '../../../host-sim/cli/package-files.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import { expandScreen, screenText, toRgb } from '../../../host-sim/module/picture.js';
import type { StartRequest } from '../../../host-sim/module/records.js';
import { bootAwake } from '../../../host-sim/play/boot.js';
import { ALL_BUTTONS } from '../../../host-sim/play/buttons.js';
import { keyNamesOf } from '../../../host-sim/play/controls.js';
import { DEFAULT_KEYS } from '../../../host-sim/play/key-map.js';
import { CellRecogniser } from '../../../host-sim/terminal/view/recogniser.js';
import { type Device, Naming } from '../../../host-sim/web/naming.js';
import { PAGE, eventually } from './browser.js';

export const MODULE = new WebAssembly.Module(readModule());
/** Longer than any countdown, and than the time for which the results ignore a press. */
export const SETTLE_MS = 2500;
const HOST = {
  flags:
    abi.HOST_HAS_VOICES |
    abi.HOST_LACKS_BACKLIGHT |
    abi.HOST_IS_FAST |
    abi.HOST_CHANGES_KEYS |
    abi.HOST_KEEPS_REPLAYS,
  missingButtons: ALL_BUTTONS,
  keyNames: keyNamesOf(DEFAULT_KEYS),
};

let recogniser: CellRecogniser | undefined;

/** The game in Node, booted as the page boots it, to be given the same inputs. */
export function newTwin(request?: StartRequest, wasm = MODULE) {
  const twin = bootAwake(wasm, { host: HOST, entropy: 0 });
  if (request) twin.start(request);
  return twin;
}

/** From now on, time in the profile's pages passes only by `Tab.wait`. */
export async function stopClock(profile: BrowserContext) {
  await profile.clock.install({ time: '2030-01-01T00:00:00Z' });
  await profile.clock.pauseAt('2030-01-01T01:00:00Z');
  await profile.addInitScript(() => (Math.random = () => 0));
}

/** The game's page, seen only as its user can see it: by its pixels, its words and its files. */
export class Tab {
  constructor(
    readonly page: Page,
    public twin?: Picomino,
  ) {}

  static async open(profile: BrowserContext, hash = '', twin?: Picomino, url = PAGE) {
    const tab = new Tab(await profile.newPage(), twin);
    await tab.page.goto(url + hash);
    await tab.ready();
    return tab;
  }

  /** A tab and its twin in a game of zen, in which nothing falls by itself. */
  static async inZen(profile: BrowserContext, device: Device = 'keyboard') {
    await stopClock(profile);
    const tab = await Tab.open(profile, '#mode=zen&seed=7', newTwin({ mode: 'zen', seed: 7 }));
    tab.use(device);
    await tab.wait(SETTLE_MS);
    await tab.expectTwin();
    return tab;
  }

  async ready() {
    await eventually(async () => assert.ok(await this.meaning(), 'the game has not started'));
  }

  /** What the on-screen buttons are labelled for: "play", "menu" or "buttons". */
  meaning() {
    return this.page.evaluate(() => document.documentElement.dataset.meaning);
  }

  async wait(ms: number) {
    await this.page.clock.runFor(ms);
    this.twin?.update(this.twin.nowMs + ms);
  }

  /** Presses keys one after another, each for 30 ms and with 70 ms after it. */
  async type(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.down(key);
      await this.wait(30);
      await this.page.keyboard.up(key);
      await this.wait(70);
    }
  }

  /** From play, to the Controls page's line for the hard drop. */
  async openControls() {
    await this.type('Escape');
    await this.choose('SETTINGS', 'CONTROLS');
    await this.moveTo('HARDDROP');
  }

  /** As the list beside the picture has it. */
  keyFor(meaning: string, list = '#keys') {
    return this.page.locator(`${list} div`, { hasText: meaning }).locator('dd').innerText();
  }

  paste(text: string) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  }

  /** Taps one of the on-screen buttons. */
  async tap(control: string) {
    const box = (await this.page.locator(`[data-control=${control}]`).boundingBox())!;
    await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Changes what follows the # of the address. */
  async follow(link: string) {
    await this.page.evaluate((hash) => (location.hash = hash), link);
  }

  /** Tells the twin, as the page tells its module, what the player has in hand now. */
  use(device: Device) {
    this.twin!.describeHost(new Naming(device).rename(HOST));
  }

  /** Gives the twin what the page should have made of its last input. */
  hold(bits: number) {
    this.twin!.update(this.twin!.nowMs, bits);
  }

  /** The panel's own pixels, however large the canvas is drawn. */
  async pixels(id = 'screen') {
    const base64 = await this.page.evaluate((id) => {
      const context = new OffscreenCanvas(240, 240).getContext('2d')!;
      context.imageSmoothingEnabled = false;
      context.drawImage(document.getElementById(id) as HTMLCanvasElement, 0, 0, 240, 240);
      const { data } = context.getImageData(0, 0, 240, 240);
      let text = '';
      for (let at = 0; at < data.length; at += 4096) {
        text += String.fromCharCode.apply(null, data.subarray(at, at + 4096));
      }
      return btoa(text);
    }, id);
    return Buffer.from(base64, 'base64');
  }

  /** The picture read back as text, with no spaces. */
  async words(id = 'screen') {
    const rgba = await this.pixels(id);
    const colours = Uint16Array.from({ length: rgba.length / 4 }, (_, at) => {
      const [red, green, blue] = rgba.subarray(4 * at, 4 * at + 3);
      return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
    });
    recogniser ??= new CellRecogniser(newTwin().art);
    return screenText(recogniser.cellsOf(colours), recogniser.art).join('\n').replaceAll(' ', '');
  }

  async sees(words: RegExp, id = 'screen') {
    await eventually(async () => assert.match(await this.words(id), words));
  }

  /** Goes down each menu to the item of that label, and chooses it. */
  async choose(...labels: string[]) {
    for (const label of labels) {
      await this.moveTo(label);
      await this.type('Enter');
    }
  }

  async moveTo(label: string) {
    for (let moves = 0; !(await this.words()).includes(`►${label}`); moves++) {
      assert.ok(moves < 16, `there is no ${label} in\n${await this.words()}`);
      await this.page.keyboard.press('ArrowDown');
    }
  }

  async expectTwin(what = 'the canvas') {
    const { screen, art } = this.twin!;
    const colours = expandScreen(screen, art);
    const rgba = Buffer.alloc(4 * colours.length, 255);
    colours.forEach((colour, at) => rgba.set(toRgb(colour), 4 * at));
    const isSame = (await this.pixels()).equals(rgba);
    assert.ok(isSame, `${what} is not Node's:\n${screenText(screen, art).join('\n')}`);
  }

  messages() {
    return this.page.locator('#messages p').allTextContents();
  }

  expectMessage(pattern: RegExp) {
    return eventually(async () => assert.match((await this.messages()).at(-1) ?? '', pattern));
  }

  blur() {
    return this.page.evaluate(() => dispatchEvent(new Event('blur')));
  }

  /** The game that the stored save boots into. */
  async stored() {
    const entry = await this.page.evaluate(() => localStorage.getItem('picomino/save.bin'));
    assert.ok(entry, 'no save is stored');
    return new Picomino(MODULE, { save: Buffer.from(entry, 'base64') });
  }

  /** Presses one of the buttons in Files. */
  async download(button: RegExp) {
    const { page } = this;
    await page.getByRole('button', { name: 'Files' }).click();
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: button }).first().click();
    const download = await downloading;
    await page.getByRole('button', { name: 'Close' }).click();
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  drop(name: string, contents: Uint8Array | string) {
    return this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
        const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector('canvas')!.dispatchEvent(event);
      },
      [name, Buffer.from(contents).toString('base64')],
    );
  }

  /** Drops pieces until the game is lost. */
  async topOut() {
    while ((await this.meaning()) === 'play') {
      await this.page.keyboard.press('Space');
      await this.wait(60);
    }
  }
}
