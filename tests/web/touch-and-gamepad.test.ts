import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { PHONE, PHONE_SIDEWAYS, eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab } from './support/tab.js';

const FRAME_MS = 16;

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

test('a gamepad is plugged in during play, joins the keyboard, and works the menus', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const { page } = tab;
  /** The page reads it in the next frame, and must date the change from now. */
  const setPad = async (state: { down?: number[]; axes?: number[] } | null, bits?: number) => {
    await page.evaluate((state) => {
      const pad = state && {
        index: 1,
        connected: true,
        timestamp: performance.now(),
        axes: state.axes ?? [0, 0],
        buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: !!state.down?.includes(at) })),
      };
      const isNew = !navigator.getGamepads()[1];
      navigator.getGamepads = () => [null, pad];
      if (isNew) dispatchEvent(new Event('gamepadconnected'));
    }, state);
    if (bits !== undefined) tab.hold(bits);
    await tab.wait(2 * FRAME_MS);
    if (bits !== undefined) await tab.expectTwin(JSON.stringify(state));
  };
  const [SOUTH, START, UP, LEFT] = [0, 9, 12, 14];

  await page.keyboard.down('ArrowRight');
  tab.hold(abi.ACTION_RIGHT);
  tab.use('gamepad');
  await setPad({ down: [SOUTH] }, abi.ACTION_RIGHT | abi.ACTION_TURN_CW);
  await setPad({}, abi.ACTION_RIGHT);
  await tab.wait(500);
  await tab.expectTwin('the key that was held all along');
  await page.keyboard.up('ArrowRight');
  tab.hold(0);

  await setPad({ axes: [-0.5, -1] }, 0);
  await setPad({ axes: [-0.7, 0] }, abi.ACTION_LEFT);
  await setPad({ axes: [-0.5, 0] }, abi.ACTION_LEFT);
  await setPad({ axes: [-0.7, 0] }, abi.ACTION_LEFT);
  await setPad({}, 0);
  await setPad({ down: [UP] }, abi.ACTION_HARD_DROP);
  await tab.wait(300);
  await setPad({ down: [LEFT] }, abi.ACTION_LEFT);
  await setPad(null, 0);
  await tab.wait(500);
  await tab.expectTwin('the game after unplugging');
  assert.equal(tab.twin!.report().pieces, 1);

  await setPad({ down: [START] });
  assert.equal(await tab.meaning(), 'menu');
  await setPad({});
  await setPad({ down: [SOUTH] });
  await tab.wait(SETTLE_MS);
  assert.equal(await tab.meaning(), 'play');
});
