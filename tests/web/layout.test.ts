import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { PHONE, eventually, newProfile } from './support/browser.js';
import { Tab, stopClock } from './support/tab.js';

/** All that can be pressed is on the screen, large enough for a finger, and clear of the rest. */
async function expectTidy({ page }: Tab, leastSide = 44) {
  const { width, height } = page.viewportSize()!;
  const boxes = await page
    .locator('main :is(button, canvas):visible')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const box of boxes) {
    const where = `${JSON.stringify(box)} at ${width}x${height}`;
    assert.ok(box.width >= leastSide && box.height >= leastSide, where);
    assert.ok(
      box.left > -1 && box.top > -1 && box.right < width + 1 && box.bottom < height + 1,
      where,
    );
    const overlaps = (other) =>
      Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
      Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
    assert.equal(boxes.filter(overlaps).length, 1, where);
  }
  return boxes.length;
}

async function sideOf({ page }: Tab) {
  return (await page.locator('canvas').boundingBox())!.width;
}

test('on any phone, and in half of one, the picture fills its room and the buttons fit', async (t) => {
  const profile = await newProfile(t, { ...PHONE, deviceScaleFactor: 2 });
  await stopClock(profile);
  const tab = await Tab.open(profile);
  for (const [width, height, leastSide] of [
    [320, 454, 216],
    [390, 664, 360],
    [412, 360, 216],
    [360, 320, 170],
    [568, 320, 280],
    [750, 340, 330],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await eventually(async () => {
      assert.equal(await expectTidy(tab), 14);
      assert.ok((await sideOf(tab)) >= leastSide, `${await sideOf(tab)} at ${width}x${height}`);
    });
  }
});

test('a scale that is nearly whole is whole and sharp, and any other fills the room', async (t) => {
  const profile = await newProfile(t, {
    viewport: { width: 1001, height: 601 },
    deviceScaleFactor: 1.25,
  });
  await stopClock(profile);
  const tab = await Tab.open(profile);
  const box = (await tab.page.locator('canvas').boundingBox())!;
  const [left, top, side] = [box.x, box.y, box.width].map((length) => Math.round(length * 1.25));
  assert.equal(side, 3 * 240);
  const shot = decode(await tab.page.screenshot());
  const pixels = await tab.pixels();
  let wrong = 0;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const source = 4 * (240 * Math.floor(y / 3) + Math.floor(x / 3));
      const shown = shot.channels * (shot.width * (top + y) + left + x);
      if (shot.data[shown + 1] !== pixels[source + 1]) wrong++;
    }
  }
  assert.equal(wrong, 0);

  for (const [width, height, leastSide] of [
    [800, 600, 530],
    [500, 700, 470],
    [700, 360, 350],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await eventually(async () => {
      await expectTidy(tab, 36);
      assert.ok((await sideOf(tab)) >= leastSide, `${await sideOf(tab)} at ${width}x${height}`);
    });
    assert.ok((await tab.pixels()).equals(pixels));
  }
});

test('a touch laptop shows the buttons at a touch, and the keys again at a key', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, { viewport: { width: 1366, height: 768 } }));
  const { page } = tab;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  for (let round = 0; round < 2; round++) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 9, y: 9 }],
    });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await eventually(async () => {
      await tab.wait(10);
      assert.equal(await expectTidy(tab), 14);
    });
    await tab.type('ArrowLeft');
    await expectTidy(tab, 36);
    assert.deepEqual(
      [await page.locator('#keys').isVisible(), await page.locator('#left-pad').isVisible()],
      [true, false],
    );
  }
});
