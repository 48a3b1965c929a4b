import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  LONGEST_LINE,
  LineReader,
  ProtocolError,
  readBotMessage,
  readGameMessage,
} from '../../host-sim/module/tbp/messages.js';
import { KINDS, ORIENTATIONS, locationOf, placedAt } from '../../host-sim/module/tbp/moves.js';

const RUNS = { seed: 12, numRuns: 1000 };
const MOVE = { location: { type: 'T', orientation: 'south', x: 4, y: 1 }, spin: 'full' };
const START = {
  type: 'start',
  hold: 'I',
  queue: ['T', 'O'],
  combo: 2,
  back_to_back: true,
  board: [['G', 'T', ...Array(8).fill(null)]],
};
const GOOD = [
  START,
  { type: 'play', move: MOVE },
  { type: 'new_piece', piece: 'S' },
  { type: 'suggestion', moves: [MOVE] },
  { type: 'info', name: 'a bot' },
  { type: 'error', reason: 'unsupported_rules' },
];

function cellsAt(type: (typeof KINDS)[number]) {
  return ORIENTATIONS.map((orientation) =>
    placedAt({ type, orientation, x: 5, y: 5 }).cells.join(' '),
  );
}

test("a piece's centre is where the protocol puts it", () => {
  assert.deepEqual(cellsAt('O'), [
    '5,5 6,5 5,6 6,6',
    '5,4 6,4 5,5 6,5',
    '4,4 5,4 4,5 5,5',
    '4,5 5,5 4,6 5,6',
  ]);
  assert.deepEqual(cellsAt('I'), [
    '4,5 5,5 6,5 7,5',
    '5,3 5,4 5,5 5,6',
    '3,5 4,5 5,5 6,5',
    '5,4 5,5 5,6 5,7',
  ]);
  assert.deepEqual(cellsAt('L').slice(0, 2), ['4,5 5,5 6,5 6,6', '5,4 6,4 5,5 5,6']);
  assert.equal(cellsAt('S')[0], '4,5 5,5 5,6 6,6');
});

test('the cells of every location give back a location that covers them', () => {
  for (const type of KINDS) {
    for (const orientation of ORIENTATIONS) {
      const placed = placedAt({ type, orientation, x: 3, y: 7 });
      assert.deepEqual(placedAt(locationOf(placed)), placed);
    }
  }
});

test('good messages are read whole, and unknown types and fields are ignored', () => {
  for (const message of GOOD) {
    const line = `\uFEFF${JSON.stringify({ ...message, more: [1] })}\r`;
    assert.deepEqual(readGameMessage(line) ?? readBotMessage(line), message);
  }
  for (const line of ['', ' \r', '{}', '{"type":"chat"}', '{"type":7}']) {
    assert.deepEqual([readGameMessage(line), readBotMessage(line)], [null, null]);
  }
});

test('a bad message is refused with the name of its field', () => {
  const withLocation = (change: object) => ({
    type: 'play',
    move: { location: { ...MOVE.location, ...change } },
  });
  const cases: [object, RegExp][] = [
    [{ ...START, queue: ['X'] }, /"queue" is not one of T L J Z S O I/],
    [{ ...START, board: [[null]] }, /"board" is not made of rows of 10 cells/],
    [withLocation({ x: 1.5 }), /"x" is not a whole number/],
    [withLocation({ orientation: 'up' }), /"orientation" is not one of north/],
    [[], /not a JSON object: \[\]/],
  ];
  for (const [message, cause] of cases) {
    assert.throws(() => readGameMessage(JSON.stringify(message)), cause);
  }
});

test('a message cut at any character is refused', () => {
  for (const line of GOOD.map((message) => JSON.stringify(message))) {
    for (let length = 1; length < line.length; length++) {
      for (const read of [readGameMessage, readBotMessage]) {
        assert.throws(() => read(line.slice(0, length)), ProtocolError);
      }
    }
  }
});

/** Puts a value in place of the one that the numbers lead to. */
function spoil(part: unknown, [step, ...rest]: number[], value: unknown): unknown {
  if (step === undefined || typeof part !== 'object' || part === null) return value;
  const keys = Object.keys(part);
  const key = keys[step % keys.length]!;
  return Object.assign(structuredClone(part), {
    [key]: spoil(Reflect.get(part, key), rest, value),
  });
}

test('any line is read, ignored or refused in a few words, and what is read is sound', () => {
  const spoilt = fc
    .tuple(fc.constantFrom(...GOOD), fc.array(fc.nat(9), { maxLength: 5 }), fc.jsonValue())
    .map(([message, path, value]) => JSON.stringify(spoil(message, path, value)));
  const counts = { read: 0, refused: 0 };
  const isSound = (line: string) => {
    for (const read of [readGameMessage, readBotMessage]) {
      let message;
      try {
        message = read(line);
      } catch (error) {
        assert.ok(error instanceof ProtocolError && error.message.length < 120, String(error));
        counts.refused++;
      }
      if (!message) continue;
      assert.deepEqual(read(JSON.stringify(message)), message);
      counts.read++;
    }
  };
  fc.assert(fc.property(fc.oneof(spoilt, fc.string({ unit: 'binary' })), isSound), RUNS);
  assert.ok(counts.read > 20 && counts.refused > 200, JSON.stringify(counts));
});

test('lines come out the same however the text is cut up', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '\r', '\n') }));
  const comesOutTheSame = (texts: string[]) => {
    const reader = new LineReader();
    const lines = texts.flatMap((text) => reader.read(text));
    assert.deepEqual(lines, texts.join('').split('\n').slice(0, -1));
  };
  fc.assert(fc.property(chunks, comesOutTheSame), RUNS);
});

test('a line is refused as soon as it is too long, without waiting for its end', () => {
  const reader = new LineReader();
  assert.deepEqual(reader.read('x'.repeat(LONGEST_LINE)), []);
  assert.throws(() => reader.read('x'), /a line of over 1048576 characters/);
});
