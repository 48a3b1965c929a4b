// docs/make-it-yours.md, followed in a copy of the checkout. All its edits go into one build.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, before, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { listenToTraces } from '../../host-sim/module/traces.js';
import { copyOfCheckout } from './support/checkout.js';
import { cleanEnv, picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { WASM, fileOf, filesIn, tap } from './support/game.js';
import { applyBlock, blocksOf, replaceIn } from './support/manual.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

/** A compile takes seconds on a quiet machine, and minutes on a busy one. */
const BUILD_MS = 300_000;
const BLOCKS = blocksOf('docs/make-it-yours.md');
const cwd = copyOfCheckout();
const untried = new Set(
  BLOCKS.filter(({ language }) => language === 'sh').flatMap(({ text }) => text.trim().split('\n')),
);

/** The page's one command that has these words. */
function command(words: string): string {
  const [line, ...others] = [...untried].filter((each) => each.includes(words));
  assert.ok(line && others.length === 0, `the page should have one command with "${words}"`);
  untried.delete(line);
  return line;
}

function run(words: string, status = 0): string {
  const env = { ...cleanEnv(newFolder()), npm_config_update_notifier: 'false' };
  const result = spawnSync('sh', ['-c', `${command(words)} 2>&1`], { cwd, env, encoding: 'utf8' });
  assert.equal(result.status, status, result.stdout);
  return result.stdout;
}

async function play(words: string): Promise<Window> {
  const env = { npm_config_update_notifier: 'false' };
  const window = new Window(['sh', '-c', command(words)], { cwd, env });
  await window.sees('screenshot', BUILD_MS);
  return window;
}

const built = (name: string): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(join(cwd, 'build', name)));
let mine: WebAssembly.Module;

before(() => {
  listenToTraces(() => undefined);
  for (const block of BLOCKS) {
    if (!['sh', 'console'].includes(block.language)) applyBlock(cwd, block);
  }
  assert.match(run('make cart'), /picomino-cart\.uf2: game id custom/);
  mine = built('picomino.wasm');
});

test('a colour', () => {
  const { art } = new Picomino(mine);
  const [red, green, blue] = [0xf8 >> 3, 0x60 >> 2, 0xb0 >> 3];
  assert.equal(
    art.inks.find(({ mark }) => mark === 'T')!.colours[1],
    (red << 11) | (green << 5) | blue,
  );
});

test('a tune', () => {
  const game = new Picomino(mine, { host: { flags: abi.HOST_HAS_VOICES } });
  game.start({ mode: 'zen', seed: 1 });
  const notes: number[] = [];
  while (notes.length < 4) {
    const hertz = game.port(abi.PORT_VOICE_LEAD_HZ);
    if (hertz !== 0 && hertz !== notes.at(-1)) notes.push(hertz);
    game.update(game.deadlineMs);
  }
  assert.deepEqual(notes, [880, 1047, 1319, 1175]);
  run('mine.html');
  assert.ok(filesIn(cwd).includes('mine.html'));
});

test('a mode, and a rule with its spec', async () => {
  const window = await play('--mode narrow');
  assert.match(window.text, /▐( ·){6}▌[^]*NARROW/);
  assert.equal(await window.quit(), 0);
  assert.match(run('make test-engine'), /^1 passed, 0 failed$/m);
});

test('a puzzle', async () => {
  assert.match(run('run assembly/puzzles'), /"solved":true/);
  const window = await play('--scenario');
  await window.sees('Stand the J');
  assert.equal(await window.quit(), 0);
  assert.ok(Buffer.from(new Picomino(mine).memory.subarray(0, 0x20000)).includes('Plug\0'));
});

test('a trace and a failed assertion read as the page shows them', () => {
  run('make debug');
  const source = readFileSync(join(cwd, 'assembly', 'engine', 'scoring.ts'), 'utf8');
  const line = source.split('\n').findIndex((text) => text.includes('a triple')) + 1;
  const shown = BLOCKS.find(({ language }) => language === 'console')!.text;
  const said = run('picomino-debug.wasm', 2);
  assert.ok(said.includes(shown.replace(/:\d+\)/, `:${line})`)), said);
});

test('a new game, which make dev and make examples rebuild when the kit changes', async () => {
  const kit = join(cwd, 'assembly', 'examples', 'kit', 'index.ts');
  const dev = await play('GAME=count');
  dev.type(KEYS.enter);
  await dev.sees('PRESSES 1');
  replaceIn(kit, 'return load<i32>(abi.SAVE);', 'return load<i32>(abi.SAVE) + 40;');
  await dev.sees('PRESSES 41', BUILD_MS);
  assert.equal(await dev.quit(), 0);

  replaceIn(kit, ' + 40;', ' + 7;');
  run('make examples');
  const window = await play('-- --module build/examples/count.wasm');
  await window.sees('PRESSES 7');
  assert.equal(await window.quit(), 0);
  run('count.html');
  assert.match(run('count.uf2'), /game id count/);
});

test('make dev shows a mistake and plays on, then carries the game to a new build', async () => {
  const window = await play('make dev ARGS');
  await window.sees('Watching');
  const modes = join(cwd, 'assembly', 'engine', 'modes.ts');
  const row = "id: 1001, name: 'other', description: 'Inserted before narrow', width: 6 },\n  {\n";
  replaceIn(modes, '    id: 1000,', `    wide: 1, ${row}    id: 1000,`);
  await window.sees('Keeping the old build', BUILD_MS);
  await window.sees('engine/modes.ts');
  window.type(' ');
  await window.sees('lines and level 0 1');

  replaceIn(modes, 'wide: 1, ', '');
  await window.sees('Rebuilt', BUILD_MS);
  await window.sees('PAUSED');
  assert.equal(await window.quit(), 0);
  const { mode, pieces } = new Picomino(WASM, {
    save: readFileSync(join(window.data, 'save.bin')),
  }).report();
  assert.deepEqual([mode, pieces > 0], ['marathon', true]);
});

test('a mode’s scores, suspended game and replay stay its own, wherever its row is', () => {
  const first = new Picomino(mine);
  first.start({ mode: 'narrow', seed: 1 });
  while (!first.lastReplay()) tap(first, abi.ACTION_HARD_DROP);
  const [replay, best] = [first.lastReplay()!, first.best('narrow')];
  assert.equal(best.length, 1);
  first.start({ mode: 'narrow', seed: 2 });
  tap(first, abi.ACTION_HARD_DROP, abi.MENU_BACK);

  // The stock game plays a game of its own with that save, and stores it again.
  const stock = new Picomino(WASM, { save: first.save() });
  assert.equal(stock.port(abi.PORT_SCENE), abi.SCENE_TITLE);
  stock.start({ mode: 'marathon', seed: 1 });
  while (!stock.lastReplay()) tap(stock, abi.ACTION_HARD_DROP);
  assert.match(
    picomino(['replay', fileOf('a.pmr', replay), '--verify']).stderr,
    /a mode that this game does not have/,
  );

  for (const save of [first.save(), stock.save()]) {
    const moved = new Picomino(built('picomino-debug.wasm'), { save });
    assert.deepEqual(moved.modes.map(({ name }) => name).slice(-2), ['other', 'narrow']);
    assert.deepEqual([moved.best('narrow'), moved.best('other')], [best, []]);
    const { mode, field } = moved.report();
    assert.deepEqual({ mode, field }, { mode: 'narrow', field: first.report().field });
    assert.equal(moved.playReplay(replay), abi.RESULT_OK);
    moved.command(abi.COMMAND_SEEK, moved.report().replayMs);
    assert.deepEqual([moved.report().mode, moved.report().verdict], ['narrow', 'same']);
  }
});

test('only the commands that need a Pico or install for good were left out', () => {
  command('-- flash');
  command('npm install -g');
  assert.deepEqual([...untried], []);
});
