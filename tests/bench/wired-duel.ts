// A duel on the emulated Pico: one's own moves, and the way of an attack along the wire.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { Duellist, WiredPair, startMatch } from '../emulated/support/duel.js';
import { moduleIn } from '../emulated/support/firmware.js';
import { HARD_DROP, demoScript, playScript } from '../emulated/support/games.js';
import type { Figure } from './figure.js';
import { type Change, type Latency, latency, timeChange } from './probes.js';
import { MOVE_TARGETS_MS, PRESSES, REST_MS } from './thinking.js';

const BYTE_MS = 10_000 / 115_200;
const DELAYS_MS = [0, 500];
const STEP_MS = 0.05;
const LONGEST_WAY_MS = 28;
/** Fewer than fill the meter. */
const PIECES_IN_A_ROUND = 40;

/** Runs until an `update` that `isCause` picks out, and times what that one drew. */
function timeUpdate(side: Duellist, causeMs: number, isCause: () => boolean): Latency | null {
  let before = side.node.screen.slice();
  let change: Change | undefined;
  side.onCall = () => {
    const after = side.node.screen.slice();
    if (!change && isCause()) change = { causeMs, before, after };
    before = after;
  };
  while (!change) {
    assert.ok(side.pico.nowMs - causeMs < LONGEST_WAY_MS, 'the module never heard of it');
    side.pass(STEP_MS);
  }
  side.onCall = () => undefined;
  return timeChange(side, change);
}

/** Puts the top grade, run by Node, at the far end of a wire that is so slow. */
function joinToBot(side: Duellist, delayMs: number): void {
  const { pico } = side;
  const bot = new Picomino(moduleIn(pico), { entropy: 7, nowMs: Math.floor(pico.nowMs) });
  bot.command(abi.COMMAND_OPEN_LOBBY, abi.GRADE_COUNT);
  const toBot: { atMs: number; byte: number }[] = [];
  let freeMs = 0;
  pico.onLinkByte = ({ byte }) => toBot.push({ atMs: pico.nowMs + BYTE_MS + delayMs, byte });
  side.pass = (ms) => {
    for (const endMs = pico.nowMs + ms; pico.nowMs < endMs;) {
      pico.run(Math.min(1, endMs - pico.nowMs));
      bot.update(Math.floor(pico.nowMs));
      const due = toBot.splice(0, toBot.findLastIndex(({ atMs }) => atMs <= pico.nowMs) + 1);
      bot.cable.receive(Uint8Array.from(due, ({ byte }) => byte));
      for (const byte of bot.cable.take()) {
        freeMs = Math.max(freeMs + BYTE_MS, pico.nowMs + delayMs);
        pico.machine.link.arrive({ byte, nanos: BYTE_MS * NANOS_PER_MS }, freeMs * NANOS_PER_MS);
      }
    }
  };
}

function ownMoves(delayMs: number, seconds: number): Latency[] {
  const side = Duellist.new(1);
  joinToBot(side, delayMs);
  side.openLobby();
  side.untilState(abi.DUEL_MET);
  side.choose('READY');
  side.waitForScene(abi.SCENE_PLAY, 8000);
  const noise = new Noise(delayMs + 1);
  const moves: Latency[] = [];
  for (let press = 0, endMs = side.nowMs + 1000 * seconds; side.nowMs < endMs; press++) {
    side.pass(REST_MS + 10 * noise.fraction());
    const buttons = PRESSES[press % PRESSES.length]!;
    side.pico.setButtons(buttons);
    const timed = timeUpdate(side, side.pico.nowMs, () => side.node.held === buttons);
    if (timed) moves.push(timed);
    side.pass(REST_MS);
    side.pico.setButtons(0);
  }
  assert.ok(side.node.seat(1)!.pieces >= seconds, 'the rival hardly played');
  return moves;
}

/** From the pin of the hard drop on one Pico, to the last pixel of the other's meter. */
function attacks(count: number): Latency[] {
  const { sides } = new WiredPair();
  const [one, other] = sides;
  const waiting = (): number => other.node.details().waiting;
  const found: Latency[] = [];
  for (const side of sides) side.openLobby();
  while (found.length < count) {
    startMatch(sides);
    const request = { mode: 'versus', seed: one.node.report().seed };
    playScript(one, demoScript(one, request, PIECES_IN_A_ROUND), (buttons) => {
      // The attacks may end the round before the script does.
      const isPlaying = one.scene === abi.SCENE_PLAY;
      one.pico.setButtons(isPlaying ? buttons : 0);
      if (!isPlaying || buttons !== HARD_DROP || found.length === count) return;
      const [causeMs, before, sent] = [other.pico.nowMs, waiting(), one.node.details().sent];
      // Node's copy of the module takes the press at once, and shows whether it attacks.
      one.node.update(Math.floor(one.nowMs), buttons);
      if (one.node.details().sent > sent) {
        found.push(timeUpdate(other, causeMs, () => waiting() > before)!);
      }
    });
    if (found.length === count) break;
    other.loseMatch();
    other.wait(1500);
    for (const side of sides) side.choose('LOBBY');
  }
  return found;
}

export function* measureDuel(seconds = 8, attackCount = 30): Generator<Figure> {
  const moves = DELAYS_MS.flatMap((delayMs) => ownMoves(delayMs, seconds));
  const name = 'Move or turn in a duel, with 0 and 500 ms of delay';
  yield latency(`${name}, median`, moves, 50, MOVE_TARGETS_MS.median);
  yield latency(`${name}, 99th percentile`, moves, 99, MOVE_TARGETS_MS.worst);
  const met = attacks(attackCount);
  yield latency("Hard drop to the rival's meter, by wire, 99th percentile", met, 99, 10);
}
