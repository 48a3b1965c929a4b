// Where tabs, files and replays meet: no game, score or setting is lost, and none counts twice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, newTwin, stopClock } from './support/tab.js';

const DIG = readFileSync('tests/fixtures/format-1-dig.pmr');

/** The best bot beats the weakest, whose last piece tops it out whatever the player does then. */
function wonMatch() {
  const game = newTwin();
  new DataView(game.memory.buffer).setUint32(abi.PORT_BOT_GRADE, abi.GRADE_COUNT, true);
  game.start({ mode: 'versus', seed: 4, demo: true, opponent: 1 });
  while (!game.lastReplay()) game.update(game.nowMs + 1000);
  return game.lastReplay()!;
}

async function quit(tab: Tab) {
  await tab.choose('QUIT', 'YES');
  await tab.wait(SETTLE_MS);
}

async function playOnFrom(tab: Tab, replay: Uint8Array, ...seeking: string[]) {
  await tab.drop('a.pmr', replay);
  await tab.page.getByText('rewind').waitFor();
  await tab.type('Enter');
  for (const key of seeking) await tab.page.keyboard.press(key);
  await tab.choose('PLAYON');
  await tab.wait(SETTLE_MS);
}

/** The row of a settings page. */
async function rowOf(tab: Tab, label: string) {
  await tab.moveTo(label);
  return /►.*/.exec(await tab.words())![0];
}

test('two tabs: a game counts once, and a tab left open undoes no setting', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const a = await Tab.open(profile, '#mode=marathon');
  await a.type('Space', 'Space', 'Escape');
  const older = (await a.download(/Download the save/)).bytes;

  const b = await Tab.open(profile);
  await b.choose('SETTINGS', 'HANDLING');
  const usual = await rowOf(b, 'SHIFTDELAY');
  await b.type('ArrowLeft');
  const chosen = await rowOf(b, 'SHIFTDELAY');
  assert.notEqual(chosen, usual);
  await b.type('Escape', 'Escape');
  await b.choose('RESUME');
  await b.wait(SETTLE_MS);
  await b.topOut();
  await a.sees(/►PLAY/);

  await a.follow('mode=endless');
  await a.sees(/SCORE/);
  await a.topOut();
  await a.page.close({ runBeforeUnload: true });
  await b.page.reload();
  await b.sees(/►PLAY/);
  await b.choose('SETTINGS', 'HANDLING');
  assert.equal(await rowOf(b, 'SHIFTDELAY'), chosen);

  await b.drop('save.bin', older);
  await b.expectMessage(/Totals and records are not added/);
  const stored = await b.stored();
  assert.deepEqual(
    [stored.port(abi.PORT_SCENE), stored.best('marathon').length, stored.best('endless').length],
    [abi.SCENE_TITLE, 1, 1],
  );
  await b.type('Escape', 'Escape');
  await b.choose('SCORES', 'TOTALS');
  await b.sees(/GAMES2\n/);

  await b.drop('three.sav', readFileSync('tests/fixtures/cases/three-matches.sav'));
  await eventually(async () => assert.equal((await b.messages()).length, 2));
  await b.page.reload();
  for (let count = 0; count < 3; count++) {
    await b.sees(/PAUSED/);
    await quit(b);
    await b.choose('MENU');
  }
  await b.sees(/►PLAY/);
});

test('a match won from a file’s replay leads to one that is kept, and zen waits behind it', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  tab.twin = undefined;
  await tab.type('Space', 'Space', 'KeyU');
  await playOnFrom(tab, wonMatch(), ...Array(12).fill('ArrowRight'), 'KeyZ');
  await tab.wait(2 * SETTLE_MS);
  await tab.choose('NEXTRIVAL');
  await tab.wait(SETTLE_MS);
  await tab.type('Space', 'Escape');
  await tab.page.reload();
  await tab.sees(/PAUSED/);
  const match = (await tab.stored()).report();
  assert.deepEqual([match.mode, match.pieces], ['versus', 1]);
  await quit(tab);
  await tab.choose('MENU');
  await tab.sees(/PAUSED/);

  // The zen game that comes back from a PLAY ON is the one in the save, and no copy of it.
  await playOnFrom(tab, DIG);
  await tab.type('Space', 'Escape');
  await quit(tab);
  await tab.choose('MENU', 'RESUME');
  await tab.wait(SETTLE_MS);
  await tab.type('Space', 'Space', 'Escape');
  const zen = (await tab.stored()).report();
  assert.deepEqual([zen.mode, zen.pieces], ['zen', 3]);
  assert.match((await tab.download(/Download dig practice/)).name, /-dig\.pmr$/);

  // Nor is another game's replay shown for one that is quit as soon as it is loaded.
  await tab.page.reload();
  await tab.sees(/PAUSED/);
  await quit(tab);
  await tab.choose('WATCHIT');
  await tab.wait(SETTLE_MS);
  await tab.page.getByText('rewind').waitFor();
  assert.doesNotMatch(await tab.words(), /RIVAL|ROWS/);
  assert.match((await tab.download(/Download zen/)).name, /-zen\.pmr$/);
});
