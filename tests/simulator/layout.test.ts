import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type Abilities, learn } from '../../host-sim/terminal/abilities.js';
import { cellUnder, chooseLayout } from '../../host-sim/terminal/view/layout.js';
import { type Placement, VIEW_NAMES } from '../../host-sim/terminal/view/view.js';

const AUTO = { view: 'auto', colour: 'auto' } as const;
const XTERM = { TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' };
const CELL = '[6;20;10t';

function placed(
  replies: string[],
  env: NodeJS.ProcessEnv = {},
  width = 80,
  height = 24,
): Placement {
  const abilities = replies.reduce<Abilities>(learn, {});
  const window = { width, height };
  const layout = chooseLayout(AUTO, { window, abilities, env: { ...XTERM, ...env } });
  assert.ok(layout.fits);
  return layout.picture;
}

const CHOICES: [why: string, view: string, ...Parameters<typeof placed>][] = [
  ['a silent terminal', 'cells', []],
  ['kitty graphics before sixel', 'kitty', ['_Gi=31;OK', CELL, '[?62;4c']],
  ['a refused kitty query', 'cells', ['_Gi=31;EINVAL:no', CELL]],
  ['sixel', 'sixel', [CELL, '[?62;4c']],
  ['sixel with only the size of the window', 'sixel', ['[4;480;800t', '[?62;4c']],
  ['sixel with no size at all', 'cells', ['[?62;4c']],
  ['sixel with 16 colours', 'cells', [CELL, '[?1;0;16S', '[?62;4c']],
  ['a VT132, whose model number is 4', 'cells', [CELL, '[?4;6c']],
  ['tmux, whatever it claims', 'cells', [CELL, '[?1;2;4c'], { TERM: 'tmux-256color' }],
  ['Zellij, whatever it claims', 'cells', [CELL, '[?62;4c'], { ZELLIJ: '0' }],
  ['NO_COLOR', 'cells', ['_Gi=31;OK', CELL], { NO_COLOR: '1' }],
  ['a window with room for every pixel', 'blocks', [], {}, 240, 120],
  ['a window one row short of that', 'cells', [], {}, 240, 119],
  ['a locale without UTF-8', 'ascii', [], { LC_ALL: 'C' }],
  ['a terminal that draws blocks two columns wide', 'ascii', ['[1;3R']],
];

for (const [why, view, ...surroundings] of CHOICES) {
  test(`chooses ${view} for ${why}`, () => assert.equal(placed(...surroundings).view, view));
}

test('takes the depth of colour from the environment', () => {
  const depth = (env: NodeJS.ProcessEnv): string => placed([], env).colour;
  assert.equal(depth({ COLORTERM: 'truecolor' }), 'true');
  assert.equal(depth({ NO_COLOR: '' }), '256');
  assert.equal(depth({ TERM: 'linux' }), '16');
  assert.equal(depth({ NO_COLOR: '1', COLORTERM: 'truecolor' }), 'none');
});

test("sixel keeps within the terminal's largest image", () => {
  assert.equal(placed([CELL, '[?62;4c'], {}, 200, 60).scale, 4);
  assert.equal(placed([CELL, '[?2;0;800;500S', '[?62;4c'], {}, 200, 60).scale, 2);
});

test('in any window, the picture and the sidebar lie inside it and apart', () => {
  const size = (most: number) =>
    fc.record({
      width: fc.integer({ min: 1, max: most }),
      height: fc.integer({ min: 1, max: most }),
    });
  const property = fc.property(
    fc.constantFrom(...VIEW_NAMES),
    size(300),
    size(40),
    (view, window, cellPixels) => {
      const layout = chooseLayout(
        { ...AUTO, view },
        { window, abilities: { cellPixels }, env: XTERM },
      );
      if (!layout.fits) {
        return layout.needs.width > window.width || layout.needs.height > window.height;
      }
      const { picture, sidebar } = layout;
      const [right, bottom] = [picture.left + picture.width, picture.top + picture.height];
      const isApart = sidebar.left > right || sidebar.top >= bottom;
      return right <= window.width && bottom <= window.height && isApart;
    },
  );
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

test('a click finds its cell of the framebuffer in every view', () => {
  const cells = placed([]);
  assert.equal(cellUnder(cells, cells.left + 47, 23, false), 23 * 48 + 47);
  assert.equal(cellUnder(cells, cells.left + 48, 0, false), null);
  assert.equal(cellUnder(placed([], {}, 240, 120), 12, 7, false), 48 + 2);

  const kitty = placed(['_Gi=31;OK', '[6;13;6t']);
  const [left, top] = [kitty.left * 6, kitty.top * 13];
  assert.equal(cellUnder(kitty, left + 239, top + 10, true), 48 + 47);
  assert.equal(cellUnder(kitty, left + 240, top, true), null);
  assert.equal(cellUnder(kitty, kitty.left + 10, kitty.top + 10, false), 13 * 48 + 12);
});
