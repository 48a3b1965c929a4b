import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type TestContext, after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';

export const PAGE = pathToFileURL('build/picomino.html').href;
export const DESKTOP = { viewport: { width: 1280, height: 760 } };
const HANDHELD = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 664 }, ...HANDHELD };
export const PHONE_SIDEWAYS = { viewport: { width: 750, height: 340 }, ...HANDHELD };

const PATIENCE_MS = 20_000;

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM || found;
  assert.ok(path, 'there is no Chromium: `make browser` installs it, or set CHROMIUM to its path');
  return path;
}

let launching: Promise<Browser> | undefined;
after(async () => (await launching)?.close());

/** A browser profile of its own. The test fails if a page throws, complains or asks for anything outside `site`. */
export async function newProfile(
  test: TestContext,
  options: BrowserContextOptions = DESKTOP,
  site?: string,
) {
  launching ??= chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const profile = await (await launching).newContext(options);
  profile.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  profile.on('weberror', (error) => faults.push(String(error.error().stack)));
  profile.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  profile.on('request', (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn && !(site && request.url().startsWith(site)))
      faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });
  return profile;
}

/** Tries a check until it passes, and at last throws what it threw. */
export async function eventually<T>(check: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}
