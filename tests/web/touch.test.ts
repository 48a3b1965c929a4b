import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { PHONE, PHONE_SIDEWAYS, eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab } from './support/tab.js';

/** Real touches, through the browser's own input path. Each call names where every finger is now. */
async function handOn({ page }: Tab) {
  const devtools = await page.context().newCDPSession(page);
  const pointOn = async (control: string, id: number) => {
    const box = (await page.locator(`[data-control="${control}"]`).boundingBox())!;
    return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return async (type: 'Start' | 'Move' | 'End' | 'Cancel', ...controls: string[]) => {
    const touchPoints = await Promise.all(controls.map(pointOn));
    await devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  };
}

for (const [way, options] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`on a phone held ${way}, buttons take two fingers, slides and a cancel`, async (t) => {
    const tab = await Tab.inZen(await newProfile(t, options), 'touch');
    const { page } = tab;
    const touch = await handOn(tab);
    const expectHeld = async (bits: number, lit: number) => {
      await eventually(async () => assert.equal(await page.locator('.is-down').count(), lit));
      tab.hold(bits);
      await tab.wait(220);
      await tab.expectTwin();
    };
    await touch('Start', 'left');
    await expectHeld(abi.ACTION_LEFT, 1);
    await touch('Start', 'left', 'cw');
    await expectHeld(abi.ACTION_LEFT | abi.ACTION_TURN_CW, 2);
    // A slide does not press the hard drop.
    await touch('Move', 'up', 'cw');
    await expectHeld(abi.ACTION_TURN_CW, 1);
    await touch('Move', 'right', 'cw');
    await expectHeld(abi.ACTION_RIGHT | abi.ACTION_TURN_CW, 2);
    await touch('Cancel');
    await expectHeld(0, 0);
    await touch('Start', 'up');
    await expectHeld(abi.ACTION_HARD_DROP, 1);
    await touch('End');
    await expectHeld(0, 0);
    assert.equal(tab.twin!.report().pieces, 1);

    await touch('Start', 'pause');
    await touch('End');
    await eventually(async () => assert.equal(await tab.meaning(), 'menu'));
    await touch('Start', 'cw');
    await touch('End');
    await eventually(async () => assert.equal(await tab.meaning(), 'play'));
  });
}

test("a tap on the field is the game's, and no gesture scrolls or zooms the page", async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE), 'touch');
  const { page } = tab;
  const box = (await page.locator('canvas').boundingBox())!;
  const before = tab.twin!.report().piece;
  const [column, row] = [17, 12];
  await page.touchscreen.tap(
    box.x + ((column + 0.5) * box.width) / abi.SCREEN_COLUMNS,
    box.y + ((row + 0.5) * box.height) / abi.SCREEN_ROWS,
  );
  tab.twin!.command(abi.COMMAND_CLICK, row * abi.SCREEN_COLUMNS + column);
  assert.notDeepEqual(tab.twin!.report().piece, before);
  await tab.expectTwin();

  const devtools = await page.context().newCDPSession(page);
  const pinch = async (y: number, spreads = [0, 1, 2, 3, 4, 5, 6]) => {
    for (const [step, spread] of spreads.entries()) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [-1, 1].map((side, id) => ({ id, x: 195 + side * 25 * (1 + spread), y })),
      });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return page.evaluate(() => {
      scrollTo(100, 100);
      return [visualViewport!.scale, scrollX, scrollY];
    });
  };
  assert.deepEqual(await pinch(60), [1, 0, 0]);
  await page.getByRole('button', { name: 'Files' }).tap();
  await page.getByRole('dialog').waitFor();
  for (const y of [330, 20]) assert.deepEqual(await pinch(y), [1, 0, 0], `in Files, at ${y}`);
  await page.getByRole('button', { name: 'Close' }).tap();

  // Zoomed by other means, the page can be pinched back.
  await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1.5 });
  await page.locator('.is-zoomed').waitFor();
  await eventually(async () =>
    assert.deepEqual(await pinch(200, [6, 5, 4, 3, 2, 1, 0]), [1, 0, 0]),
  );
});

test('a message that would cover the field pauses the game, and goes when it is resumed', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE), 'touch');
  await tab.follow('mode=none');
  await tab.expectMessage(/cannot be followed/);
  assert.equal(await tab.meaning(), 'menu');
  await tab.tap('cw');
  await eventually(async () => assert.equal(await tab.meaning(), 'play'));
  assert.deepEqual(await tab.messages(), []);
});

test('a button is grey just when it would do nothing', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE), 'touch');
  const expectGrey = (...controls: string[]) =>
    eventually(async () => {
      const grey = await tab.page
        .locator('[data-control]')
        .evaluateAll((all) =>
          all
            .filter((each) => Number(getComputedStyle(each).opacity) < 1)
            .map((each) => each.dataset.control),
        );
      assert.deepEqual(grey, controls);
    });
  await expectGrey('undo');
  await tab.tap('up');
  await expectGrey();
  await tab.tap('pause');
  await expectGrey('undo', 'pause', 'hold', 'half');
  await tab.follow('mode=retro');
  await expectGrey('up', 'undo', 'hold', 'half');

  await tab.drop('puzzle.txt', 'goal: lines 1\nqueue: O');
  await expectGrey('undo');
  await tab.tap('up');
  await tab.wait(SETTLE_MS);
  await expectGrey('pause', 'hold', 'half');
  await tab.tap('undo');
  await eventually(async () => assert.equal(await tab.meaning(), 'play'));
});

test('turning the phone pauses, since every button moves', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE), 'touch');
  await tab.page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await eventually(async () => assert.equal(await tab.meaning(), 'menu'));
});
