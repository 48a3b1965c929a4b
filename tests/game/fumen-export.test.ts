// `picomino fumen`, read back by tetris-fumen and by our own reader.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { decoder } from 'tetris-fumen';
import * as abi from '../../assembly/interface.js';
import { replayAsFumen, scenarioAsFumen } from '../../host-sim/module/fumen/games.js';
import { readFumen } from '../../host-sim/module/fumen/read.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { playScenario } from '../../host-sim/module/scenario/play.js';
import { picomino } from '../simulator/support/command.js';
import { MODULE, Player } from './support.js';

const { modes } = new Player();
const scratch = mkdtempSync(join(tmpdir(), 'picomino-'));
after(() => rmSync(scratch, { recursive: true }));

const FIELD = ['####......', '###...####', '####.#####'];
const POSITION = `mode: marathon\nqueue: O T I\nfield:\n${FIELD.join('\n')}\n`;
const KEYS = 'keys: hold cw sink cw drop wait 1000 drop';
const exported = (text: string, atMs?: number) =>
  scenarioAsFumen(MODULE, parseScenario(text, modes), atMs);

/** Checks that each piece rests where it is, and gives the field after the last. */
function fieldAfter(fumen: string) {
  const pages = decoder.decode(fumen);
  for (const page of pages) assert.ok(page.field.canLock(page.operation), `page ${page.index}`);
  const { field, operation } = pages.at(-1)!;
  field.fill(operation);
  field.clearLine();
  const rows = field.str({ garbage: false }).replaceAll('X', '#').replaceAll('_', '.');
  return { pieces: pages.length, field: rows.split('\n').filter(Boolean) };
}

function demoReplay(mode: string, ms: number) {
  const game = new Player();
  game.start({ mode, seed: 5, demo: true });
  game.wait(ms);
  const { pieces, field } = game.report();
  game.command(abi.COMMAND_RESTART);
  return { replay: game.lastReplay()!, pieces, field: field.filter((row) => row.includes('.')) };
}

function watching(replay: Uint8Array) {
  const game = new Player();
  assert.equal(game.playReplay(replay), abi.RESULT_OK);
  return game;
}

test('a scenario has a page for each piece, and plays the same when read back', () => {
  const fumen = exported(POSITION + KEYS);
  const result = playScenario(MODULE, parseScenario(POSITION + KEYS, modes));
  assert.deepEqual(fieldAfter(fumen), { pieces: 2, field: result.field });
  const again = parseScenario(`mode: marathon\nfumen: ${fumen}\n${KEYS}`, modes);
  assert.deepEqual(playScenario(MODULE, again), result);
});

test('pieces that lock by themselves have pages, and those taken back have none', () => {
  assert.equal(readFumen(exported('mode: sprint\nqueue: S Z\nkeys: wait 41000')).queue, 'SZ');
  const undone = 'mode: zen\nqueue: S Z\nkeys: drop drop undo left drop drop';
  const { pieces, field } = playScenario(MODULE, parseScenario(undone, modes));
  assert.deepEqual(fieldAfter(exported(undone)), { pieces, field });
  assert.equal(pieces, 3);
});

test('without keys, or at a time, there is one page with a quiz', () => {
  assert.deepEqual(readFumen(exported(`${POSITION}hold: Z`)), {
    field: FIELD,
    queue: 'OTI',
    hold: 'Z',
  });
  const fumen = exported(POSITION + KEYS, 2000);
  const { field, queue, hold } = readFumen(fumen);
  assert.deepEqual([field, queue[0], queue.length, hold], [['####......'], 'I', 6, 'O']);
  assert.equal(decoder.decode(fumen).length, 1);
});

test('a replay of each 10-wide mode ends in the field that its pages give', () => {
  for (const { name } of modes.filter(({ width }) => width === 10)) {
    const { replay, ...end } = demoReplay(name, 12_000);
    assert.ok(end.pieces > 5, name);
    const pages = fieldAfter(replayAsFumen(watching(replay)));
    assert.equal(pages.pieces, end.pieces, name);
    // Rows may have risen under the last piece since it locked.
    assert.deepEqual(pages.field, end.field.slice(0, pages.field.length), name);
  }
});

test('the command prints one line, or names the cause', () => {
  const command = (contents: string | Uint8Array, ...options: string[]) => {
    const file = join(scratch, 'game');
    writeFileSync(file, contents);
    const { status, stdout, stderr } = picomino(['fumen', file, ...options]);
    return `${status} ${stdout}${stderr}`;
  };
  const { replay } = demoReplay('dig', 9000);
  const game = watching(replay);
  game.command(abi.COMMAND_SEEK, 5000);
  const moment = command(replay, '--at', '0:05', '--link');
  assert.match(moment, /^0 https:\/\/fumen\.zui\.jp\/\?v115@\S+\n$/);
  assert.deepEqual(
    readFumen(moment).field,
    game.report().field.filter((row) => row.includes('.')),
  );
  assert.equal(command(POSITION + KEYS), `0 ${exported(POSITION + KEYS)}\n`);
  assert.match(command('mode: pico'), /^2 .*game: a fumen is 10 wide, so it cannot hold pico/);
  assert.match(command(replay.slice(0, -3)), /^2 .*game: the replay is damaged or cut short/);
  assert.match(command(replay, '--at', '10'), /^2 .*--at is past the end, which is 0:09/);
});
