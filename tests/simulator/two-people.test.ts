// `picomino host`, `join` and `link`, as they are typed. The server listens on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { afterEach, test } from 'node:test';
import { picomino } from './support/command.js';
import { dropUntilLost, offerOneRound, onlyReplayIn, roundsIn, startHost } from './support/duel.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

async function assertRefused(args: string[], words: string): Promise<void> {
  const window = Window.play(args, { columns: 200 });
  assert.equal((await window.ended()).exitCode, 2);
  assert.ok(window.shows(words), window.text);
}

test('two terminals play a match, which neither a stranger nor a stopped guest spoils', async () => {
  const { host, link } = await startHost();
  const guest = Window.play(['join', link]);
  await offerOneRound(host);
  await guest.sees('THE RIVAL IS READY');
  guest.type(KEYS.enter);
  await host.sees('NEXT');

  await assertRefused(['join', link], 'already has a guest');
  await assertRefused(['join', `${link}x`], 'the link is wrong');
  guest.pty.kill('SIGSTOP');
  await host.sees('NO WORD FROM THE RIVAL');
  await host.sees('Waiting for a guest');
  await assertRefused(['join', link], 'the seat is kept');
  guest.pty.kill('SIGCONT');
  await host.until('the guest again', () => !host.shows('NO WORD') && host.shows('RESUME'));
  host.type(KEYS.enter);

  await dropUntilLost(guest);
  await host.sees('REMATCH');
  assert.equal(await host.quit(), 0);
  await guest.sees('Not connected');
  assert.equal(await guest.quit(), 0);
  assert.deepEqual(roundsIn(onlyReplayIn(host.data)), [1, 0]);
  assert.deepEqual(roundsIn(onlyReplayIn(guest.data)), [0, 1]);
});

test('a guest who is killed can join again, and one who quits gives up the match and the seat', async () => {
  const { host, link } = await startHost();
  host.type(KEYS.enter);
  await host.sees('WAITING FOR A RIVAL');
  const killed = Window.play(['join', link]);
  await offerOneRound(killed);
  await host.sees('THE RIVAL IS READY');
  host.type(KEYS.enter);
  await Promise.all([host.sees('NEXT'), killed.sees('NEXT')]);
  killed.pty.kill('SIGKILL');
  await host.sees('Waiting for a guest');

  const guest = Window.play(['join', `<${link.replace('http://', '')}>.`], { data: killed.data });
  await host.sees('THE RIVAL IS GONE');
  await guest.sees('WHEN READY');
  guest.type(KEYS.enter);
  // The results take no key at first.
  const agreeing = setInterval(
    () => host.shows('THE RIVAL IS READY') && host.type(KEYS.enter),
    300,
  );
  await guest.sees('NEXT').finally(() => clearInterval(agreeing));
  assert.equal(await guest.quit(), 0);
  await host.sees('THE RIVAL GAVE UP');
  await Window.play(['join', link]).sees('WHEN READY');
});

test('the host can be left while it waits, and says why it cannot listen', async (t) => {
  const { host } = await startHost();
  assert.equal(await host.quit(), 0);
  const other = createServer().listen(0, '127.0.0.1');
  t.after(() => other.close());
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  await assertRefused(['host', '--listen', `127.0.0.1:${port}`], 'address already in use');
});

test('what is no address, link or pair of ports is refused by name', () => {
  for (const [args, message] of [
    [['host', '--listen', '8000'], /--listen takes ADDRESS:PORT.*"8000"/],
    [['host', '--listen', '127.0.0.1:0'], /needs a terminal/],
    [['join', 'http://127.0.0.1:1/'], /not the whole link/],
    [['join', 'file:///game.html'], /not the whole link/],
    [['link', 'a', 'b', 'c'], /a duel is for two/],
    [['link', 'a', 'a'], /a is named twice/],
    [['link', 'no-port', 'nor-this'], /there is no port no-port/],
  ] as const) {
    const { status, stderr } = picomino([...args]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
