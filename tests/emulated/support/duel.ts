// Emulated Picos as the sides of a duel. Node follows each one's module, call by call.
import assert from 'node:assert/strict';
import * as abi from '../../../assembly/interface.js';
import { LinkWire } from '../../../host-sim/emulator/link-wire.js';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import { LINK_ITEM_FIRST_REPLAY } from '../../../host-sim/pico/link-protocol.js';
import { Link } from '../../../host-sim/pico/link.js';
import { Cable } from './cable.js';
import { Firmware } from './firmware.js';
import { HARD_DROP } from './games.js';
import { Lockstep } from './lockstep.js';

const STEP_MS = 10;

export class Duellist extends Lockstep {
  /** Passes time for this side, and for whatever it is joined to. */
  pass = (ms: number): void => this.pico.run(ms);

  /** Each needs a seed of its own, or both would greet with one number. */
  static new(noiseSeed: number): Duellist {
    return new Duellist(Firmware.of().flash({ noiseSeed }));
  }

  /** A DUEL_ value. */
  get state(): number {
    return this.node.cable.state;
  }

  override runTo(ms: number): void {
    this.pass(ms - this.nowMs);
  }

  /** From the title. */
  openLobby(): void {
    for (const label of ['MODES', 'duel', 'PLAY']) this.choose(label);
    assert.equal(this.scene, abi.SCENE_LOBBY, this.text);
  }

  until(what: string, isDone: () => boolean, mostMs = 10_000): void {
    for (const endMs = this.nowMs + mostMs; !isDone(); this.wait(STEP_MS)) {
      assert.ok(this.nowMs < endMs, `never saw ${what} in:\n${this.text}`);
    }
  }

  untilState(state: number): void {
    this.until(`the state ${state}`, () => this.state === state);
  }

  /** Drops pieces, in as many rounds as it takes. */
  loseMatch(): void {
    const isOver = (): boolean => {
      if (this.scene === abi.SCENE_PLAY) this.tap(HARD_DROP);
      return this.state === abi.DUEL_OVER;
    };
    this.until('the end of the match', isOver, 60_000);
  }
}

export class WiredPair {
  readonly sides: [Duellist, Duellist];
  readonly wire: LinkWire;

  constructor(one = Duellist.new(1), other = Duellist.new(2)) {
    this.sides = [one, other];
    this.wire = new LinkWire(one.pico, other.pico);
    for (const side of this.sides) side.pass = (ms) => this.wire.run(ms);
  }

  pullAfter(bytes: number): void {
    this.wire.onByte = (byte) => (bytes-- > 0 ? byte : undefined);
  }

  plugIn(): void {
    this.pullAfter(Infinity);
  }

  /** Switches a side off and on again. */
  restart(pico: EmulatedPico): Duellist {
    const side = new Duellist(pico);
    side.pass = (ms) => this.wire.run(ms);
    return (this.sides[this.sides.findIndex((each) => each.pico === pico)] = side);
  }
}

/** From two open lobbies to the first moment of play, in a match of one round. */
export function startMatch([one, other]: readonly [Duellist, Duellist]): void {
  one.untilState(abi.DUEL_MET);
  if (!one.shows('1 to win')) one.choose('ROUNDS', abi.BUTTON_LEFT);
  other.until('the terms', () => other.shows('1 to win'));
  for (const side of [one, other]) side.choose('READY');
  for (const side of [one, other]) side.waitForScene(abi.SCENE_PLAY, 8000);
}

/** The newest replay in a Pico's flash, by its USB port. */
export async function replayOn(pico: EmulatedPico): Promise<Uint8Array> {
  const link = new Link(new Cable(pico));
  const item = await link.open(LINK_ITEM_FIRST_REPLAY);
  assert.ok(item, 'the Pico has kept no replay');
  return (await link.read(item))!;
}

/** Each side's own game is its rival's copy of it. */
export function assertSameMatch([one, other]: readonly [Duellist, Duellist]): void {
  const factsOf = ({ node }: Duellist, seat: number): object => {
    const { phase, timeMs, pieces, field, roundsWon } = node.seat(seat)!;
    return { phase, timeMs, pieces, field, roundsWon };
  };
  assert.deepEqual([factsOf(one, 0), factsOf(one, 1)], [factsOf(other, 1), factsOf(other, 0)]);
  for (const side of [one, other]) side.assertSamePicture('after the match');
}
