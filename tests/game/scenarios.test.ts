import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { readScenario } from '../../host-sim/cli/files/scenario-file.js';
import { differences } from '../../host-sim/module/scenario/expect.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { playScenario } from '../../host-sim/module/scenario/play.js';
import { picomino } from '../simulator/support/command.js';
import { MODULE, Player } from './support.js';

const FOLDER = 'tests/scenarios';
const { modes } = new Player();
const scratch = mkdtempSync(join(tmpdir(), 'picomino-'));
after(() => rmSync(scratch, { recursive: true }));

function fileOf(contents: string | Uint8Array, name = 'case.txt') {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

const play = (contents: string | Uint8Array) =>
  playScenario(MODULE, readScenario(fileOf(contents), modes));

const run = (...files: string[]) => picomino(['run', ...files]);

test('every scenario gives what it expects', () => {
  const files = readdirSync(FOLDER).map((name) => join(FOLDER, name));
  assert.ok(files.length >= 18);
  for (const file of files) assert.ok(readScenario(file, modes).expected.size > 0, file);
  const { status, stdout, stderr } = run(...files);
  assert.equal(stderr, '');
  assert.equal(status, 0);
  assert.equal(stdout.trim().split('\n').length, files.length);
});

test('run exits 1 on a difference and 2 on a bad file, and plays the rest', () => {
  const differs = fileOf('mode: zen\nqueue: O\nkeys: drop\nexpect: {"score": 1}', 'differs.txt');
  const one = run(differs);
  assert.equal(one.status, 1);
  assert.match(one.stderr, /differs\.txt: score is 38, expected 1/);

  const two = run(fileOf('mode: zen\n\nkeys: \x1b[2J', 'bad.txt'), join(scratch, 'none'), differs);
  assert.equal(two.status, 2);
  assert.match(two.stderr, /bad\.txt: line 3: the key "\\u001b\[2J"/);
  assert.match(two.stderr, /none: no such file/);
  assert.equal(JSON.parse(two.stdout).score, 38);
});

test('a file reads the same however it was saved', () => {
  const text = readFileSync(join(FOLDER, 'fall-cancels-spin.txt'), 'utf8');
  const utf16 = (from: string) => Buffer.from(from, 'utf16le');
  const variants = {
    crlf: text.replaceAll('\n', '\r\n'),
    cr: text.replaceAll('\n', '\r'),
    bom: `\ufeff${text}`,
    utf16le: utf16(`\ufeff${text}`),
    utf16be: utf16(`\ufeff${text}`).swap16(),
    unmarkedLe: utf16(text),
    unmarkedBe: utf16(text).swap16(),
    latin1: Buffer.from(`# caf\xe9\n${text}`, 'latin1'),
    upper: text.toUpperCase(),
    lower: text.toLowerCase(),
    tabs: text.replaceAll(' ', '\t'),
    indented: text.replace(/^/gm, '    ').replace(/$/gm, '  '),
    blankLines: text.replaceAll('\n', '\n\n'),
    commas: text.replace('sink left left', 'sink, left,left,').replace('T I', 'T, I'),
    wrapped: text.replace('left cw', 'left # to the wall\n  cw').replace('{"score', '{\n"score'),
    noLastNewline: text.trimEnd(),
    utf32: new Uint8Array(Uint32Array.from(`\ufeff${text}`, (each) => each.charCodeAt(0)).buffer),
    spacedRows: text.replace(/^[.#]+$/gm, (row) => [...row].join(' ')),
    typeset: text
      .replace(/"(\w+)"/g, '“$1”')
      .replaceAll('...', '…')
      .replaceAll(' ', '\u00a0'),
    singleQuotes: text.replace(/"(\w+)"/g, '‘$1’'),
    windows1252: Buffer.from(
      text
        .replace(/"(\w+)"/g, '\x93$1\x94')
        .replaceAll('...', '\x85')
        .replaceAll(' ', '\xa0'),
      'latin1',
    ),
    oddSpaces: text.replaceAll(' ', '\u200b\u2009').replaceAll(':', '\u202f：\u3000'),
    oddLineEnds: text.replaceAll('\n', '\u2028'),
    coloured: text.replace(/^.+$/gm, '\x1b[32m$&\x1b[0m'),
  };
  const read = (contents: string | Uint8Array) => ({
    expected: readScenario(fileOf(contents), modes).expected,
    result: play(contents),
  });
  for (const [name, variant] of Object.entries(variants)) {
    assert.deepEqual(read(variant), read(text), name);
  }
});

test('under "field:", a row is a row however it is spaced, and a comment a comment', () => {
  const fieldOf = (line: string) => play(`mode: zen\nfield:\n${line}`).field;
  for (const row of [
    '# # # # . . # # # #',
    '#\t#\t#\t#\t.\t.\t#\t#\t#\t#',
    '#, #, #, #, ., ., #, #, #, #',
    '#### .. ####',
    '# ###..### #',
    '# # # # . . # # # # # the gap',
    '####..#### # the gap',
    '####..#### #',
  ]) {
    assert.deepEqual(fieldOf(row), ['####..####'], row);
  }
  for (const comment of [
    '#',
    '# # #',
    '# is lost too',
    '# . is an empty cell',
    '# ####..####',
    '# 0 1 2 3 4 5 6 7 8 9',
    '# - - - - - - - - -',
  ]) {
    assert.deepEqual(fieldOf(comment), [], comment);
  }
  assert.deepEqual(play('mode: zen\nfield: # . . . . . . . . t').field, ['#........T']);
  assert.throws(() => fieldOf('# # # . . # # # #'), /line 3: this row has 9 cells/);
  assert.throws(() => fieldOf('# # # . . # # # # # # # the gap'), /this row has 11 cells/);
  assert.throws(() => fieldOf('# # # # x x # # # #'), /"x" is none of/);
  assert.throws(() => fieldOf('# # # # # # # # # #'), /this row is full/);
});

test('a typeset dash releases a key', () => {
  const keys = 'mode: zen\nkeys: +left wait 200 -left wait 900';
  for (const dash of '–—−') assert.deepEqual(play(keys.replace('-', dash)), play(keys));
});

test('a failed expectation is shown as it was written', () => {
  const text = 'mode: zen\nqueue: O\nkeys: hold\nexpect: {"hold": "T", "lastLock": {"Spin": NULL}}';
  assert.deepEqual(differences(readScenario(fileOf(text), modes), play(text)), [
    'hold is "O", expected "T"',
    'lastLock is null, expected {"Spin":null}',
  ]);
});

test('a wrong file gets its line and cause', () => {
  const cases: [string, RegExp][] = [
    ['', /line 1: there is no "mode:"/],
    ['hello', /line 1: expected a heading/],
    ['mode: chess', /line 1: the mode "chess" is none of pico, classic/],
    ['mode:', /line 1: the mode is missing/],
    ['mode: zen\nzen', /line 2: "zen" has no heading/],
    ['mode: zen\nmode: dig', /line 2: "mode:" was already given on line 1/],
    ['mode: zen\nspeed: 3', /line 2: "speed" is none of/],
    ['mode: zen\nlevel: 0', /line 2: the level must be a whole number from 1 to 99/],
    ['mode: zen\nseed: 4294967296', /line 2: the seed must be/],
    ['mode: zen\nqueue: T Q', /line 2: "Q" is none of T L J Z S O I/],
    [`mode: zen\nqueue: ${'T'.repeat(241)}`, /line 2: a queue is 240 pieces at most/],
    ['mode: zen\nfield:\n###', /line 3: this row has 3 cells, and zen is 10 wide/],
    ['mode: zen\nfield:\n##########', /line 3: this row is full/],
    [`mode: fifty\nfield:\n${'#.........\n'.repeat(19)}`, /line 21: .* 18 rows at most/],
    ['mode: zen\nhold: T O', /line 2: the held piece must be one letter/],
    ['mode: zen\nhold: X', /line 2: "X" is none of T L J Z S O I/],
    ['mode: zen\ngarbage: 3@4', /line 2: no garbage comes in zen/],
    ['queue: T\ngoal: win', /line 2: the goal "win" is none of lines N/],
    ['queue: T\ngoal: lines', /line 2: the goal "lines" is none of/],
    ['queue: T\ngoal: spin 4', /line 2: the number after "spin" must be .* 0 to 3/],
    ['goal: empty', /line 1: a puzzle needs a "queue:"/],
    ['mode: zen\nkeys: left\n  jump', /line 3: the key "jump"/],
    ['mode: zen\nkeys: wait', /line 2: the milliseconds after "wait" must be/],
    ['mode: zen\nkeys: wait -5', /line 2: the milliseconds after "wait" must be/],
    ['mode: zen\nkeys: wait 86400000 left', /line 2: .* 24 hours/],
    ['mode: zen\nkeys: wait 99999999999999', /line 2: .* 24 hours/],
    ['mode: zen\nexpect: {score: 1}', /line 2: "expect:" is not JSON/],
    [
      `mode: zen\nexpect: {"piece": ${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
      /line 2: "expect:" is nested more than 16 deep/,
    ],
    ['mode: zen\nexpect: [1]', /line 2: "expect:" must be a JSON object/],
    ['mode: zen\nexpect: {"points": 1}', /line 2: "points" is none of score/],
    [`mode: zen\n# ${'x'.repeat(1 << 20)}`, /larger than the limit/],
  ];
  for (const [contents, cause] of cases) {
    assert.throws(() => play(contents), cause);
    assert.throws(() => play(contents), /case\.txt: /);
  }
});

test('24 hours are allowed, and keys after the end do nothing', () => {
  assert.equal(play('mode: zen\nkeys: +left wait 86400000').over, false);
  const ended = play('mode: pico\nkeys: wait 3600000');
  assert.equal(ended.over, true);
  assert.equal(ended.piece, null);
  assert.deepEqual(play('mode: pico\nkeys: wait 3600000 sink drop hold wait 900000 cw'), ended);
});

test("a file's name stays on the line of its error", () => {
  assert.throws(() => readScenario(fileOf('', 'a\nb'), modes), /a\\u000ab: line 1/);
});

test('a field with no room for the first piece is kept, or refused where it would be swept', () => {
  const tall = readFileSync('tests/fixtures/cases/tall.fumen', 'utf8');
  const roofed = `queue: T\nfield:\n${'....#.....\n'.repeat(23)}`;
  const game = new Player();
  const start = (text: string) => game.start(parseScenario(text, game.modes).request);
  start('mode: zen\nfield:\n..........\nqueue: S');
  for (const text of [tall, `mode: zen\n${roofed}`, `mode: zen\ntitle: High\n${roofed}`]) {
    assert.throws(() => start(text), /the field covers the place where pieces appear/);
    assert.equal(game.report().piece?.kind, 'S');
  }
  for (const text of [`mode: marathon\n${roofed}`, `goal: lines 1\n${roofed}`]) {
    start(text);
    assert.deepEqual([game.report().phase, game.report().field.length], ['lost', 23]);
  }
});
