// Two modules, each with a clock of its own, and a cable between them that can be made bad.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import type { BootOptions } from '../../host-sim/module/picomino.js';
import { chooseDemoBot } from '../../host-sim/module/tbp/seats.js';
import { Player, seededRandom } from './support.js';

export interface Conditions {
  seed?: number;
  delayMs?: number;
  /** The share of bytes that are lost or changed. */
  spoilt?: number;
  /** How much faster the second side's clock runs. */
  drift?: number;
  /** The hosts look no oftener than this, which makes a long match cheaper. */
  tickMs?: number;
  boot?: [BootOptions, BootOptions];
}

export class Pair {
  readonly sides: [Player, Player];
  nowMs = 0;
  /** For each side, what it has sent, and how much more may before the cable is pulled. */
  readonly bytesSent = [0, 0];
  readonly bytesLeft = [Infinity, Infinity];
  readonly random;
  /** By the side that they are on their way to. */
  private readonly parcels: { atMs: number; bytes: Uint8Array }[][] = [[], []];

  constructor(private readonly conditions: Conditions = {}) {
    this.random = seededRandom(conditions.seed ?? 1);
    this.sides = [this.boot(0), this.boot(1)];
  }

  get states() {
    return this.sides.map((side) => side.cable.state);
  }

  /** A grade has a bot play that side. */
  open(grades = [0, 0]) {
    this.sides.forEach((side, number) => side.command(abi.COMMAND_OPEN_LOBBY, grades[number]));
    return this;
  }

  pull() {
    this.bytesLeft.fill(0);
  }

  plugIn() {
    this.bytesLeft.fill(Infinity);
  }

  /** Switches a side off and on. It keeps what it last saved. */
  reboot(number: number) {
    this.sides[number] = this.boot(number, this.sides[number].save());
  }

  wait(ms: number) {
    this.run(ms, () => false);
  }

  until(isDone: () => boolean, mostMs = 10_000) {
    this.run(mostMs, isDone);
    const screens = () => this.sides.map((side) => side.rows.join('\n')).join('\n-----\n');
    if (!isDone()) assert.fail(`still waiting, in states ${this.states}:\n${screens()}`);
  }

  untilBoth(state: number, mostMs?: number) {
    this.until(() => this.sides.every((side) => side.cable.state === state), mostMs);
  }

  untilScene(scene: number, mostMs?: number) {
    this.until(() => this.sides.every((side) => side.scene === scene), mostMs);
  }

  tap(number: number, ...buttons: number[]) {
    for (const held of buttons.flatMap((button) => [button, 0])) {
      this.sides[number].update(this.sides[number].nowMs, held);
      this.wait(30);
    }
  }

  /** As `Player.choose`, while the cable goes on carrying. */
  choose(number: number, label: string, button: number = abi.BUTTON_A) {
    const side = this.sides[number];
    for (let moves = 0; moves < 8 && !side.shows(`►${label}`); moves++) {
      this.tap(number, abi.BUTTON_DOWN);
    }
    side.expect(`►${label}`);
    this.tap(number, button);
  }

  private boot(number: number, save?: Uint8Array) {
    const side = new Player({
      nowMs: this.clockOf(number),
      entropy: this.random(2 ** 32),
      ...this.conditions.boot?.[number],
      ...(save?.length && { save }),
    });
    side.cable.plugIn(abi.CABLE_WIRE);
    return side;
  }

  private rateOf(number: number) {
    return 1 + number * (this.conditions.drift ?? 0);
  }

  private clockOf(number: number) {
    return Math.floor(this.nowMs * this.rateOf(number) + 1e-6);
  }

  private run(ms: number, isDone: () => boolean) {
    // A side that was worked alone has run ahead.
    this.nowMs = Math.max(
      this.nowMs,
      ...this.sides.map((side, number) => side.nowMs / this.rateOf(number)),
    );
    const endMs = this.nowMs + ms;
    for (this.send(); this.nowMs < endMs && !isDone(); this.send()) {
      const dueMs = this.sides.map((side, number) =>
        Math.min(side.deadlineMs / this.rateOf(number), this.parcels[number][0]?.atMs ?? Infinity),
      );
      const soonestMs = this.nowMs + (this.conditions.tickMs ?? 0);
      this.nowMs = Math.min(endMs, Math.max(soonestMs, Math.min(...dueMs)));
      this.sides.forEach((side, number) => {
        if (dueMs[number] > this.nowMs) return;
        side.update(this.clockOf(number));
        const parcels = this.parcels[number];
        while (parcels[0]?.atMs <= this.nowMs) side.cable.receive(parcels.shift()!.bytes);
      });
    }
    this.sides.forEach((side, number) => side.update(this.clockOf(number)));
  }

  private send() {
    this.sides.forEach((side, number) => {
      const sent = side.cable.take();
      if (sent.length === 0) return;
      const carried = sent.subarray(0, this.bytesLeft[number]);
      this.bytesSent[number] += sent.length;
      this.bytesLeft[number] -= carried.length;
      const atMs = this.nowMs + (this.conditions.delayMs ?? 1);
      this.parcels[1 - number].push({ atMs, bytes: this.spoil(carried) });
    });
  }

  private spoil(bytes: Uint8Array) {
    const { spoilt } = this.conditions;
    if (!spoilt) return bytes;
    let length = 0;
    for (const byte of bytes) {
      if (this.random(1e6) >= spoilt * 1e6) bytes[length++] = byte;
      else if (this.random(2)) bytes[length++] = byte ^ (1 + this.random(255));
    }
    return bytes.subarray(0, length);
  }
}

/** What both ends must hold of one seat. */
function factsOf(game: Player, seat: number) {
  const { phase, timeMs, score, lines, pieces, field, sent, roundsWon } = game.seat(seat)!;
  return { phase, timeMs, score, lines, pieces, field, sent, roundsWon };
}

/** Plays a side's last replay to its end, on another module. */
export function watchedToEnd(side: Player) {
  const viewer = new Player({ ownTape: false });
  assert.equal(viewer.playReplay(side.lastReplay()!), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  assert.equal(viewer.report().verdict, 'same');
  return viewer;
}

/** For a match that was played out: both ends and both replays have the same two games. */
export function assertAgreement({ sides: [one, other] }: Pair) {
  const seats = [factsOf(one, 0), factsOf(one, 1)];
  assert.deepEqual([factsOf(other, 1), factsOf(other, 0)], seats);
  assert.notEqual(seats[0].roundsWon, seats[1].roundsWon);
  const [first, second] = [one, other].map(watchedToEnd);
  assert.deepEqual([factsOf(first, 0), factsOf(first, 1)], seats);
  assert.deepEqual([factsOf(second, 1), factsOf(second, 0)], seats);
}

/** Two bots play a match over a cable as bad as any that is promised to work. */
export function playBadlyJoined(seed: number) {
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  const roomy = { ownTape: false };
  const pair = new Pair({
    seed,
    delayMs: 1 + random(500),
    tickMs: 20,
    spoilt: 0.02,
    drift: random(2) ? 0.01 : -0.01,
    boot: [roomy, roomy],
  }).open([1 + random(3), 3 + random(3)]);
  const isOver = () => pair.states.every((state) => state === abi.DUEL_OVER);
  while (!isOver()) {
    assert.ok(pair.nowMs < 3_600_000, `match ${seed} does not end`);
    pair.wait(random(40_000));
    for (const number of [[0], [1], [0, 1]][random(3)]) pair.bytesLeft[number] = random(50);
    pair.wait(random(5000));
    pair.plugIn();
  }
  return pair;
}

/** The more of the two sides', in a round of the top grade against itself at three pieces a second. */
export function bytesASecond(mostMs: number) {
  const pair = new Pair();
  for (const side of pair.sides) chooseDemoBot(side, 0, 333);
  pair.open([abi.GRADE_COUNT, abi.GRADE_COUNT]).untilScene(abi.SCENE_DEMO);
  pair.bytesSent.fill(0);
  const [side] = pair.sides;
  const startMs = pair.nowMs;
  pair.until(() => side.scene !== abi.SCENE_DEMO || pair.nowMs - startMs >= mostMs, mostMs + 1);
  const seconds = (pair.nowMs - startMs) / 1000;
  const pace = side.report().pieces / seconds;
  assert.ok(pace > 2.75, `only ${pace} pieces a second, over ${seconds} s`);
  return Math.max(...pair.bytesSent) / seconds;
}
