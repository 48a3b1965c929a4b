import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import * as abi from '../../assembly/interface.js';
import { PAGE, eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, newTwin, stopClock } from './support/tab.js';

const FUMEN = encoder.encode([{ field: Field.create('XXXX__XXXX'), comment: '#Q=[](O)TI' }]);
const POSITION = { seed: 1, field: ['####..####'], queue: 'OTI', practice: true };

test('a link to practice stays in the address for as long as its game, and no longer', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const tab = await Tab.open(profile, `#mode=marathon&fumen=${FUMEN}`);
  await tab.type('Space', 'Escape');
  assert.match(tab.page.url(), /#mode=marathon/);
  await tab.type('Enter');
  await tab.wait(SETTLE_MS);
  await tab.topOut();
  await tab.wait(SETTLE_MS);
  assert.equal(tab.page.url(), PAGE);
});

test('a link’s timed game counts down before its clock runs', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const twin = newTwin({ mode: 'sprint', seed: 7, countdown: true });
  const tab = await Tab.open(profile, '#mode=sprint&seed=7', twin);
  await tab.wait(500);
  assert.deepEqual([twin.port(abi.PORT_SCENE), twin.report().timeMs], [abi.SCENE_COUNTDOWN, 0]);
  await tab.expectTwin();
});

test('one of the page’s own links is followed when it is pasted, whatever is round it', async (t) => {
  const profile = await newProfile(t);
  await stopClock(profile);
  const tab = await Tab.open(profile, '', newTwin());
  const page = 'https://example.org/picomino/';
  const [head, tail] = [FUMEN.slice(0, 20), FUMEN.slice(20)];
  for (const [text, request] of [
    [`${page}#mode=marathon&fumen=${head}\n${tail} is hard`, { ...POSITION, mode: 'marathon' }],
    [`<${page}#fumen=${encodeURIComponent(FUMEN)}&mode=endless>`, { ...POSITION, mode: 'endless' }],
    [
      `Beat me (${page}#mode=marathon&seed=7&level=3). Bye!`,
      { mode: 'marathon', seed: 7, level: 3 },
    ],
  ] as const) {
    await tab.paste(text);
    tab.twin!.start(request);
    await eventually(() => tab.expectTwin(text));
  }
  await tab.paste(`${page}#mode=nothing`);
  await tab.expectMessage(/the mode "nothing" is none of/);
});
