import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { TerminalEvent } from '../../host-sim/terminal/events.js';
import { InputParser } from '../../host-sim/terminal/parser.js';

function describe(event: TerminalEvent): string {
  if (event.type === 'key') return `${event.action} ${event.key}`;
  if (event.type === 'click') return `click ${event.x},${event.y}`;
  return event.type === 'reply' ? `reply ${event.text}` : event.type;
}

function parse(...reads: string[]): string[] {
  const parser = new InputParser();
  return reads.flatMap((read) => parser.feed(read)).map(describe);
}

const SAMPLES: [name: string, bytes: string, events: string[]][] = [
  ['an arrow', '\x1b[D', ['press left']],
  ['an arrow in application cursor mode', '\x1bOC', ['press right']],
  ['an arrow with Shift', '\x1b[1;2A', ['press up']],
  ['a letter under Caps Lock', 'X', ['press x']],
  ['Ctrl-C', '\x03', ['press ctrl+c']],
  ["the keypad's Enter in application mode", '\x1bOM', ['press enter']],
  ['F2, which ends in Q', '\x1bOQ', []],
  ["the Linux console's F3, which ends in C", '\x1b[[C', ['reply [[C']],
  ['a letter outside ASCII', Buffer.from('É').toString('latin1'), ['press é']],
  [
    'Russian letters, by their places',
    Buffer.from('яЧс').toString('latin1'),
    ['press z', 'press x', 'press c'],
  ],
  ['a byte that is not UTF-8', '\xe9x', ['press x']],
  ['a kitty press on an AZERTY keyboard', '\x1b[119::122u', ['press w']],
  ['kitty Shift itself', '\x1b[57441;2u\x1b[57441;1:3u', ['press shift', 'release shift']],
  ['Tab, Page Up and End', '\t\x1b[5~\x1bOF', ['press tab', 'press pageup', 'press end']],
  ['a kitty press', '\x1b[120u', ['press x']],
  ['a kitty repeat', '\x1b[1;1:2B', ['repeat down']],
  ['a kitty release under Caps Lock and Num Lock', '\x1b[120;193:3u', ['release x']],
  ['a kitty release after Control came down', '\x1b[99;5:3u', ['release c']],
  ['a kitty press with Shift', '\x1b[122:90;2u', ['press z']],
  ['kitty Ctrl-C on a Cyrillic keyboard', '\x1b[1089::99;5u', ['press ctrl+c']],
  ['a kitty shortcut of the desktop', '\x1b[114;9u', []],
  ['kitty Caps Lock itself', '\x1b[57358;65u', []],
  ['a click and its release', '\x1b[<0;5;7M\x1b[<0;5;7m', ['click 4,6', 'reply [<0;5;7m']],
  ['the wheel', '\x1b[<64;5;7M', []],
  ['an old-style click whose place reads "qr"', '\x1b[M qr', ['click 80,81']],
  ['losing focus', '\x1b[O', ['focus-lost']],
  ['a kitty graphics answer', '\x1b_Gi=31;OK\x1b\\', ['reply _Gi=31;OK']],
  ['a paste', '\x1b[200~quit \x03\x1b[A\r\x1b[201~', []],
];

for (const [name, bytes, events] of SAMPLES) {
  test(`reads ${name}`, () => assert.deepEqual(parse(bytes), events));
}

test('reads the same events however the bytes are split', () => {
  const samples = fc.array(fc.constantFrom(...SAMPLES), { maxLength: 8 });
  const property = fc.property(samples, fc.array(fc.nat(120)), (chosen, cuts) => {
    const bytes = chosen.map(([, text]) => text).join('');
    const starts = [0, ...cuts.sort((a, b) => a - b)];
    const reads = starts.map((start, index) => bytes.slice(start, starts[index + 1]));
    assert.deepEqual(
      parse(...reads),
      chosen.flatMap(([, , events]) => events),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a lone ESC is the Esc key once nothing has followed it', () => {
  const parser = new InputParser();
  assert.deepEqual(parser.feed('\x1b'), []);
  assert.deepEqual(parser.expire().map(describe), ['press escape']);
  assert.equal(parser.patienceMs, Infinity);
});

test('the late tail of an arrow is not taken for the C key', () => {
  const parser = new InputParser();
  parser.feed('\x1b');
  parser.expire();
  assert.deepEqual(parser.feed('[C').map(describe), ['press right']);
});

test('Ctrl-C gets through a sequence that was cut off', () => {
  assert.deepEqual(parse('\x1b[1;', '\x03'), ['press ctrl+c']);
});

test('after any noise and a silence, keys work again', () => {
  const noise = fc.array(fc.constantFrom(...'\x1b\x1b\x1b[[O_GPM];<0\\u\xff', '\x1b[200~'));
  const property = fc.property(noise, (pieces) => {
    const parser = new InputParser();
    for (const piece of pieces) parser.feed(piece);
    parser.expire();
    assert.deepEqual(parser.feed('q').map(describe), ['press q']);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});
