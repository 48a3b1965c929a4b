import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { PHONE, PHONE_SIDEWAYS, eventually, newProfile } from './support/browser.js';
import { Tab } from './support/tab.js';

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
  test(`on a phone held ${way}, buttons are large and take two fingers, slides and a cancel`, async (t) => {
    const tab = await Tab.inZen(await newProfile(t, options), 'touch');
    const { page } = tab;
    const { width, height } = options.viewport;
    const boxes = await page
      .locator('main :is(button, canvas)')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 14);
    for (const box of boxes) {
      assert.ok(box.width >= 44 && box.height >= 44, JSON.stringify(box));
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
      const overlaps = (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
        Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
      assert.equal(boxes.filter(overlaps).length, 1);
    }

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
  for (let spread = 0; spread <= 6; spread++) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: spread === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [-1, 1].map((side, id) => ({ id, x: 195 + side * 25 * (1 + spread), y: 60 })),
    });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const view = await page.evaluate(() => {
    scrollTo(100, 100);
    return [visualViewport!.scale, scrollX, scrollY];
  });
  assert.deepEqual(view, [1, 0, 0]);
});

test('turning the phone pauses, since every button moves', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE), 'touch');
  await tab.page.setViewportSize(PHONE_SIDEWAYS.viewport);
  await eventually(async () => assert.equal(await tab.meaning(), 'menu'));
});
