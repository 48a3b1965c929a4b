// The host's end of the USB link, against streams and Picos that misbehave.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { FrameReader, frameOf } from '../../host-sim/pico/link-frames.js';
import * as protocol from '../../host-sim/pico/link-protocol.js';
import { Link, SilenceError, type Wire } from '../../host-sim/pico/link.js';

const RUNS = { seed: 1, numRuns: 200 };
const byte = fc.oneof(fc.constant(0), fc.nat(255));
const message = fc
  .array(byte, { minLength: 1, maxLength: protocol.LINK_MESSAGE_BYTES, size: 'max' })
  .map((bytes) => Buffer.from(bytes));
const noise = fc.uint8Array({ maxLength: 600, size: 'max' });

test('a frame is as the manual shows it', () => {
  assert.equal(frameOf(Uint8Array.of(1, 1, 7, 0)).toString('hex'), '00040101070589447bd700');
});

test('messages come through noise, however the stream is cut into pieces', () => {
  const stream = fc.array(fc.tuple(noise, message), { maxLength: 4 });
  const property = fc.property(stream, fc.integer({ min: 1, max: 70 }), (parts, piece) => {
    const bytes = Buffer.concat(parts.flatMap(([before, sent]) => [before, frameOf(sent)]));
    const [reader, found] = [new FrameReader(), [] as Buffer[]];
    for (let at = 0; at < bytes.length; at += piece)
      found.push(...reader.take(bytes.subarray(at, at + piece)));
    assert.deepEqual(
      found,
      parts.map(([, sent]) => sent),
    );
  });
  fc.assert(property, RUNS);
});

test('a frame that is cut or changed at any byte is dropped, and the next is read', () => {
  const property = fc.property(message, message, fc.nat(7), (first, next, bit) => {
    const frame = frameOf(first);
    for (let at = 1; at < frame.length - 1; at++) {
      const changed = frame.map((value, index) => (index === at ? value ^ (1 << bit) : value));
      for (const spoilt of [frame.subarray(0, at), changed]) {
        assert.deepEqual(new FrameReader().take(Buffer.concat([spoilt, frameOf(next)])), [next]);
      }
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 20 });
});

/** A Pico whose `answer` gives a status and a body, or nothing, on a port that echoes. */
function wireTo(answer: (kind: number, body: Buffer) => [number, Uint8Array] | undefined): Wire {
  const [reader, waiting] = [new FrameReader(), [] as Uint8Array[]];
  let nowMs = 0;
  return {
    nowMs: () => nowMs,
    write(bytes) {
      waiting.push(bytes);
      for (const request of reader.take(bytes)) {
        const [status, body] = answer(request[1]!, request.subarray(4)) ?? [];
        if (body)
          waiting.push(
            frameOf(Uint8Array.of(1, 0x80 + status!, ...request.subarray(2, 4), ...body)),
          );
      }
    },
    read(timeoutMs) {
      nowMs += waiting.length > 0 ? 1 : timeoutMs;
      return Promise.resolve(waiting.shift() ?? new Uint8Array());
    },
  };
}

function serving(save: Buffer, checksum = crc32(save)): Parameters<typeof wireTo>[0] {
  return (kind, body) => {
    const at = body.readUInt32LE(0);
    const opened = new Uint8Array(Uint32Array.of(save.length, checksum).buffer);
    return [
      0,
      kind === protocol.LINK_OPEN ? opened : Buffer.concat([body, save.subarray(at, at + 100)]),
    ];
  };
}

test('lost replies and a busy Pico cost only time', async () => {
  const save = Buffer.from(Array.from({ length: 900 }, (_, at) => at * 7));
  let count = 0;
  const wire = wireTo((kind, body) => {
    count++;
    if (count % 3 === 0) return serving(save)(kind, body);
    return count % 3 === 1 ? undefined : [protocol.LINK_BUSY, new Uint8Array()];
  });
  assert.deepEqual(await new Link(wire).readSave(), save);
});

test('silence, endless work and wrong bytes each end in an error', async () => {
  const readFrom = (answer: Parameters<typeof wireTo>[0]): Promise<unknown> =>
    new Link(wireTo(answer)).readSave();
  await assert.rejects(
    readFrom(() => undefined),
    SilenceError,
  );
  await assert.rejects(
    readFrom(() => [protocol.LINK_BUSY, new Uint8Array()]),
    /would not pause/,
  );
  await assert.rejects(readFrom(serving(Buffer.alloc(300), 1)), /keeps changing/);
  await assert.rejects(
    readFrom(() => [0, new Uint8Array(8).fill(0xff)]),
    /too many/,
  );
});

test('well-framed nonsense gives a message of ours, and never a save', async () => {
  const reply = fc.tuple(fc.oneof(fc.constant(0), fc.nat(127)), fc.array(byte, { maxLength: 12 }));
  const property = fc.asyncProperty(fc.array(reply, { minLength: 1 }), async (replies) => {
    const link = new Link(
      wireTo(() => {
        const [status, body] = replies.pop() ?? [];
        return body && [status!, Uint8Array.from(body)];
      }),
    );
    const outcome = await link.readSave().catch((error: Error) => error.message);
    if (outcome !== undefined) assert.match(String(outcome), /^the .*Pico/);
  });
  await fc.assert(property, RUNS);
});
