import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Field, encoder } from 'tetris-fumen';
import { readModule } from '../../host-sim/cli/package-files.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { readLink } from '../../host-sim/web/link.js';

const game = new Picomino(readModule(), { ownTape: true });
const FUMEN = encoder.encode([
  { field: Field.create('LLL_______XXXX__XXXX'), comment: '#Q=[](O)TIJLSZOTIJLSZOTIJLSZOTIJLSZ' },
]);

/** As a browser hands it to the page, and without what was not given. */
function read(fragment: string) {
  const request = readLink(new URL(`file:///picomino.html#${fragment}`).hash, game.modes);
  return request && JSON.parse(JSON.stringify(request));
}

test('a link gives a mode, a seed and a level, in any order and however chat has left it', () => {
  const links = [
    'mode=sprint&seed=7',
    'seed=7&mode=sprint',
    'Mode=SPRINT&Seed=007&',
    '?mode=%73print&amp;seed=7',
    'mode= sprint &seed=7).',
    'mode=sprint&seed=7>',
  ];
  for (const link of links) assert.deepEqual(read(link), { mode: 'sprint', seed: 7 }, link);
  assert.deepEqual(read('level=5&seed=4294967295'), { mode: 'pico', seed: 2 ** 32 - 1, level: 5 });
  assert.deepEqual(read('mode=retro&level=0'), { mode: 'retro', level: 0 });
  assert.deepEqual(read('opponent=3'), { mode: 'versus', opponent: 3 });
  assert.equal(read(''), undefined);
});

test('a link gives a fumen, bare, encoded or inside another link, with a mode on either side', () => {
  assert.match(FUMEN, /\?/);
  const forms = [
    FUMEN,
    `https://fumen.zui.jp/?${FUMEN}`,
    `https://example.org/#?lng=en&d=${FUMEN}`,
  ];
  for (const form of [...forms, ...forms.map(encodeURIComponent)]) {
    const links = { [`fumen=${form}`]: 'zen', [`fumen=${form}&mode=sprint`]: 'sprint' };
    for (const [link, mode] of Object.entries({ ...links, [`mode=dig&fumen=${form}`]: 'dig' })) {
      const request = read(link);
      assert.deepEqual(
        [request.mode, request.field, request.queue.slice(0, 3), request.practice],
        [mode, ['LLL.......', '####..####'], 'OTI', true],
        link,
      );
    }
  }
  assert.deepEqual(read(FUMEN), read(`fumen=${FUMEN}`));
});

test('a bad link is refused with its cause', () => {
  const links = {
    'mode=spirnt': /the mode "spirnt" is none of pico, classic/,
    'mode=': /the mode "" is none of/,
    'mode=%E0%A4%A': /the mode "%e0%a4%a"/,
    'seed=-1': /the seed is a whole number from 0 to 4294967295, not "-1"/,
    'seed=4294967296': /the seed is a whole number/,
    'seed=1e3': /the seed is a whole number/,
    'level=0': /the level is a whole number from 1 to 99/,
    'mode=master&level=1000': /the level is a whole number from 0 to 999/,
    'seed=1&seed=2': /gives the seed twice/,
    'sede=7': /"sede" is none of mode, seed, level, opponent, fumen/,
    'opponent=8': /the opponent is a whole number from 1 to 7/,
    'mode=sprint&opponent=2': /sprint has no opponent/,
    '__proto__=1': /"__proto__" is none of/,
    'fumen=hello': /there is no fumen in it/,
    [`fumen=${FUMEN.slice(0, 30)}`]: /cut short/,
    [`mode=pico&fumen=${FUMEN}`]: /a fumen is 10 wide/,
    [`fumen=${'A'.repeat(500_000)}`]: /over 400000 characters/,
  };
  for (const [link, cause] of Object.entries(links)) assert.throws(() => read(link), cause);
});

test('a link that is cut short anywhere is refused, or asks for no more than it has', () => {
  const link = `mode=sprint&seed=75&fumen=${encodeURIComponent(FUMEN)}`;
  const accepted = new Map<string, unknown>();
  for (let length = 1; length < link.length; length++) {
    try {
      accepted.set(link.slice(0, length), read(link.slice(0, length)));
    } catch (error) {
      assert.equal(error.name, 'Error', error.stack);
    }
  }
  assert.deepEqual(Object.fromEntries(accepted), {
    'mode=sprint': { mode: 'sprint' },
    'mode=sprint&': { mode: 'sprint' },
    'mode=sprint&seed=7': { mode: 'sprint', seed: 7 },
    'mode=sprint&seed=75': { mode: 'sprint', seed: 75 },
    'mode=sprint&seed=75&': { mode: 'sprint', seed: 75 },
  });
});

test('whatever a link holds, it starts a game or gets a short message', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'mode',
      'seed',
      'level',
      'fumen',
      'sprint',
      'zen',
      '7',
      '99',
      '=',
      '&',
      '%',
      '#',
    ),
    fc.constantFrom('mode=zen&', 'seed=3&', 'level=4&', 'opponent=2&', `fumen=${FUMEN}&`),
    fc.nat(FUMEN.length).map((length) => FUMEN.slice(0, length)),
    fc.string({ unit: 'binary' }),
  );
  const counts = { started: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6, size: 'xsmall' }), (words) => {
      try {
        const request = readLink(`#${words.join('')}`, game.modes);
        if (!request) return;
        game.start(request);
        assert.equal(game.report().mode, request.mode);
        counts.started++;
      } catch (error) {
        assert.equal(error.name, 'Error', error.stack);
        assert.ok(error.message.length < 400, error.message);
        counts.refused++;
      }
    }),
    { seed: 14, numRuns: 3000 },
  );
  assert.ok(counts.started > 100 && counts.refused > 100, JSON.stringify(counts));
});
