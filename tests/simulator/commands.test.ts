import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { expandScreen } from '../../host-sim/module/picture.js';
import { Progress } from '../../host-sim/cli/text/progress.js';
import { enlarged, pixelsOf } from './support/canvas.js';
import { picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { WASM, dataWithSave, demoGame, fileOf, filesIn, started, tap } from './support/game.js';
import { asNewer, withFalseScore } from './support/spoil.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const played = demoGame('sprint', 600_000);
const replay = played.lastReplay()!;
const REPLAY = fileOf('sprint.pmr', replay);

/** What the module shows after seeking to `fromMs` and playing on to `atMs`. */
function replayPixels(fromMs: number, atMs = fromMs): Uint16Array {
  const game = new Picomino(WASM);
  game.playReplay(replay);
  game.command(abi.COMMAND_SEEK, fromMs);
  game.update(atMs - fromMs);
  return expandScreen(game.screen, game.art);
}

test('every command has help with an example', () => {
  const { stdout } = picomino(['--help']);
  const commands = stdout
    .split('Commands:')[1]!
    .split('Examples:')[0]!
    .match(/(?<=^ {2})\w+/gm)!;
  assert.ok(['replay', 'scores', 'emulate', 'run'].every((name) => commands.includes(name)));
  for (const name of commands.filter((name) => name !== 'help')) {
    assert.match(picomino([name, '--help']).stdout, new RegExp(`Examples:\n.*picomino ${name}`));
  }
});

const HOSTILE = '\x1b]0;owned\x07\x9b2J';
const PICTURE = join(newFolder(), 'picture');
const REFUSALS: [args: string[], cause: RegExp][] = [
  [[], /needs a terminal, and standard input is not one/],
  [['replay', REPLAY], /needs a terminal/],
  [['--mode', HOSTILE], /no mode .* the modes are pico, classic/],
  [[`--${HOSTILE}`], /unknown option/],
  [[HOSTILE], /no command/],
  [['--seed', '4294967296'], /from 0 to 4294967295/],
  [['--view', 'huge'], /auto, kitty, sixel, blocks, cells, ascii/],
  [['--scenario', fileOf('bad.txt', `mode: zen\n${HOSTILE}\n`)], /bad\.txt.*2/],
  [['--scenario', 'a.txt', '--seed', '1'], /cannot be used with/],
  [['--view', 'cells', 'replay'], /options go after "replay"/],
  [['scores', 'tennis'], /no mode "tennis"/],
  [['replay'], /no finished game/],
  [['replay', HOSTILE], /no such file/],
  [['replay', newFolder()], /directory/],
  [['replay', '/dev/zero'], /larger than the limit/],
  [['replay', fileOf('a.pmr', '')], /a\.pmr: the file is empty/],
  [['replay', fileOf('a.pmr', 'some other file')], /not a Picomino replay/],
  [['replay', fileOf('a.pmr', replay.subarray(0, 99))], /damaged or cut short/],
  [['replay', fileOf('a.pmr', asNewer(replay))], /from a newer Picomino/],
  [['replay', REPLAY, '--gif', REPLAY], /name for a replay/],
  [['replay', REPLAY, '--gif', join(newFolder(), 'no', 'a.gif')], /cannot write .*no such file/],
  [['replay', REPLAY, '--from', '1:00:00'], /past the end/],
  [['replay', REPLAY, '--from', 'soon'], /seconds or m:ss/],
  [['replay', REPLAY, '--to', '5'], /--to needs --gif/],
  [['replay', REPLAY, '--scale', '3'], /--scale needs --gif or --png/],
  [['replay', REPLAY, '--png', PICTURE, '--from', '5'], /--at chooses the moment/],
  [['replay', REPLAY, '--png', PICTURE, '--gif', PICTURE], /name the same file/],
  [['replay', ''], /"": no such file/],
  [['run', 'two\nlines'], /two\\u000alines: no such file/],
  [['emulate', fileOf('a.uf2', 'text')], /a\.uf2: a UF2 file/],
];

for (const [args, cause] of REFUSALS) {
  test(`refuses with exit code 2 and no control code: ${cause.source}`, () => {
    const { status, stdout, stderr } = picomino(args);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr.replaceAll('\n', ''), /\p{Cc}/u);
    assert.deepEqual([status, stdout], [2, '']);
  });
}

test('an export never overwrites its replay, under any name', () => {
  const file = fileOf('game', replay);
  symlinkSync(file, `${file}.png`);
  for (const output of [file, `${file}.png`]) {
    assert.equal(picomino(['replay', file, '--png', output]).status, 2);
    assert.deepEqual(readFileSync(file), Buffer.from(replay));
  }
});

test('replay names a folder of replays that cannot be read', () => {
  assert.match(picomino(['replay'], fileOf('a-file', '')).stderr, /replays: not a directory\n$/);
});

test('replay --verify prints what the inputs give, and fails a false claim', () => {
  const { score, lines, level, pieces, timeMs } = played.report();
  const result = { mode: 'sprint', seed: 9, score, lines, level, pieces, timeMs, ending: 'won' };
  const forged = fileOf('forged.pmr', withFalseScore(replay, score));
  for (const [file, verified] of [
    [REPLAY, true],
    [forged, false],
  ] as const) {
    const { status, stdout } = picomino(['replay', file, '--verify']);
    assert.deepEqual(JSON.parse(stdout), { file, ...result, verified });
    assert.equal(status, verified ? 0 : 1);
  }
});

test('replay --png is the module’s picture at that moment', () => {
  const path = join(newFolder(), 'a.png');
  assert.equal(
    picomino(['replay', REPLAY, '--png', path, '--at', '0:07.5', '--scale', '3']).status,
    0,
  );
  assert.deepEqual(pixelsOf(decode(readFileSync(path))), enlarged(replayPixels(7500), 3));
});

test('replay --gif shows the chosen span, at the chosen speed, pixel for pixel', () => {
  const path = join(newFolder(), 'a.gif');
  const span = ['--from', '4', '--to', '10', '--speed', '2'];
  assert.equal(picomino(['replay', REPLAY, '--gif', path, ...span]).status, 0);

  const gif = new GifReader(readFileSync(path));
  const canvas = { width: gif.width, height: gif.height, data: new Uint8Array(4 * 480 * 480) };
  let shownMs = 0;
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, canvas.data);
    if (frame % 10 === 0) {
      assert.deepEqual(pixelsOf(canvas), enlarged(replayPixels(4000, 4000 + 2 * shownMs), 2));
    }
    shownMs += 10 * gif.frameInfo(frame).delay;
  }
  assert.deepEqual(pixelsOf(canvas), enlarged(replayPixels(4000, 10_000), 2));
  assert.equal(shownMs, 3000 + 1500);
});

test('a long export shows progress, and a short one does not', (context) => {
  const now = context.mock.method(performance, 'now', () => 0);
  const write = context.mock.method(process.stderr, 'write', () => true);
  const progress = new Progress('Writing');
  progress.set(0.2);
  now.mock.mockImplementation(() => 1000);
  progress.set(0.5);
  progress.end();
  const written = write.mock.calls.map(({ arguments: [text] }) => String(text).trim());
  assert.deepEqual(written, ['Writing: 50%', 'Writing: 100%']);
});

test('a replay can be paused, sped up, sought and left, and stores nothing', async () => {
  const window = Window.play(['replay', REPLAY, '--from', '20']);
  await window.sees('0:2');
  window.type(KEYS.up);
  await window.sees('REPLAY 2X');
  window.type(' r');
  await window.sees('FAULT');
  await window.sees('0:00.0');
  window.type(KEYS.right.repeat(3) + KEYS.left);
  await window.sees('0:10.0');
  window.type('\x1b');
  assert.equal((await window.ended()).exitCode, 0);
  assert.deepEqual(filesIn(window.data), []);
});

test('a replay can be stepped through and played on, and leaving the practice ends it', async () => {
  const window = Window.play(['replay', REPLAY]);
  await window.sees('step a piece');
  window.type(` r${KEYS.down}xxz`);
  await window.sees('◄PIECE►');
  window.type(`${KEYS.down.repeat(2)}\r`);
  await window.sees('hard drop');
  window.type('\r');
  await window.sees('PAUSED');
  window.type(`${KEYS.up}\r${KEYS.down}\r`);
  await window.sees('WATCH IT');
  window.type('\x1b');
  assert.equal((await window.ended()).exitCode, 0);
  assert.match(filesIn(window.data, 'replays').join(), /^[\dT.-]+Z-sprint\.pmr$/);
});

test('scores lists the best games, as a table and as JSON', () => {
  assert.equal(picomino(['scores']).stdout, 'No scores yet.\n');
  assert.match(picomino(['scores', 'custom']).stdout, /no table: `picomino stats custom`/);
  const game = tap(started({ mode: 'marathon', seed: 1 }), ...Array(30).fill(abi.ACTION_HARD_DROP));
  const [best] = game.best('marathon');
  const data = dataWithSave(game.save());
  const row = new RegExp(
    `^marathon +Score +Lines +Level +Time +Pieces/s\n +1 +${best!.score} +0 +1 +0:00\\.\\d{3} +- +\\*\n\n\\* with a chosen seed\n$`,
  );
  assert.match(picomino(['scores'], data).stdout, row);
  assert.deepEqual(JSON.parse(picomino(['scores', 'marathon', '--json'], data).stdout), {
    marathon: [best],
  });
});
