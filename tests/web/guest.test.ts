// The page that `picomino host` serves, on a phone, against the terminal.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { type TestContext, afterEach, test } from 'node:test';
import { offerOneRound, onlyReplayIn, roundsIn, startHost } from '../simulator/support/duel.js';
import { KEYS, closeWindows } from '../simulator/support/window.js';
import { PHONE, eventually, newProfile } from './support/browser.js';
import { Tab } from './support/tab.js';

afterEach(closeWindows);

/** The air between the phone and the host, in which connections can be lost. */
async function wirelessTo(t: TestContext, link: string) {
  const url = new URL(link);
  const hostPort = Number(url.port);
  const sockets: Socket[] = [];
  const air = createServer((near) => {
    const far = connect(hostPort, '127.0.0.1');
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => undefined)));
  }).listen(0, '127.0.0.1');
  const drop = () => sockets.splice(0).forEach((socket) => socket.destroy());
  t.after(() => (air.close(), drop()));
  await once(air, 'listening');
  url.port = `${(air.address() as AddressInfo).port}`;
  return { link: url.href, drop };
}

function setLocked({ page }: Tab, isLocked: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isLocked);
}

test('a phone plays the terminal, and has its seat back after being locked', async (t) => {
  const { host, link } = await startHost();
  const air = await wirelessTo(t, link);
  const profile = await newProfile(t, PHONE);
  const phone = await Tab.open(profile, '', undefined, air.link);
  await offerOneRound(host);
  await eventually(async () => {
    await phone.tap('cw');
    await host.sees('NEXT', 1000);
  });

  const stranger = await Tab.open(profile, '', undefined, link);
  await stranger.expectMessage(/already has a guest/);
  await stranger.page.close();

  await setLocked(phone, true);
  air.drop();
  await host.sees('NO WORD FROM THE RIVAL');
  await setLocked(phone, false);
  await host.until('the phone again', () => !host.shows('NO WORD') && host.shows('RESUME'));
  assert.deepEqual(await phone.messages(), []);
  host.type(KEYS.enter);

  for (let taps = 0; !host.shows('REMATCH'); taps++) {
    assert.ok(taps < 1000, host.text);
    if ((await phone.meaning()) === 'play') await phone.tap('up');
    await phone.page.waitForTimeout(50);
  }
  assert.equal(await host.quit(), 0);
  await phone.expectMessage(/host has quit/);
  assert.deepEqual(roundsIn(onlyReplayIn(host.data)), [1, 0]);
  const kept = await phone.page.evaluate(() =>
    Object.entries(localStorage).find(([name]) => name.endsWith('.pmr')),
  );
  assert.deepEqual(roundsIn(Buffer.from(kept![1], 'base64')), [0, 1]);
});
