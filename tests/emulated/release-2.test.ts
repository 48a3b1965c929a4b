// What the second release left on a Pico: its cart, and the two logs as its firmware wrote them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { FrameReader } from '../../host-sim/pico/link-frames.js';
import {
  LINK_BUSY,
  LINK_HELLO,
  LINK_KIND_AT,
  LINK_REPLY,
} from '../../host-sim/pico/link-protocol.js';
import { Link } from '../../host-sim/pico/link.js';
import { EXCHANGES, OUTCOMES, released } from '../fixtures/release-2/index.js';
import { outcomeOf } from '../game/support.js';
import { watchToEnd } from '../game/watching.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { Twins } from './support/twins.js';

const LOGS_AT = 0x1a0000;
/** The header and the game's id. The firmware's own version follows. */
const LASTING_HELLO_BYTES = 20;

function startOnReleasedLogs(...carts: Uint8Array[]): Twins {
  const pico = Firmware.of().flash({}, ...carts);
  pico.flash.bytes.set(released('logs.bin.gz'), LOGS_AT);
  const twins = new Twins(pico);
  twins.assertSamePicture('the suspended game');
  assert.equal(twins.scene, abi.SCENE_PAUSE);
  assert.deepEqual(
    { suspended: outcomeOf(twins.node), best: twins.node.best('pico') },
    OUTCOMES.pico,
  );
  return twins;
}

function ask(cable: Cable, request: Uint8Array): Buffer {
  const reader = new FrameReader();
  cable.write(request);
  for (const untilMs = cable.nowMs() + 5000; cable.nowMs() < untilMs;) {
    const [reply] = reader.take(cable.exchange(100));
    if (reply?.[LINK_KIND_AT] === LINK_REPLY + LINK_BUSY) cable.write(request);
    else if (reply) return reply;
  }
  assert.fail('the Pico does not answer');
}

test("the second release's logs give its scores, its suspended game and its replays", async () => {
  const link = new Link(new Cable(startOnReleasedLogs().pico));
  const results = [];
  for (let number = 1, item; (item = await link.open(number)); number++) {
    const { verdict, score } = watchToEnd((await link.read(item))!).report();
    results.push(`${verdict} ${score}`);
  }
  assert.deepEqual(results, ['same 212', 'same 236']);
});

test("the second release's cart runs, and its command gets the answers that it got", () => {
  const cable = new Cable(startOnReleasedLogs(released('cart.uf2.gz')).pico);
  for (const { request, reply } of EXCHANGES) {
    const [asked, wanted] = new FrameReader().take(Buffer.concat([request, reply]));
    const end = asked[LINK_KIND_AT] === LINK_HELLO ? LASTING_HELLO_BYTES : undefined;
    assert.deepEqual(ask(cable, request).subarray(0, end), wanted.subarray(0, end));
  }
});
