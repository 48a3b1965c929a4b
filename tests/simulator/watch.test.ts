import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { watchSources } from '../../host-sim/tools/watch.js';
import { newFolder } from './support/folders.js';

test('a folder that is removed and made again is still watched', async () => {
  const top = newFolder();
  const inner = join(top, 'engine');
  mkdirSync(inner);
  let builds = 0;
  watchSources(top, async () => void builds++);
  const rebuildsAfter = async (change: () => void): Promise<void> => {
    const before = builds;
    change();
    for (let tries = 0; builds === before && tries < 3000; tries++) await delay(10);
    assert.ok(builds > before);
  };

  await rebuildsAfter(() => {
    rmSync(inner, { recursive: true });
    mkdirSync(inner);
  });
  await rebuildsAfter(() => writeFileSync(join(inner, 'a.ts'), ''));
});
