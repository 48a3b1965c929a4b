import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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
import { PHONE, newProfile } from './support/browser.js';

const PICO_PAGE = pathToFileURL('build/put-it-on-a-pico.html').href;

async function download(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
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
      await page.getByRole('radio', { name: chip }).check();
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
  await page.getByText('help for a dark screen').click();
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
