// What a player sets before a game: its level, its seed, its rules and the handling.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SETTING_TAG, number, saveOf, section } from './formats.js';
import { A, B, COUNTDOWN_MS, DOWN, LEFT, MODE_NAMES, Player, RIGHT, UP } from './support.js';

function startingLevel(save: Uint8Array, mode: string) {
  const game = new Player({ save });
  game.pick(mode);
  game.tap(A);
  return game.report().level;
}

function withLevel(mode: string, steps: number, save?: Uint8Array) {
  const game = new Player({ save });
  game.pick(mode);
  for (let step = 0; step < Math.abs(steps); step++) game.choose('LEVEL', steps < 0 ? LEFT : RIGHT);
  return game;
}

test('each mode keeps its own level', () => {
  const save = withLevel('retro', 3, withLevel('marathon', -1).save()).save();
  const levels = ['marathon', 'retro', 'pico'].map((mode) => startingLevel(save, mode));
  assert.deepEqual(levels, [20, 3, 1]);
});

test("an earlier release's one level holds for each mode until that is given its own", () => {
  const old = saveOf([section(SETTING_TAG + 1, number(9))], 2);
  const save = withLevel('marathon', 1, old).save();
  const levels = ['marathon', 'retro', 'pico'].map((mode) => startingLevel(save, mode));
  assert.deepEqual(levels, [10, 8, 9]);
});

test('two copies that set the levels of different modes keep both', () => {
  const base = withLevel('pico', 1).save();
  const game = withLevel('marathon', 2, base);
  game.mergeSave(withLevel('retro', 4, base).save(), base);
  const levels = ['pico', 'marathon', 'retro'].map((mode) => startingLevel(game.save(), mode));
  assert.deepEqual(levels, [2, 3, 4]);
});

function enter(game: Player, seed: number) {
  game.choose('SEED');
  for (const digit of String(seed).padStart(10, '0')) {
    game.tap(RIGHT, ...Array(Number(digit)).fill(UP));
  }
}

test('every mode starts from an entered seed, with the pieces that a host gets from it', () => {
  for (const [index, mode] of MODE_NAMES.entries()) {
    const seed = [0, 42, 2 ** 31, 2 ** 32 - 1][index % 4];
    const game = new Player({ entropy: index });
    game.pick(mode);
    enter(game, seed);
    game.tap(A);
    const asked = new Player();
    asked.start({ mode, seed });
    assert.deepEqual([game.report().mode, game.report().seed], [mode, seed]);
    assert.deepEqual(game.details().next, asked.details().next);
    game.quit();
    game.tap(RIGHT);
    if (mode !== 'versus') game.expect(`SEED ${seed}`);
  }
});

test('a number too large for a seed is refused, and PLAY does not use an entered one', () => {
  const game = new Player();
  enter(game, 2 ** 32);
  game.tap(A);
  game.expect('AT MOST 4294967295');
  game.tap(DOWN, B);
  game.choose('PLAY');
  assert.notEqual(game.report().seed, 2 ** 32 - 1);
});

test('clicks enter a seed', () => {
  const game = new Player();
  game.choose('SEED');
  game.click(38, 9);
  game.click(42, 14);
  game.click(24, 23);
  assert.equal(game.report().seed, 19);
});

function atRules() {
  const game = new Player();
  game.pick('custom');
  game.choose('RULES');
  return game;
}

/** The columns between the picture's walls, their rows, and its half-size blocks. */
function pictureOf(game: Player) {
  const rows = game.text.slice(5, 18).map((row) => row.slice(30));
  const walled = rows.filter((row) => row.includes('▐'));
  const blocks = rows.join('').replaceAll('█', '▀▄').match(/[▀▄]/g)!.length;
  return [walled[0].indexOf('▌') - walled[0].indexOf('▐') - 1, 2 * walled.length, blocks];
}

test('RULES shows the field that a game then has', () => {
  const game = atRules();
  assert.deepEqual(pictureOf(game), [10, 20, 4]);
  game.choose('WIDTH', 0);
  game.holdFor(RIGHT, 3000);
  game.choose('RUBBLE', 0);
  game.holdFor(RIGHT, 3000);
  assert.deepEqual(pictureOf(game), [16, 20, 18 * 15 + 4]);
  game.choose('HEIGHT', 0);
  game.holdFor(LEFT, 3000);
  assert.deepEqual(pictureOf(game), [16, 10, 8 * 15 + 4]);
  game.tap(B);
  game.choose('PLAY');
  const rubble = game.report().field.filter((row) => row.includes('#'));
  assert.deepEqual([rubble.length, rubble[0].length], [8, 16]);
});

test("a ready set is played as it is named, and the player's own rules outlast a look at them", () => {
  const game = atRules();
  game.choose('LINES', RIGHT);
  const own = game.save();
  for (const name of ['Plain', 'Dig 100', '20G', '4 wide', 'Pocket', '3 min', 'Own']) {
    game.choose('SET', RIGHT);
    game.expect(`<${name}>`);
  }
  assert.deepEqual(game.save(), own);
  game.tap(RIGHT, RIGHT, B);
  game.choose('PLAY');
  game.wait(COUNTDOWN_MS);
  assert.equal(game.report().field.filter((row) => row.includes('#')).length, 9);
  assert.match(game.text.map((row) => row.slice(0, 13).replaceAll(' ', '')).join(), /TOGO,100/);
});

test('a time goes by 1 ms for a tap, faster while held, and stops at its ends', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('HANDLING');
  game.tap(RIGHT);
  game.expect('<168 MS>');
  game.holdFor(LEFT, 400 + 8 * 110);
  game.expect('<150 MS>');
  for (const [label, least, most] of [
    ['SHIFT DELAY', '0 MS', '400 MS'],
    ['SHIFT RATE', 'AT ONCE', '100 MS'],
    ['SHIFT CUT', 'OFF', '200 MS'],
  ]) {
    game.choose(label, 0);
    game.holdFor(RIGHT, 4500);
    game.tap(RIGHT);
    game.expect(`<${most}>`);
    game.holdFor(LEFT, 5000);
    game.holdFor(LEFT, 5000);
    game.expect(`<${least}>`);
  }
});

test('a long list scrolls for the cursor, and for a click on its arrow', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('BUTTONS');
  const arrows = () => ['▲', '▼'].filter((arrow) => game.shows(arrow)).join('');
  assert.equal(arrows(), '▼');
  game.click(23, 18);
  game.expect('►HALF TURN');
  assert.equal(arrows(), '▲▼');
  game.click(23, 4);
  game.expect('►LAYOUT');
  game.tap(UP);
  assert.equal(arrows(), '▲');
  game.click(5, 17);
  assert.equal(game.bigText[0], 'SETTINGS');
});
