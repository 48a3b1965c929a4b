import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { SCENE_TITLE } from '../../assembly/interface.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { STOCK_BOARDS, uf2Name } from '../../host-sim/pico/stock-boards.js';
import { Twins } from '../emulated/support/twins.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { PAGE, PHONE, newProfile } from './support/browser.js';

const PICO_PAGE = pathToFileURL('build/put-it-on-a-pico.html').href;

async function download(page: Page, name = 'Download') {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const file = await downloading;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('each board and chip gives the very UF2 that the command makes, and its own steps', async (t) => {
  const page = await (await newProfile(t)).newPage();
  await page.goto(PICO_PAGE);
  for (const { name, title, chips } of STOCK_BOARDS) {
    await page.getByRole('radio', { name: title }).check();
    assert.equal(await page.locator('[name=chip]:enabled').count(), chips.length);
    for (const chip of chips) {
      await page.locator(`[value=${chip}]`).check();
      const file = await download(page);
      assert.equal(file.name, uf2Name(name, chip));
      assert.ok(file.bytes.equals(readFileSync(join('build', file.name))), file.name);
      const steps = await page.getByRole('listitem').allInnerTexts();
      assert.equal(steps.length, 3);
      assert.match(steps[1], name === 'picosystem' ? /hold X/ : /BOOTSEL/);
      assert.match(steps[1], chip === 'rp2040' ? /named RPI-RP2/ : /named RP2350/);
    }
  }
});

test("a cautious UF2, downloaded at a phone's size, boots to the title on the emulated Pico", async (t) => {
  const page = await (await newProfile(t, PHONE)).newPage();
  await page.goto(PICO_PAGE);
  await page.getByText('Its pins').click();
  assert.match(await page.locator('#pins').innerText(), /SCK\s+GP10/);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
  await page.getByRole('checkbox', { name: 'Cautious' }).check();
  const { bytes } = await download(page);

  const made = join(newFolder(), 'made.uf2');
  assert.equal(picomino(['uf2', '--cautious', '-o', made]).status, 0);
  assert.ok(bytes.equals(readFileSync(made)));

  const pico = new EmulatedPico();
  pico.loadUf2(bytes);
  const twins = new Twins(pico);
  twins.assertSamePicture('the title');
  assert.equal(twins.scene, SCENE_TITLE);
});

async function choose(page: Page, fields: Record<string, string>) {
  for (const [name, label] of Object.entries(fields)) {
    await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }
}

const wiresOf = async (page: Page, part: string) =>
  (await page.locator(`figure.${part} dl`).innerText()).replace(/\s+/g, ' ');

test("a wiring of one's own is drawn, and its header gives the command the same UF2", async (t) => {
  const page = await (await newProfile(t, PHONE)).newPage();
  await page.goto(PICO_PAGE);
  await page.getByRole('radio', { name: 'Your own wiring' }).check();
  assert.equal(
    await wiresOf(page, 'display'),
    'GND 23 GND VCC 36 3V3 SCL 24 GP18 SDA 25 GP19 RES 26 GP20 DC 27 GP21 BLK 29 GP22',
  );
  await choose(page, {
    Module: 'ILI9341, 320×240, the red module',
    RESET: 'None',
    DC: 'GP16, pin 21',
    'Turn the picture': 'A quarter',
    Directions: 'Analogue stick',
    'VRy runs': 'Reversed',
  });
  assert.match(await wiresOf(page, 'display'), /RESET 36 3V3 DC 21 GP16 .* SDO open$/);
  assert.match(await wiresOf(page, 'stick'), /^GND 33 GND \+5V 36 3V3 VRx 31 GP26/);
  assert.match(await page.locator('#diagram svg').textContent(), /363V3VCC, RESET\+5V/);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );

  const [uf2, header] = [await download(page), await download(page, 'Its header')];
  const folder = newFolder();
  writeFileSync(join(folder, header.name), header.bytes);
  const made = join(folder, uf2.name);
  assert.equal(picomino(['uf2', '--board', join(folder, header.name), '-o', made]).stderr, '');
  assert.ok(uf2.bytes.equals(readFileSync(made)));
  const { wiring } = EmulatedPico.boot(uf2.bytes);
  assert.deepEqual(
    [wiring.reset, wiring.dc, wiring.glass?.order, wiring.stick?.y],
    [undefined, 16, 0x88, { pin: 27, isReversed: true }],
  );
});

test("a mistake gets the command's message, and no file", async (t) => {
  const page = await (await newProfile(t)).newPage();
  await page.goto(`${PICO_PAGE}#board=custom&A_PIN=<b>&module=constructor`);
  await choose(page, { B: 'GP10, pin 14' });
  const message = 'BOARD_B_PIN is a pin that is used twice: GP10 is BOARD_A_PIN too';
  assert.equal(await page.locator('#messages').innerText(), message);
  assert.ok(await page.getByRole('button', { name: 'Download' }).isDisabled());
  await choose(page, { B: 'GP0, pin 1' });
  assert.match(await page.locator('#messages').innerText(), /^warning: .* has no link$/);
  assert.ok(await page.getByRole('button', { name: 'Download' }).isEnabled());
});

test('the chip and Cautious outlast a look at the PicoSystem, and a visit to the game', async (t) => {
  const page = await (await newProfile(t)).newPage();
  await page.goto(PICO_PAGE);
  const button = page.getByRole('button', { name: 'Download' });
  await page.getByRole('radio', { name: 'RP2350 Pico 2' }).check();
  await page.getByRole('checkbox', { name: 'Cautious' }).check();
  await page.getByRole('radio', { name: 'PicoSystem' }).check();
  assert.match(await page.locator('#only-chip').innerText(), /has an RP2040 and no other/);
  await page.getByRole('radio', { name: 'PicoPad' }).check();
  await page.getByRole('link', { name: 'play in the browser' }).click();
  await page.waitForURL(PAGE);
  await page.getByRole('link', { name: 'Put it on a Pico' }).click();
  await page.waitForURL(PICO_PAGE);
  for (let steps = 0; steps < 2; steps++) await page.goBack();
  assert.equal(await button.innerText(), 'Download picomino-picopad-rp2350.uf2, cautious');
  assert.ok(await page.getByRole('checkbox', { name: 'Cautious' }).isChecked());
});
