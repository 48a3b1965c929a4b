// The scenes beyond plain play, each with keys, with fingers and with a gamepad.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import type { Device } from '../../host-sim/web/naming.js';
import { DESKTOP, PHONE, eventually, newProfile } from './support/browser.js';
import * as pad from './support/gamepad.js';
import { SETTLE_MS, Tab } from './support/tab.js';

const PUZZLE = readFileSync('assembly/puzzles/course/first-line.txt', 'utf8');
const REPLAY = readFileSync('tests/fixtures/format-1-dig.pmr');

// prettier-ignore
const PRESSES = {
  right:  { bits: abi.ACTION_RIGHT,     keyboard: 'ArrowRight', touch: 'right', gamepad: pad.RIGHT },
  drop:   { bits: abi.ACTION_HARD_DROP, keyboard: 'Space',      touch: 'up',    gamepad: pad.UP },
  undo:   { bits: abi.ACTION_UNDO,      keyboard: 'KeyU',       touch: 'undo',  gamepad: pad.SELECT },
  choose: { bits: abi.BUTTON_A,         keyboard: 'Enter',      touch: 'cw',    gamepad: pad.SOUTH },
  seek:   { bits: abi.MENU_RIGHT,       keyboard: 'ArrowRight', touch: 'right', gamepad: pad.RIGHT },
  down:   { bits: abi.MENU_DOWN,        keyboard: 'ArrowDown',  touch: 'down',  gamepad: pad.DOWN },
  back:   { bits: abi.MENU_BACK,        keyboard: 'Escape',     touch: 'ccw',   gamepad: pad.EAST },
};

async function press(tab: Tab, device: Device, name: keyof typeof PRESSES) {
  const { bits, keyboard, touch, gamepad } = PRESSES[name];
  tab.hold(bits);
  if (device === 'keyboard') await tab.page.keyboard.press(keyboard);
  else if (device === 'touch') await tab.tap(touch);
  else await pad.setPad(tab, { down: [gamepad] });
  tab.hold(0);
  if (device === 'gamepad') await pad.setPad(tab, {});
  await tab.wait(100);
}

for (const device of ['keyboard', 'touch', 'gamepad'] as const) {
  test(`undo, a puzzle, a match and a replay are worked by ${device}`, async (t) => {
    const profile = await newProfile(t, device === 'touch' ? PHONE : DESKTOP);
    const tab = await Tab.inZen(profile, device === 'touch' ? device : 'keyboard');
    const twin = tab.twin!;
    tab.use(device);
    const play = async (...names: (keyof typeof PRESSES)[]) => {
      for (const name of names) await press(tab, device, name);
      await tab.expectTwin(names.join(' '));
    };
    const expectOpened = () => eventually(() => tab.expectTwin());

    await play('drop', 'drop', 'undo');
    assert.equal(twin.report().pieces, 1);

    await tab.drop('puzzle.txt', PUZZLE);
    twin.start(parseScenario(PUZZLE, twin.modes).request);
    await expectOpened();
    await play('drop');
    await tab.wait(SETTLE_MS);
    await play('undo', 'right', 'right', 'right', 'drop');
    await tab.wait(SETTLE_MS);
    assert.equal(twin.report().phase, 'won');

    // Zen is still suspended, so this is practice, which must not cost it its opponent.
    await tab.follow('mode=versus&seed=3');
    twin.start({ mode: 'versus', seed: 3, practice: true, opponent: 1, countdown: true });
    await expectOpened();
    await tab.wait(SETTLE_MS + 4000);
    await play('right', 'drop');
    assert.ok(twin.seat(1)!.pieces > 0);

    await tab.drop('dig.pmr', REPLAY);
    twin.playReplay(REPLAY);
    await expectOpened();
    // Slower, paused, and on by five seconds; then by one piece, with the next tool.
    await play('down', 'choose', 'seek');
    const { pieces } = twin.report();
    await play('down', 'seek');
    assert.equal(twin.report().pieces, pieces + 1);
    assert.ok(twin.report().replayAtMs > 5000);
    await press(tab, device, 'back');
    await press(tab, device, 'choose');
    assert.equal(await tab.meaning(), 'play');
  });
}
