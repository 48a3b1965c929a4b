// Other people's modules: playing them, and finding their faults.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import asc from 'assemblyscript/asc';
import * as abi from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { StrictModule } from '../../host-sim/cli/strict-module.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { screenText } from '../../host-sim/module/picture.js';
import Macros from '../../host-sim/tools/compiler/macros.js';
import { MEMORY_END, type Parts, assemble } from '../firmware/support/wat.js';
import { CLI, cleanEnv, picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { STILL_ARGS, WASM, fileOf, filesIn, pausedData } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const SNAKE = 'build/examples/snake.wasm';

/** The example with one change, built as `make examples` builds it. */
async function changedSnake(from: string, to: string, ...flags: string[]) {
  const source = readFileSync('assembly/examples/snake.ts', 'utf8');
  assert.ok(source.includes(from));
  const changed = source.replace(from, to);
  const folder = newFolder();
  for (const name of ['interface.ts', 'examples']) {
    cpSync(join('assembly', name), join(folder, name), { recursive: true });
  }
  const [file, path] = [join(folder, 'examples', 'snake.ts'), join(folder, 'snake.wasm')];
  writeFileSync(file, changed);
  const config = join(folder, 'examples', 'asconfig.json');
  const { error, stderr } = await asc.main([file, '--config', config, '-o', path, ...flags], {
    transforms: [Macros],
  });
  assert.ifError(error && stderr.toString());
  return { path, line: changed.slice(0, changed.indexOf(to)).split('\n').length };
}

test('the example takes the nine buttons from the keyboard, and keeps its save apart', async () => {
  const data = pausedData();
  const stockSave = readFileSync(join(data, 'save.bin'));
  // Food just to the right of the head, so that the test need not steer against the clock.
  const { path } = await changedSnake(
    'placeFood();\n  showScore',
    'paint(head + 1, FOOD);\n  showScore',
  );
  const window = Window.play(['--module', path], { data });
  await window.sees('button A');
  window.type(KEYS.right);
  await window.sees('GAME OVER!');
  window.type(KEYS.enter);
  await window.sees('SCORE 0 BEST');
  assert.equal(await window.quit(), 0);
  assert.deepEqual(readFileSync(join(data, 'save.bin')), stockSave);

  const [best] = readFileSync(join(data, 'modules', 'snake', 'save.bin'));
  assert.ok(best > 0);
  await Window.play(['--module', path], { data }).sees(`SCORE 0 BEST ${best}`);
});

test('the example steers, grows and ends at the wall', () => {
  const game = new Picomino(new StrictModule(SNAKE).module, { entropy: 7 });
  const cellsOf = (mark: string): number[] =>
    [...game.screen.keys()].filter((at) => game.art.inks[game.screen[at] >> 8].mark === mark);
  const [head, food] = [cellsOf('S')[0] / 2, cellsOf('Z')[0] / 2];
  const [across, down] = [(food % 24) - (head % 24), Math.floor(food / 24) - Math.floor(head / 24)];
  const go = (button: number, steps: number): void => {
    game.update(game.nowMs, button);
    game.update(game.nowMs + 150 * steps, 0);
  };
  go(across > 0 ? abi.BUTTON_RIGHT : abi.BUTTON_LEFT, Math.abs(across));
  go(down > 0 ? abi.BUTTON_DOWN : abi.BUTTON_UP, Math.abs(down));
  assert.equal(cellsOf('S').length, 4, 'two tiles');
  assert.equal(screenText(game.screen, game.art)[0].replaceAll(' ', ''), 'SCORE1BEST1');
  go(0, 30);
  assert.deepEqual([...game.save(), game.deadlineMs], [1, 0, 0, 0, Infinity]);
});

test('the kit prints any number and any text, and nothing off the screen', async () => {
  const lines = [
    'kit.printNumber(kit.print(0, 0, "a-z: é"), 0, i32.MIN_VALUE);',
    'kit.printNumber(20, 1, 1234567); kit.print(-2, 2, "left"); kit.print(0, 24, "below");',
  ];
  const { path } = await changedSnake('entropy);\n  newGame();', `entropy);${lines.join('')}`);
  const { screen, art, memory } = new Picomino(new StrictModule(path).module);
  const rows = screenText(screen, art).map((row) => row.replaceAll(' ', ''));
  assert.deepEqual(rows.filter(Boolean), ['A-Z:?-2147483648', '1234', 'FT']);
  assert.ok(!memory.subarray(abi.INBOX, abi.SAVE).some(Boolean));
});

test('a store past the end of memory traps, by function, file and line', async () => {
  const { path, line } = await changedSnake(
    'if (wanted != 0 && !isNeck) heading = wanted;',
    'if (wanted != 0) store<u8>(__heap_base, <u8>isNeck);',
  );
  const window = Window.play(['--module', path]);
  await window.sees('button A');
  window.type(KEYS.up);
  assert.equal((await window.ended()).exitCode, 70);
  assert.ok(window.output.includes('out of bounds (beyond PORT_MEMORY_END)'), window.text);
  assert.match(window.output, new RegExp(`at steer \\(.*snake.ts:${line}\\)`));
});

test('each kind of access is allowed up to the end of memory, and not a byte further', () => {
  const accesses: [bytes: number, code: (at: string) => string][] = [
    [1, (at) => `(drop (i32.load8_u ${at}))`],
    [4, (at) => `(drop (i64.load32_s ${at}))`],
    [10, (at) => `(drop (i32.load16_s offset=8 ${at}))`],
    [4, (at) => `(i32.store ${at} (i32.const 0))`],
    [8, (at) => `(i64.store ${at} (i64.const 0))`],
    [9, (at) => `(memory.fill ${at} (i32.const 0) (i32.const 9))`],
    [9, (at) => `(memory.copy ${at} (i32.const 0x4000) (i32.const 9))`],
    [9, (at) => `(memory.copy (i32.const 0x4000) ${at} (i32.const 9))`],
  ];
  for (const [bytes, code] of accesses) {
    const boot = (at: number) => () =>
      new Picomino(
        new StrictModule(fileOf('a.wasm', assemble({ boot: code(`(i32.const ${at})`) }))).module,
      );
    assert.doesNotThrow(boot(MEMORY_END - bytes));
    assert.throws(boot(MEMORY_END - bytes + 1), /out of bounds/);
    assert.throws(boot(0x10000), /out of bounds/, 'the tape is lent only to a module with modes');
  }
});

test('the guard changes nothing of the game', () => {
  const [plain, guarded] = [WASM, new StrictModule().module].map((module) => {
    const game = new Picomino(module, { host: { keyNames: ['Left'] } });
    game.start({ mode: 'marathon', seed: 3, demo: true });
    game.update(20_000);
    return [game.report(), game.screen];
  });
  assert.deepEqual(guarded, plain);
});

test('a module that hangs is stopped, and the terminal comes back', async () => {
  const path = fileOf('a.wasm', assemble({ boot: '(loop $ever (br $ever))' }));
  const window = Window.play(['--module', path]);
  assert.equal((await window.ended()).exitCode, 2);
  assert.match(window.output, /a\.wasm: the module hung/);
});

const REFUSED: [Parts, RegExp][] = [
  [{ boot: '(drop (f64.const 1))' }, /function 0 uses floats.*; use i32/],
  [
    { boot: `(i32.store16 (i32.const ${abi.SCREEN}) (i32.const 0x300))` },
    /ink 3, which it lacks; see PORT_INK_COUNT/,
  ],
  [
    { boot: `(i32.store (i32.const ${abi.PORT_INK_COUNT}) (i32.const 0))` },
    /no inks; set PORT_INKS/,
  ],
  [
    { boot: `(i32.store (i32.const ${abi.PORT_INKS}) (i32.const 0xc02))` },
    /PORT_INKS must be a multiple of 4/,
  ],
  [
    { boot: `(i32.store (i32.const ${abi.PORT_GLYPHS}) (i32.const 0x7000))` },
    /glyphs end at .*raise PORT_MEMORY_END/,
  ],
  [{ boot: `(drop (i32.load (i32.const ${MEMORY_END})))` }, /does not start: .*out of bounds/],
];

test('cart refuses what the firmware would, with the cause and the cure', async () => {
  const misplaced = await changedSnake('STEP_MS = 150', 'STEP_MS = 150', '--memoryBase', '1024');
  const cases = [
    ...REFUSED.map(([parts, message]) => [fileOf('a.wasm', assemble(parts)), message] as const),
    [misplaced.path, /over the screen; .*--memoryBase 9216/] as const,
  ];
  const folder = newFolder();
  for (const [path, message] of cases) {
    const { status, stderr } = picomino(['cart', path, '-o', join(folder, 'a.uf2')]);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
  assert.deepEqual(filesIn(folder), []);
  assert.equal(picomino(['cart', SNAKE, '-o', join(folder, 'a.uf2')]).status, 0);
});

test('another build of the game plays with its actions, and runs scenarios', async () => {
  const path = fileOf('mine.wasm', readModule());
  const window = Window.play(['--module', path, ...STILL_ARGS]);
  await window.sees('hard drop');
  window.type(' ');
  assert.equal(await window.quit(), 0);
  const save = readFileSync(join(window.data, 'modules', 'mine', 'save.bin'));
  assert.equal(new Picomino(WASM, { save }).report().pieces, 1);
  assert.deepEqual(filesIn(window.data), ['modules']);

  const scenario = 'tests/scenarios/spin-triple.txt';
  assert.equal(picomino(['run', '--module', path, scenario]).status, 0);
  assert.match(picomino(['run', '--module', SNAKE, scenario]).stderr, /it has no modes/);
  assert.match(picomino(['--module', SNAKE, '--mode', 'zen']).stderr, /has no modes/);
});

test('in another checkout, the command says that it uses its own module', () => {
  const said = (cwd: string): string =>
    execFileSync('sh', ['-c', `"${process.execPath}" "${CLI}" scores 2>&1`], {
      cwd,
      env: cleanEnv(newFolder()),
      encoding: 'utf8',
    });
  const other = newFolder();
  execFileSync('sh', ['-c', 'mkdir assembly host-sim && touch assembly/interface.ts'], {
    cwd: other,
  });
  assert.match(
    said(join(other, 'assembly')),
    /using .*picomino\.wasm, not this checkout's game; `npm start/,
  );
  assert.doesNotMatch(said('.') + said(newFolder()), /using/);
});
