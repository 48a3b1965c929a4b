import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import { withRules } from '../../host-sim/module/records.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { playScenario } from '../../host-sim/module/scenario/play.js';
import { readLink } from '../../host-sim/web/link.js';
import { SETTING_TAG, number, saveOf, section } from './formats.js';
import { COUNTDOWN_MS, LINGER_MS, MODULE, Player, outcomeOf, seededRandom } from './support.js';

const { modes } = new Player();
const CUSTOM = modes[16];
const DROP = abi.ACTION_HARD_DROP;

function started(rules: string, more = {}, save?: Uint8Array) {
  const game = new Player({ ownTape: false, save });
  game.start({ mode: 'custom', rules, seed: 1, ...more });
  return game;
}

const upTo = (least: number, most: number) =>
  fc.oneof(fc.constantFrom(least, most), fc.integer({ min: least, max: most }));

const anyRules = fc
  .record({
    width: upTo(4, 16),
    height: upTo(10, 20),
    turns: fc.constantFrom('srs', 'classic', 'retro', 'master'),
    dealer: fc.constantFrom('bag', 'random', 'retro', 'master'),
    fall: fc.oneof(fc.constantFrom('curve', 'none'), upTo(0, 2000)),
    hold: fc.constantFrom('on', 'off'),
    rubble: upTo(0, 18),
    dig: fc.oneof(upTo(0, 999), upTo(0, 5)),
    lines: fc.oneof(upTo(0, 999), upTo(0, 5)),
    time: fc.oneof(upTo(0, 3600), upTo(0, 10)),
  })
  .map((rules) => ({ ...rules, rubble: rules.rubble % (rules.height - 1) }));

const HANDLING = { shiftDelay: 2, shiftRate: 3, softDrop: 4, shiftCut: 25 };

const anyHandling = fc
  .record({
    shiftDelay: upTo(0, 400),
    shiftRate: upTo(0, 100),
    softDrop: fc.constantFrom(0, 5, 400),
    shiftCut: upTo(0, 200),
  })
  .map((values) =>
    saveOf(
      Object.entries(HANDLING).map(([name, setting]) =>
        section(SETTING_TAG + setting, number(values[name])),
      ),
    ),
  );

const wordsOf = (rules: object) =>
  Object.entries(rules)
    .map((pair) => pair.join('='))
    .join(' ');

/** The screen has the field's blocks in one place, with nothing over them. */
function checkScreen(game: Player, width: number) {
  const { field, piece, phase } = game.report();
  if (phase !== 'falling') return;
  const isBlock = (column: number, row: number) =>
    game.art.glyphs[game.screen[row * abi.SCREEN_COLUMNS + column] & 0xff].marked;
  const [left, floor] = width > 10 ? [(18 - width) & ~1, 23] : [(24 - width) & ~1, 22];
  const settled = field.flatMap((row, index) =>
    [...row].flatMap((cell, x) => (cell === '.' ? [] : [[x, field.length - 1 - index]])),
  );
  for (const [x, y] of [...settled, ...piece!.cells]) {
    const isWhole = isBlock(left + 2 * x, floor - y) && isBlock(left + 2 * x + 1, floor - y);
    if (!isWhole) assert.fail(`no block at ${x}, ${y} in:\n${game.rows.join('\n')}`);
  }
  const drawn = game.screen.slice();
  // A merge, even of nothing, draws the whole screen again.
  game.mergeSave(new Uint8Array());
  assert.deepEqual(game.screen, drawn);
}

test('any rules and handling play to a replay that verifies, with a screen that shows the game', () => {
  const seen = { lines: 0, won: 0 };
  fc.assert(
    fc.property(anyRules, anyHandling, fc.nat(), fc.boolean(), (rules, save, seed, demo) => {
      const game = started(wordsOf(rules), { seed, demo, practice: demo }, save);
      assert.equal(game.port(abi.PORT_SAVE_RESULT), abi.RESULT_OK);
      assert.equal(game.report().field.length, rules.rubble);
      const random = seededRandom(seed);
      const isOn = () => ['falling', 'clearing'].includes(game.report().phase);
      for (let step = 0; step < 60 && isOn(); step++) {
        if (step % 3 === 0) checkScreen(game, rules.width);
        if (demo) game.wait(200);
        else game.update(game.nowMs + random(200), game.held ^ (abi.ACTION_LEFT << random(8)));
      }
      const played = outcomeOf(game);
      if (isOn()) game.command(abi.COMMAND_RESTART);
      else game.wait(LINGER_MS);
      seen.lines += played.lines;
      seen.won += Number(played.phase === 'won');

      const viewer = new Player({ ownTape: false });
      assert.equal(viewer.playReplay(game.lastReplay()!), abi.RESULT_OK);
      viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
      assert.equal(viewer.report().verdict, 'same');
      assert.deepEqual(outcomeOf(viewer), played);
    }),
    { seed: 20261225, numRuns: 60 },
  );
  assert.ok(seen.lines > 50 && seen.won > 3, JSON.stringify(seen));
});

test('a dig is won when so many rows of rubble have gone', () => {
  const game = started('rubble=4 dig=12', { demo: true });
  game.wait(120_000);
  game.playReplay(game.lastReplay()!);
  game.command(abi.COMMAND_SEEK, game.report().replayMs);
  const { phase, lines, field } = game.report();
  assert.equal(phase, 'won');
  assert.ok(lines >= 12 && !field.join().includes('#'));
});

test('a game enters no table of scores', () => {
  const game = started('');
  game.topOut();
  assert.ok(game.report().score > 0);
  assert.deepEqual(game.best('custom'), []);
});

test('a suspended game comes back with its rules, and keeps them at a restart', () => {
  const rules = 'width=7 height=12 turns=master fall=none hold=off rubble=3 dig=20';
  const game = started(rules);
  game.tap(DROP);
  game.command(abi.COMMAND_PAUSE);
  const later = new Player({ save: game.save() });
  later.resume();
  assert.deepEqual(later.report().field, game.report().field);
  later.command(abi.COMMAND_RESTART);
  later.wait(COUNTDOWN_MS);
  assert.deepEqual([later.report().rules, later.report().pieces], [rules, 0]);
});

test('a wide field with a time limit has its score on the bar', () => {
  const game = started('width=16 time=60');
  game.tap(abi.ACTION_SOFT_DROP, DROP);
  game.holdFor(abi.ACTION_SOFT_DROP, 200);
  assert.equal(game.rows[0], `SCORE${game.report().score}LINES0`);
});

test('a game with a time and a goal says which of them ended it', () => {
  const timed = started('lines=5 time=1');
  timed.wait(1500);
  timed.expect('TIME UP');
  const won = started('lines=1 time=60', { queue: 'O', field: ['####..####'] });
  won.tap(DROP);
  won.wait(700);
  won.expect('YOU WIN');
});

test('rules read the same in any order, case and spacing, and are reported in one form', () => {
  const spellings = [
    'width=6 fall=2000 hold=off',
    ' HOLD=Off,Width=6;fall=2,000 ',
    'width = 6, fall= 2000\nhold =off height=20',
  ];
  for (const words of spellings) assert.equal(started(words).report().rules, spellings[0]);
  assert.equal(started('').report().rules, '');
});

test('a wrong word or value is named, with its range', () => {
  const mistakes = {
    'wdth=6':
      /"wdth" is none of width, height, turns, dealer, fall, hold, rubble, dig, lines, time$/,
    'width=17': /^width must be a whole number from 4 to 16, not "17"$/,
    'width=6.5': /not "6.5"$/,
    'fall=-1': /^fall must be curve, none or a whole number from 0 to 2000, not "-1"$/,
    'turns=1': /^turns must be srs, classic, retro or master, not "1"$/,
    'hold= width=6': /^hold needs "=" and off or on$/,
    time: /^time needs "=" and a whole number from 0 to 3600$/,
    'dig=1 dig=2': /dig is given twice/,
    'rubble=9 height=10': /^rubble must be a whole number from 0 to 8 when height is 10, not "9"$/,
  };
  for (const [words, message] of Object.entries(mistakes)) {
    assert.throws(() => withRules(CUSTOM, words), { message });
  }
  assert.throws(() => withRules(modes[0], 'width=6'), /pico has its own rules/);
});

test('the module itself refuses rules that are out of range, and keeps the game in play', () => {
  const game = started('width=6');
  const view = new DataView(game.memory.buffer);
  for (const width of [3, 17, -1]) {
    view.setInt32(abi.REQUEST_RULES, width, true);
    assert.equal(game.command(abi.COMMAND_START), abi.RESULT_REFUSED);
    assert.equal(game.report().rules, 'width=6');
  }
});

test('a scenario is held to its rules, which stand for the mode', () => {
  const play = (text: string) => playScenario(MODULE, parseScenario(text, modes));
  assert.equal(play('rules: width=6\nqueue: O\nfield:\n##..##\nkeys: drop').lines, 1);
  assert.throws(() => play('rules: width=6\nfield:\n####..####'), /line 3: .* custom is 6 wide/);
  assert.throws(() => play('rules: hold=off\nhold: T'), /line 2: custom has no hold/);
  assert.throws(() => play(`rules: height=10\nfield:\n${'#.........\n'.repeat(14)}`), /13 rows/);
  assert.throws(() => play('mode: custom\nrules: width=2'), /line 2: width must be/);
});

test("the page's link takes the same words", () => {
  for (const between of ['+', '%20', ',']) {
    const request = readLink(`#rules=rubble=9${between}dig%3D100&seed=7`, modes)!;
    const game = new Player();
    game.start(request);
    assert.deepEqual([game.report().rules, game.report().seed], ['rubble=9 dig=100', 7]);
  }
  assert.throws(() => readLink('#rules=dig=1000', modes), /dig must be .* 0 to 999/);
  assert.throws(() => readLink('#mode=zen&rules=dig=1', modes), /zen has its own rules/);
});
