// Duels over cables that are pulled, noisy, or have something else at their other end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Pair, assertAgreement, bytesASecond, playBadlyJoined, watchedToEnd } from './duelling.js';
import { number } from './formats.js';
import { A, B, Player, seededRandom } from './support.js';

const CLOSE = 0x7e;
const ESCAPE = 0x7d;
// prettier-ignore
const [TERMS, READY, START, , , , , TIME, , STOP, ACTIONS, , CHECK] = Array(13).keys();

const word = (value: number) => [0, 8, 16, 24].map((shift) => (value >>> shift) & 0xff);
const half = (value: number) => word(value).slice(0, 2);

function mix(value: number) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

function frameOf(bytes: number[], seal = 0) {
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5 ^ seal);
  const escape = (byte: number) => ([CLOSE, ESCAPE].includes(byte) ? [ESCAPE, byte ^ 0x20] : byte);
  return Uint8Array.from([...[...bytes, ...word(sum)].flatMap(escape), CLOSE]);
}

/** The other end of a module's cable, written from docs/formats.md. It is always the first side. */
class Mock {
  readonly game = new Player();
  readonly edition: number;
  private readonly gamesToken: number;
  private readonly token = 0xffffffff;
  private sent = 0;

  constructor() {
    this.game.command(abi.COMMAND_OPEN_LOBBY);
    this.game.wait(200);
    const greeting = Buffer.from(this.game.cable.take());
    assert.ok(!greeting.includes(ESCAPE));
    this.edition = (greeting[0] & 0x7f) | (greeting[1] << 7);
    this.gamesToken = greeting.readUInt32LE(2);
  }

  greet(edition = this.edition) {
    this.game.cable.receive(
      frameOf([...number(edition), ...word(this.token), ...word(this.gamesToken)]),
    );
    return this;
  }

  seal(bytes: number[]) {
    this.game.cable.receive(frameOf(bytes, mix(this.token) ^ this.gamesToken));
    this.game.cable.take();
  }

  tell(kind: number, ...values: number[]) {
    const message = [kind, ...values.flatMap(number)];
    this.seal([0, ...half(0), ...half(this.sent), message.length, ...message]);
    this.sent += 1 + message.length;
  }

  start() {
    this.greet().tell(TERMS, 0, 0, 2, 0);
    this.tell(START, 2, 0, 0);
    this.game.wait(1300);
    assert.equal(this.game.scene, abi.SCENE_PLAY);
    return this;
  }
}

test('bots agree over a slow, noisy cable with outages, and both replays verify', () => {
  for (let seed = 1; seed <= 3; seed++) assertAgreement(playBadlyJoined(seed));
});

test('three pieces a second take under 600 bytes a second each way', () => {
  assert.ok(bytesASecond(10_000) < 600);
});

test('a cable pulled at any byte hangs nobody, and the match goes on when it is back', () => {
  for (let bytes = 0; bytes < 240; bytes++) {
    const pair = new Pair({ seed: bytes });
    pair.bytesLeft[bytes % 2] = bytes;
    pair.open([1, 1]).wait(4500);
    pair.plugIn();
    pair.untilScene(abi.SCENE_DEMO, 2000);
  }
});

test('a side that is switched off costs the other no score, and they can meet again', () => {
  const played = new Player();
  played.tap(A);
  played.topOut();
  for (const offAtMs of [60, 130, 700, 4000]) {
    const pair = new Pair({ boot: [{ save: played.save() }, {}] }).open([0, 1]);
    pair.wait(offAtMs / 2);
    if (offAtMs > 500) pair.tap(0, A);
    pair.wait(offAtMs / 2);
    pair.reboot(1);
    pair.wait(3000);
    assert.equal(pair.states[0], offAtMs > 500 ? abi.DUEL_SILENT : abi.DUEL_WAITING);
    pair.sides[1].expect('A RIVAL WAITS');
    pair.sides[1].command(abi.COMMAND_OPEN_LOBBY, 1);
    pair.wait(500);
    if (offAtMs > 500) pair.sides[0].expect('NO RESULT');
    pair.tap(0, A);
    pair.untilBoth(abi.DUEL_PLAYING);
    pair.reboot(0);
    assert.deepEqual(pair.sides[0].best('pico'), played.best('pico'));
  }
});

test('a wire that only echoes is said to', () => {
  const game = new Player();
  game.command(abi.COMMAND_OPEN_LOBBY, 1);
  for (let step = 0; step < 50; step++) {
    game.wait(20);
    game.cable.receive(game.cable.take());
  }
  game.expect('hears only');
  assert.equal(game.cable.state, abi.DUEL_WAITING);
});

test('two releases that cannot play each other say which is the older', () => {
  for (const [step, words] of [
    [-1, 'The other side is'],
    [1, 'This side is older'],
    [256, 'This side is older'],
  ] as const) {
    const mock = new Mock();
    mock.greet(mock.edition + step).game.expect(words);
    assert.equal(mock.game.cable.state, abi.DUEL_WAITING);
  }
});

test('a copy that differs, or an event that no game could have, ends the match for nobody', () => {
  const events = [
    [CHECK, 0, 1],
    [STOP, 500],
    [TIME, 999_999],
    [ACTIONS, 5, 0xffff],
    [99, 0],
  ];
  for (const [kind, ...values] of events) {
    const mock = new Mock().start();
    mock.tell(kind, ...values);
    mock.game.wait(1000);
    mock.game.expect('THE TWO GAMES DIFFERED');
    assert.equal(mock.game.port(abi.PORT_SAVE_COUNT), 0);
    watchedToEnd(mock.game);
  }
});

test('a long wait of the rival is played a slice at a time', () => {
  const mock = new Mock().start();
  mock.tell(TIME, 60_000);
  assert.equal(mock.game.seat(1)!.pieces, 0);
  mock.game.wait(50);
  assert.equal(mock.game.seat(1)!.timeMs, 60_000);
});

test('seeded noise, bare or sealed as a rival would, traps nothing and spoils no replay', () => {
  const ends = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(Math.imul(seed, 0x9e3779b1));
    const noise = (most: number) => Array.from({ length: random(most) }, () => random(256));
    const value = () => random([2, 4, 128, 60_000, 2 ** 32][random(5)]);
    const mock = new Mock().start();
    const { game } = mock;
    for (let step = 0; step < 150; step++) {
      const atMs = game.seat(1)!.timeMs + random(300);
      const choice = random(40);
      if (choice < 25) mock.tell(ACTIONS, atMs, random(0x400));
      else if (choice < 28) mock.tell(TIME + random(6), atMs, value(), value(), value(), value());
      else if (choice < 32)
        mock.tell([TERMS, READY, START][random(3)], value(), random(4), 1 + random(3), value());
      else if (choice < 33) mock.tell(3 + random(3), value());
      else if (choice < 36) game.cable.receive(Uint8Array.from(noise(600)));
      else if (choice < 37 && step > 120) mock.seal(noise(44));
      else game.holdFor([B, B, A][random(3)], 5);
      game.wait(random(60));
      ends.add(game.cable.state);
      if (game.scene === abi.SCENE_TITLE) break;
      assert.match(game.details().rivalName ?? '', /^[A-Z0-9]{0,3}$/);
    }
    game.command(abi.COMMAND_LEAVE_DUEL);
    if (game.lastReplay()) watchedToEnd(game);
  }
  assert.ok(ends.has(abi.DUEL_PLAYING) && ends.has(abi.DUEL_OVER));
});
