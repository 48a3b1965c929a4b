// Reading fumen strings, however they arrive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type EncodePage, Field, encoder } from 'tetris-fumen';
import { MAX_FUMEN_CHARACTERS, findFumen } from '../../host-sim/module/fumen/link.js';
import { readFumen } from '../../host-sim/module/fumen/read.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { playScenario } from '../../host-sim/module/scenario/play.js';
import { MODULE, Player, seededRandom } from './support.js';

const { modes } = new Player();
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const fieldOf = (...rows: string[]) =>
  Field.create(rows.join('').replaceAll('#', 'X').replaceAll('.', '_'));
const lock = (type, x = 4, y = 10) => ({ operation: { type, rotation: 'spawn', x, y } as const });
const SLOT = ['####......', '###...####', '####.#####'];

function randomFumen(seed: number) {
  const random = seededRandom(seed);
  const field = Array.from({ length: 1 + random(8) }, () =>
    Array.from({ length: 10 }, (_, x) => (x === 9 ? '.' : '..##TLJZSOI'[random(11)])).join(''),
  );
  field[0] = `#${field[0].slice(1)}`;
  const pages: EncodePage[] = Array.from({ length: 2 + random(70) }, (_, index) => ({
    field: index === 0 ? fieldOf(...field) : undefined,
    comment: random(9) === 0 ? `page ${index}: café & 100%` : undefined,
    operation: {
      type: 'TLJZSOI'[random(7)] as 'T',
      rotation: ROTATIONS[random(4)],
      x: 2 + random(5),
      y: 12 + random(8),
    },
  }));
  const queue = pages.map(({ operation }) => operation!.type).join('');
  return { fumen: encoder.encode(pages), position: { field, queue } };
}

const site = (fumen: string) => `https://fumen.zui.jp/?${fumen}`;
const wrapAt = (text: string, width: number, between: string) =>
  text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(between);

const WRAPPINGS: Record<string, (fumen: string) => string> = {
  bare: (fumen) => fumen,
  site,
  mirror: (fumen) => `harddrop.com/fumen/?${fumen.replace('v', 'm')}#english.js`,
  mobile: (fumen) => `https://knewjade.github.io/fumen-for-mobile/#?d=${fumen}`,
  list: (fumen) => site(fumen.replace('v', 'D')),
  parameters: (fumen) => `https://example.org/#?lng=en&d=${fumen}&screen=list`,
  escapedParameters: (fumen) => `https://example.org/?a=1&amp;d=${fumen}&amp;b=2`,
  tracked: (fumen) => `${site(fumen)}?utm_source=chat`,
  encoded: (fumen) => site(encodeURIComponent(fumen)),
  redirected: (fumen) => `/out?u=${encodeURIComponent(site(encodeURIComponent(fumen)))}&h=AT0`,
  entities: (fumen) => fumen.replace('@', '&#64;').replaceAll('+', '&#x2B;'),
  formDecoded: (fumen) => fumen.replaceAll('+', ' '),
  angled: (fumen) => `<${site(fumen)}>`,
  markdown: (fumen) => `[${site(fumen).slice(0, 34)}…](${site(fumen)}).`,
  markdownEscapes: (fumen) => `\`${fumen.replace(/[?+]/g, '\\$&')}\``,
  sentence: (fumen) => `Try this: ${site(fumen)}. It is fun`,
  words: (fumen) => `look ${fumen} and tell me what you think\nSam`,
  unpadded: (fumen) => fumen.replaceAll('?', ''),
  lines: (fumen) => wrapAt(site(fumen), 24, '\r\n'),
  encodedLines: (fumen) => wrapAt(site(encodeURIComponent(fumen)), 27, '\n'),
  quoted: (fumen) => `> ${wrapAt(site(fumen), 40, '\n> ')}\n\nNice one`,
  spaces: (fumen) => wrapAt(fumen, 30, ' '),
  invisible: (fumen) => `\u200e${wrapAt(site(fumen), 7, '\u200b')}\u00a0`,
};

test('a link reads the same however it is wrapped', () => {
  let withPlus = 0;
  for (let seed = 0; seed < 30; seed++) {
    const { fumen, position } = randomFumen(seed);
    withPlus += Number(fumen.includes('+'));
    for (const [name, wrap] of Object.entries(WRAPPINGS)) {
      assert.deepEqual(readFumen(wrap(fumen)), position, `${name}: ${wrap(fumen)}`);
    }
  }
  assert.ok(withPlus >= 5);
});

test('a string cut anywhere is said to be cut short', () => {
  const pages = [{ field: fieldOf(...SLOT) }, lock('O', 0), lock('I'), { comment: 'the end' }];
  const fumen = encoder.encode(pages).replaceAll('?', '');
  // Nothing can tell that whole pages have gone, unless an earlier page counts them.
  const firstPage = encoder.encode(pages.slice(0, 1)).replaceAll('?', '');
  for (let length = 'v115@'.length; length < fumen.length; length++) {
    if (length === firstPage.length) continue;
    for (const wrap of [WRAPPINGS.bare, WRAPPINGS.sentence, WRAPPINGS.parameters]) {
      assert.throws(() => readFumen(wrap(fumen.slice(0, length))), /cut short/, `at ${length}`);
    }
  }
});

test('a spoilt string gives a position that can be played, or a plain cause', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const random = seededRandom(seed * 7919);
    const letters = [...randomFumen(seed % 20).fumen];
    for (let edits = 1 + random(3); edits > 0; edits--) {
      letters.splice(5 + random(letters.length - 5), random(3), 'Avh/+9?% &#é'[random(12)]);
    }
    try {
      new Player().start(parseScenario(letters.join(''), modes).request);
      outcomes.add('played');
    } catch (error) {
      const [, cause] = /^the fumen is (cut short|damaged): /.exec((error as Error).message) ?? [];
      assert.ok(cause, `${error} for ${letters.join('')}`);
      outcomes.add(cause);
    }
  }
  assert.equal(outcomes.size, 3);
});

test('the queue is the quiz, or else the pieces that lock', () => {
  const piecesOf = (...pages: EncodePage[]) => {
    const { queue, hold } = readFumen(encoder.encode(pages));
    return [queue, hold];
  };
  assert.deepEqual(piecesOf({ comment: '#Q=[S](T)IO;then', ...lock('T') }), ['TIO', 'S']);
  assert.deepEqual(piecesOf({ comment: 'A title' }, { comment: '#Q=[](z)j' }), ['ZJ', undefined]);
  assert.deepEqual(piecesOf({ comment: '#Q=[L]()' }), ['L', undefined]);
  assert.deepEqual(piecesOf({ ...lock('J'), flags: { lock: false } }, lock('L')), ['L', undefined]);
  assert.deepEqual(piecesOf(lock('O'), { comment: '#Q=[](I)' }), ['O', undefined]);
  assert.deepEqual(piecesOf({}), ['', undefined]);
  assert.equal(piecesOf(...Array.from({ length: 300 }, () => lock('I')))[0]!.length, 240);
});

test('full rows are taken out, and version 110 is read', () => {
  const field = fieldOf('IIIIIIIIII', '..........', 'S.........', '##########', '.#########');
  assert.deepEqual(readFumen(encoder.encode([{ field }])).field, ['S.........', '.#########']);
  // Runs of 200 empty cells, 4 grey and 16 empty, in a field of 22 rows; then no piece.
  assert.deepEqual(readFumen('v110@neD3vbAAA').field, ['####......']);
});

test('a scenario takes "fumen:" for its field and queue', () => {
  const fumen = encoder.encode([{ field: fieldOf(...SLOT), ...lock('T') }]);
  const read = (text: string) => parseScenario(text, modes);
  const { request } = read(`fumen: ${fumen}`);
  assert.deepEqual([request.mode, request.field, request.queue], ['zen', SLOT, 'T']);
  assert.deepEqual(read(site(fumen)).request, request);
  assert.deepEqual(read(`fumen:\n${wrapAt(site(fumen), 30, '\n')} # a slot`).request, request);
  assert.equal(read(`fumen: ${fumen}\nqueue: I`).request.queue, 'I');
  const spin = read(`mode: marathon\nfumen: ${fumen}\nkeys: cw sink cw drop`);
  assert.equal(playScenario(MODULE, spin).lastLock?.points, 1200);

  const tall = encoder.encode([{ field: fieldOf(...Array(19).fill('#.........')) }]);
  assert.throws(() => read(`mode: fifty\nfumen: ${tall}`), /line 2: the fumen has 19 rows/);
  assert.throws(() => read(`mode: pico\nfumen: ${fumen}`), /10 wide, and pico is 16 wide/);
  assert.throws(() => read(`fumen: ${fumen}\nfield:`), /line 2: .* both give the field/);
  assert.throws(() => read(`\nfumen: ${fumen.slice(0, -1)}`), /line 2: the fumen is cut short/);
  assert.throws(() => read('fumen: hello'), /there is no fumen in it/);
  assert.throws(() => read('fumen: v105@7eEfE'), /version 105/);
});

test('a string past the limit is refused', () => {
  assert.throws(() => findFumen(`v115@${'A'.repeat(MAX_FUMEN_CHARACTERS + 1)}`), /limit/);
});
