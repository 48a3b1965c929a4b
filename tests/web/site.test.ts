import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { PHONE, eventually, newProfile } from './support/browser.js';
import { Tab } from './support/tab.js';

const TYPES = { js: 'text/javascript', png: 'image/png', html: 'text/html' };

test('a site can be installed, takes a new release, and then plays with no server', async (t) => {
  const folder = newFolder();
  const publish = (...args: string[]) =>
    assert.equal(picomino(['web', '--site', join(folder, 'games'), ...args]).status, 0);
  publish('--module', 'build/examples/snake.wasm');
  const server = createServer((request, response) => {
    const path = join(folder, request.url!.replace(/\/$/, '/index.html'));
    if (!existsSync(path)) return void response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': TYPES[path.split('.').at(-1)!] ?? 'application/json',
      'Cache-Control': 'no-store',
    });
    response.end(readFileSync(path));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}/games/`;

  const profile = await newProfile(t, PHONE, site);
  const { page } = await Tab.open(profile, '', undefined, site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await profile.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual([errors, JSON.parse(data!).name], [[], 'snake']);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's profile is a private window.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  publish();
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await eventually(async () => assert.equal((await page.evaluate(() => caches.keys())).length, 1));
  server.close();
  server.closeAllConnections();
  for (const address of [site, `${site}index.html?from=home`]) {
    const tab = await Tab.open(profile, '', undefined, address);
    assert.equal(await tab.page.title(), 'Picomino');
  }

  // Alone, as a file, it asks for nothing.
  const alone = join(newFolder(), 'index.html');
  copyFileSync(join(folder, 'games/index.html'), alone);
  const tab = await Tab.open(await newProfile(t), '', undefined, pathToFileURL(alone).href);
  assert.deepEqual(
    [await tab.messages(), await tab.page.locator('[rel=manifest]').count()],
    [[], 0],
  );
});
