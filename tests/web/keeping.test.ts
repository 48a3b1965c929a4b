import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import * as abi from '../../assembly/interface.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, newTwin, stopClock } from './support/tab.js';

const OLD_SAVE = readFileSync('tests/fixtures/format-1.sav');
const OLD_REPLAY = readFileSync('tests/fixtures/format-1-dig.pmr');

async function playAndLose(tab: Tab) {
  await tab.wait(SETTLE_MS);
  await tab.topOut();
  await tab.wait(SETTLE_MS);
}

function scoresOf(save: Uint8Array) {
  const data = newFolder();
  writeFileSync(join(data, 'save.bin'), save);
  return JSON.parse(picomino(['scores', '--json'], data).stdout);
}

test('a game survives a reload and a closed tab, and a link does not end it', async (t) => {
  const profile = await newProfile(t);
  let tab = await Tab.inZen(profile);
  const expectSuspended = async (pieces: number) => {
    const game = await tab.stored();
    const { mode, seed } = game.report();
    assert.deepEqual(
      [game.port(abi.PORT_SCENE), mode, seed, game.report().pieces],
      [abi.SCENE_PAUSE, 'zen', 7, pieces],
    );
  };
  await tab.type('Space', 'Space');
  await tab.page.reload();
  await tab.ready();
  await expectSuspended(2);
  await tab.type('Enter');
  await tab.wait(SETTLE_MS);
  await tab.type('Space');
  const closing = tab.page.waitForEvent('close');
  await tab.page.close({ runBeforeUnload: true });
  await closing;

  tab = await Tab.open(profile, '#mode=sprint&seed=9');
  await tab.expectMessage(/a game suspended, so this one is practice/);
  await playAndLose(tab);
  await eventually(() => expectSuspended(3));
});

test('two tabs merge their scores, and the downloads are the files of the command', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const [first, second] = [await Tab.open(profile), await Tab.open(profile)];
  for (const [tab, mode] of [
    [first, 'endless'],
    [second, 'marathon'],
  ] as const) {
    await tab.follow(`mode=${mode}`);
    await eventually(async () => assert.equal(await tab.meaning(), 'play'));
    await playAndLose(tab);
  }

  const save = await first.download(/Download the save/);
  const scores = scoresOf(save.bytes);
  assert.deepEqual([save.name, scores.endless.length, scores.marathon.length], ['save.bin', 1, 1]);

  const replay = await first.download(/Download marathon/);
  assert.match(replay.name, /^2030-.*-marathon\.pmr$/);
  const { verified, score } = JSON.parse(picomino(['replay', replay.path, '--verify']).stdout);
  assert.deepEqual([verified, score], [true, scores.marathon[0].score]);
  assert.deepEqual([...(await first.messages()), ...(await second.messages())], []);
});

const STORAGE_FAULTS = {
  refused: [
    /refuses to store/,
    `Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('', 'SecurityError'); },
    })`,
  ],
  full: [
    /storage is full/,
    `for (let size = 1 << 23, count = 0; size > 0; ) {
      try { localStorage.setItem(count++, 'x'.repeat(size)); } catch { size >>= 1; }
    }`,
  ],
} as const;

for (const [fault, [warning, script]] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${fault} is one warning, and the games can still be downloaded`, async (t) => {
    const profile = await newProfile(t);
    await stopClock(profile);
    await profile.addInitScript(script);
    const tab = await Tab.open(profile, '#mode=marathon');
    await playAndLose(tab);
    await tab.expectMessage(warning);
    assert.equal((await tab.messages()).length, 1);
    assert.equal(scoresOf((await tab.download(/Download the save/)).bytes).marathon.length, 1);
    const { path } = await tab.download(/Download marathon/);
    assert.equal(picomino(['replay', path, '--verify']).status, 0);
  });
}

test('a stored save that is damaged is set aside, where it can be downloaded', async (t) => {
  const profile = await newProfile(t);
  const tab = await Tab.open(profile);
  await tab.page.evaluate(() => localStorage.setItem('picomino/save.bin', 'not a save!'));
  await tab.page.reload();
  await tab.expectMessage(/The save was damaged/);
  assert.equal(String((await tab.download(/Download save-damaged/)).bytes), 'not a save!');
});

test("a save of the first release is picked, and its scores join this browser's", async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const tab = await Tab.open(profile, '#mode=endless');
  await playAndLose(tab);
  const own = (await tab.stored()).best('endless');
  const theirs = scoresOf(OLD_SAVE);

  await tab.page.getByRole('button', { name: 'Files' }).click();
  const choosing = tab.page.waitForEvent('filechooser');
  await tab.page.getByRole('button', { name: 'Open a file' }).click();
  await (await choosing).setFiles('tests/fixtures/format-1.sav');
  await tab.expectMessage(/The save is open/);
  const game = await tab.stored();
  assert.equal(game.port(abi.PORT_SCENE), abi.SCENE_PAUSE);
  assert.equal(game.best('endless').length, own.length + theirs.endless.length);
  assert.ok(Object.values(theirs).flat().length > 0);
  for (const [mode, best] of Object.entries(theirs))
    assert.ok(game.best(mode).length >= best.length);
});

test('nothing that is dropped or linked ends the game in play', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  await tab.type('Space');
  const expectScreenOf = (twin) => {
    tab.twin = twin;
    return eventually(() => tab.expectTwin());
  };

  const viewer = newTwin();
  viewer.playReplay(OLD_REPLAY);
  await tab.drop('anything.txt', OLD_REPLAY);
  await expectScreenOf(viewer);
  await tab.wait(1500);
  await tab.expectTwin('the replay');
  await tab.type('Escape');
  assert.match(await tab.page.locator('#keys').innerText(), /hard drop/i);

  const scenario = readFileSync('tests/scenarios/spin-triple.txt', 'utf8');
  await tab.drop('spin.txt', Buffer.from(`\uFEFF${scenario.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expectScreenOf(newTwin(parseScenario(scenario, viewer.modes).request));

  const fumen = encoder.encode([{ field: Field.create('XXXX__XXXX'), comment: '#Q=[](O)TI' }]);
  await tab.follow(`fumen=${encodeURIComponent(fumen)}`);
  await expectScreenOf(
    newTwin({ mode: 'zen', seed: 1, field: ['####..####'], queue: 'OTI', practice: true }),
  );

  await tab.drop('save.bin', OLD_SAVE);
  await tab.expectMessage(/merged with yours/);
  const { mode, seed, pieces } = (await tab.stored()).report();
  assert.deepEqual([mode, seed, pieces], ['zen', 7, 1]);
});

test('a bad link or file gets a message, in which its words are only text', async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const tab = await Tab.open(await newProfile(t), `#mode=${markup}`);
  await tab.expectMessage(/^The link cannot be followed: the mode "<img src=x.* is none of pico, /);
  const files: [string, Uint8Array | string, RegExp][] = [
    [markup, '', /^<img src=x onerror=alert\(1\)>: the file is empty/],
    ['a.txt', `mode: ${markup}`, /^a\.txt: line 1: the mode "<img/],
    ['a.pmr', OLD_REPLAY.subarray(0, 60), /^a\.pmr: the replay is damaged or cut short/],
    ['save.bin', OLD_SAVE.subarray(0, 60), /^save\.bin: the save is damaged or cut short/],
    ['a.png', readFileSync('docs/images/panel.png'), /^a\.png: this is not a save, a replay or a/],
    ['a\u202Etxt.exe', 'words', /^a\?txt\.exe: this is not/],
  ];
  for (const [name, contents, message] of files) {
    await tab.drop(name, contents);
    await tab.expectMessage(message);
    assert.equal(await tab.page.locator('img').count(), 0);
  }
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
});
