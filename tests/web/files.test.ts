import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, stopClock } from './support/tab.js';

const REPLAY = readFileSync('tests/fixtures/format-1-dig.pmr');

async function rowsOf({ page }: Tab) {
  await page.getByRole('button', { name: 'Files' }).click();
  await page.getByRole('dialog').waitFor();
  assert.match(await page.getByRole('dialog').innerText(), /Safari deletes them after seven days/);
  const rows = await page.locator('#replays span').allInnerTexts();
  await page.getByRole('button', { name: 'Close' }).click();
  return rows;
}

test('one file carries the save, the keys and the replays to another browser, once', async (t) => {
  const here = await Tab.inZen(await newProfile(t));
  await here.openControls();
  await here.type('Enter', 'KeyV');
  for (let count = 0; count < 2; count++) await here.drop('from a friend', REPLAY);
  await eventually(async () => assert.equal(await here.keyFor('rewind'), 'R'));
  const rows = await rowsOf(here);
  assert.equal(rows.length, 1);
  assert.match(
    rows[0],
    /^dig, (won|lost)\s+\d:\d\d\.\d · [\d,]+ points · \d+ lines · \d+ pieces\s+.*\d{4}/,
  );
  const { name, bytes } = await here.download(/Download everything/);

  const profile = await newProfile(t);
  await stopClock(profile);
  const there = await Tab.open(profile);
  for (const [contents, message] of [
    [bytes.subarray(0, 200), /the file is damaged or cut short/],
    [String(bytes).replace('"version": 1', '"version": 2'), /from a newer Picomino/],
    [bytes, /merged with yours.*keys are now yours\. Replays taken: 1 of 1/],
    [`\uFEFF${String(bytes).replaceAll('\n', '\r\n')}`, /Replays taken: 1 of 1/],
  ] as const) {
    await there.drop(name, contents);
    await there.expectMessage(message);
  }
  await there.page.reload();
  await there.ready();
  assert.deepEqual(await rowsOf(there), rows);
  await there.type('Enter');
  await there.wait(SETTLE_MS);
  await there.type('KeyV', 'Escape');
  const { mode, seed, pieces } = (await there.stored()).report();
  assert.deepEqual([mode, seed, pieces], ['zen', 7, 1]);
});

test('rows tell one try from the next, and a field that zen would sweep is refused', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const tab = await Tab.open(profile);
  for (const keys of [['ArrowRight', 'Space'], ['Space']]) {
    await tab.drop('puzzle.txt', 'goal: lines 1\nqueue: O\nfield:\n####..####');
    await eventually(async () => assert.equal(await tab.meaning(), 'play'));
    await tab.type(...keys);
    await tab.wait(SETTLE_MS);
  }
  await tab.drop('a match', readFileSync('tests/fixtures/release-2/two-rounds.pmr'));
  await tab.page.getByText('rewind').waitFor();
  await tab.drop('tall.fumen', readFileSync('tests/fixtures/cases/tall.fumen'));
  await tab.expectMessage(/^tall\.fumen: the field covers the place where pieces appear/);
  const headlines = (await rowsOf(tab)).map((row) => row.split('\n')[0]);
  assert.deepEqual(headlines.sort(), [
    'versus against rival 1, lost',
    'zen puzzle, not solved',
    'zen puzzle, solved',
  ]);
});
