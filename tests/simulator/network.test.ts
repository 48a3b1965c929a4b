// The server of `picomino host`, on loopback, with real guests and with callers that are none.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type Socket, connect } from 'node:net';
import { type TestContext, describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { linkTo, localAddress, parseEndpoint } from '../../host-sim/network/endpoint.js';
import { Guest, type Standing, newTicket, seatAddress } from '../../host-sim/network/guest.js';
import { ASKING_MS, MOST_CALLERS, Server } from '../../host-sim/network/server.js';
import * as terms from '../../host-sim/network/terms.js';
import { invitationOf } from '../../host-sim/terminal/invitation.js';
import { NODE_CLOCK } from '../../host-sim/terminal/node-clock.js';

const PAGE = '<p>the page</p>';
const RAW = { ticket: 'raw', device: 'laptop' };

async function until(what: string, isTrue: () => unknown) {
  for (const endMs = Date.now() + 15_000; !isTrue(); await delay(5)) {
    assert.ok(Date.now() < endMs, `never saw ${what}`);
  }
}

async function startHost(t: TestContext) {
  const server = new Server(Buffer.from(PAGE));
  const port = await server.listen({ address: '127.0.0.1', port: 0 });
  t.after(() => server.close());
  const origin = `http://127.0.0.1:${port}`;
  const link = `${origin}/${server.secret}`;
  const { seat } = server;
  seat.onBytes = (bytes) => seat.send(bytes.map((byte) => byte + 1));

  function join(ticket = newTicket(), device = ticket) {
    const seen = { sockets: [] as WebSocket[], standings: [] as Standing[], bytes: [] as number[] };
    const guest = new Guest(() => {
      seen.sockets.push(
        new WebSocket(seatAddress(link, { ticket, device })).on('error', () => undefined),
      );
      return seen.sockets.at(-1)!;
    }, NODE_CLOCK);
    guest.onStanding = (standing) => seen.standings.push(standing);
    guest.onBytes = (bytes) => seen.bytes.push(...bytes);
    t.after(() => guest.close());
    const standing = () => seen.standings.at(-1);
    return {
      ...seen,
      guest,
      async assertPlays() {
        await until('the seat', () => standing()?.is === 'seated');
        guest.send(Uint8Array.of(1, 2, 3));
        await until('an answer', () => seen.bytes.length >= 3);
        assert.deepEqual(seen.bytes.splice(0), [2, 3, 4]);
      },
      async assertEnded(why: RegExp) {
        await until('the end', () => standing()?.is === 'ended');
        assert.match((standing() as { why: string }).why, why);
      },
    };
  }
  async function openSocket() {
    const socket = new WebSocket(seatAddress(link, RAW));
    await once(socket, 'open');
    return socket;
  }
  const call = (): Socket =>
    connect(port, '127.0.0.1')
      .on('error', () => undefined)
      .resume();
  return { server, seat, origin, link, join, openSocket, call };
}

describe('the server', { concurrency: true }, () => {
  test('gives the page for the secret, and nothing for anything else', async (t) => {
    const { origin, link, server } = await startHost(t);
    for (const url of [link, `${link}/`, `${link}?from=chat`, link.toUpperCase()]) {
      assert.equal(await (await fetch(url)).text(), PAGE);
    }
    const near = `/${server.secret.slice(0, -1)}`;
    for (const path of ['/', near, `${near}1`, `/${server.secret}/package.json`, '/%']) {
      const response = await fetch(origin + path);
      assert.equal(response.status, 404, path);
      assert.ok(!(await response.text()).includes(near));
      const [error] = await once(new WebSocket(seatAddress(origin + path, RAW)), 'error');
      assert.match(error.message, /404/);
    }
    assert.equal((await fetch(link, { method: 'POST', body: 'x' })).status, 404);
    assert.notEqual(new Server(Buffer.from(PAGE)).secret, server.secret);
  });

  test('turns a second guest away, and seats one after the first has quit', async (t) => {
    const { join, seat } = await startHost(t);
    seat.isWorthKeeping = () => true;
    const first = join();
    await first.assertPlays();
    await join().assertEnded(/already has a guest/);
    await first.assertPlays();
    await first.guest.close();
    await until('an empty seat', () => !seat.isOccupied);
    await join().assertPlays();
  });

  test('keeps the seat of a guest who is cut off, but only during a match', async (t) => {
    const { join, seat, openSocket } = await startHost(t);
    seat.isWorthKeeping = () => true;
    const cutOff = async () => {
      (await openSocket()).terminate();
      await until('an empty seat', () => !seat.isOccupied);
    };
    await cutOff();
    await join().assertEnded(/seat is kept/);
    await cutOff();
    const restarted = join(newTicket(), RAW.device);
    await restarted.assertPlays();
    await join(newTicket(), RAW.device).assertEnded(/already has a guest/);
    await restarted.guest.close();
    await until('an empty seat', () => !seat.isOccupied);
    await cutOff();
    seat.isWorthKeeping = () => false;
    await join().assertPlays();
  });

  test('gives a guest the seat back, even from its own old connection', async (t) => {
    const { join } = await startHost(t);
    const guest = join('mine');
    await guest.assertPlays();
    guest.sockets[0]!.terminate();
    await until('the loss', () => guest.standings.length > 1);
    await guest.assertPlays();
    await join('mine').assertPlays();
    await guest.assertEnded(/another window/);
  });

  test('tells the guest that the host has quit', async (t) => {
    const { join, server } = await startHost(t);
    const guest = join();
    await guest.assertPlays();
    await server.close();
    await guest.assertEnded(/host has quit/);
  });

  test('drops an oversized message, and a flood of messages or pings', async (t) => {
    const { seat, join, openSocket } = await startHost(t);
    let heard = 0;
    const echo = seat.onBytes;
    seat.onBytes = (bytes) => (heard += bytes.length);
    const floods: ((socket: WebSocket) => void)[] = [
      (socket) => socket.send(Buffer.alloc(terms.MOST_MESSAGE_BYTES + 1)),
      (socket) => Array.from({ length: 500 }, () => socket.send(Buffer.alloc(1000))),
      (socket) => Array.from({ length: 1000 }, () => socket.ping(Buffer.alloc(100))),
    ];
    for (const flood of floods) {
      const socket = (await openSocket()).on('error', () => undefined);
      // So that it is not dropped for silence.
      socket.on('message', () => socket.send(Buffer.alloc(0)));
      flood(socket);
      await until('the drop', () => !seat.isOccupied);
    }
    assert.ok(heard < 100_000, `${heard} bytes of a flood reached the game`);
    seat.onBytes = echo;
    await join().assertPlays();
  });

  test('ends idle connections, which disturb no guest and keep none out', async (t) => {
    const { join, call } = await startHost(t);
    const idle = Array.from({ length: 3 * MOST_CALLERS }, call);
    idle.at(-1)!.write('GET / HTTP/1.1\r\nHost: ');
    const open = () => idle.filter((socket) => !socket.destroyed).length;
    await until('room made', () => open() <= MOST_CALLERS);
    const guest = join();
    await guest.assertPlays();
    await until('all of them ended', () => open() === 0);
    await delay(terms.SILENCE_MS + terms.BEAT_MS - ASKING_MS);
    await guest.assertPlays();
    assert.equal(guest.sockets.length, 1);
  });

  test('takes the seat from a socket that says nothing', async (t) => {
    const { openSocket, join } = await startHost(t);
    await once(await openSocket(), 'close');
    await join().assertPlays();
  });

  test('a guest that hears nothing connects again', async (t) => {
    const { join } = await startHost(t);
    const guest = join();
    await guest.assertPlays();
    guest.sockets[0]!.pause();
    t.after(() => guest.sockets[0]!.terminate());
    await until('a new connection', () => guest.sockets.length > 1);
    await guest.assertPlays();
  });
});

test('--listen takes an address or a name, and a port', () => {
  assert.deepEqual(parseEndpoint('127.0.0.1:0'), { address: '127.0.0.1', port: 0 });
  assert.deepEqual(parseEndpoint('[::1]:65535'), { address: '::1', port: 65535 });
  for (const text of [
    '',
    '80',
    ':80',
    '127.0.0.1',
    '::1:80',
    '[x]:80',
    'a:65536',
    'a:-1',
    'a b:1',
  ]) {
    assert.equal(parseEndpoint(text), undefined, text);
  }
});

test("the link has the address at home, and never a public one or a container's", () => {
  const having = (addresses: Record<string, string>) =>
    Object.fromEntries(Object.entries(addresses).map(([name, address]) => [name, [{ address }]]));
  const laptop = having({ lo: '127.0.0.1', docker0: '192.168.9.1', wlan0: '10.0.0.5' });
  assert.equal(localAddress(laptop), '10.0.0.5');
  assert.equal(localAddress(having({ lo: '127.0.0.1', eth0: '203.0.113.9' })), undefined);
  assert.equal(linkTo({ address: '0.0.0.0', port: 1 }, 's', laptop), 'http://10.0.0.5:1/s');
  assert.equal(linkTo({ address: '::1', port: 1 }, 's', laptop), 'http://[::1]:1/s');
});

test('the QR code is shown whole in 80x24, and left out where it would not be', () => {
  const link = `http://192.168.100.100:65535/${'k'.repeat(16)}`;
  const shown = (width: number, height: number, LANG = 'C.UTF-8') =>
    invitationOf(
      link,
      { view: 'auto', colour: 'none' },
      { window: { width, height }, abilities: {}, env: { LANG } },
    );
  const lines = shown(80, 24);
  assert.ok(lines.length < 24 && lines.every((line) => line.length <= 80));
  assert.ok(lines.includes('█'.repeat(37)), 'it lacks its margin');
  for (const plain of [shown(80, 18), shown(30, 50), shown(80, 24, 'C')]) {
    assert.match(plain.join(''), /^[ -~]+$/);
    assert.ok(plain.join('').includes(link));
  }
});
