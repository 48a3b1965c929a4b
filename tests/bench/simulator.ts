// The simulator's figures. All but the bytes are wall-clock, so they vary and no test holds them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { picomino } from '../simulator/support/command.js';
import { WASM, demoGame, pausedData } from '../simulator/support/game.js';
import { dataWithGames } from '../simulator/support/history.js';
import { bytesOfMoves } from '../simulator/support/move-bytes.js';
import { Window, type WindowOptions } from '../simulator/support/window.js';
import { report } from './report.js';

const STARTS = 31;
const IDLE_MS = 10_000;
const REPLAY_MS = 600_000;
const HISTORY_GAMES = 5000;
const HISTORY_GAME_MS = 120_000;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

const rows: string[][] = [];

function show(name: string, figure: string, target: string): void {
  rows.push([name, figure, target]);
}

/** From the spawn until the last line of the legend has come through the pty. */
async function firstScreenMs(args: string[], options: WindowOptions): Promise<number> {
  const window = Window.play(args, options);
  await new Promise<void>((done) =>
    window.pty.onData(() => window.output.includes('quit') && done()),
  );
  const ms = performance.now() - window.spawnedAtMs;
  await window.quit();
  return ms;
}

async function bareNodeMs(): Promise<number> {
  const window = new Window([process.execPath, '-e', '0']);
  await new Promise((done) => window.pty.onExit(done));
  return performance.now() - window.spawnedAtMs;
}

async function measureStart(): Promise<void> {
  const withOptions = [
    [],
    ['--mode', 'sprint', '--seed', '7', '--view', 'cells'],
    ['--scenario', 'tests/scenarios/spin-triple.txt'],
    ['--module', 'build/examples/snake.wasm'],
    ['--view', 'kitty'],
  ];
  const starts = [
    bareNodeMs,
    () => firstScreenMs([], { data: pausedData(), silent: true }),
    ...withOptions.map((args) => () => firstScreenMs(args, { data: pausedData() })),
  ];
  const times = starts.map((): number[] => []);
  // In turn, so that a busy moment slows them all alike.
  for (let run = 0; run < STARTS; run++) {
    for (const [at, start] of starts.entries()) times[at]!.push(await start());
  }
  const [bare = 0, silent = 0, ...answering] = times.map(median);
  answering.forEach((ms, at) => {
    const options = withOptions[at]!.filter((word) => word.startsWith('--') || word === 'kitty');
    const figure = `${(ms / bare).toFixed(2)} times: ${ms.toFixed(0)} ms and ${bare.toFixed(0)} ms`;
    const name = options.length > 0 ? `With \`${options.join(' ')}\`` : 'Start, over `node -e 0`';
    show(name, figure, '2.3 times');
  });
  show('Added by a silent terminal', `${(silent - answering[0]!).toFixed(0)} ms`, '100 ms');
}

function cpuMs(pid: number): number {
  // ps on Linux counts only whole seconds.
  if (existsSync(`/proc/${pid}/stat`)) {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .split(') ')[1]!
      .split(' ')
      .slice(11);
    return 10 * (Number(user) + Number(system));
  }
  const [minutes, seconds] = execFileSync('ps', ['-o', 'time=', '-p', `${pid}`])
    .toString()
    .split(':');
  return 1000 * (60 * Number(minutes) + Number(seconds));
}

async function measureIdling(): Promise<void> {
  const window = Window.play([], { data: pausedData() });
  await window.sees('quit');
  const before = cpuMs(window.pty.pid);
  await delay(IDLE_MS);
  show(
    'CPU when paused',
    `${((100 * (cpuMs(window.pty.pid) - before)) / IDLE_MS).toFixed(1)}%`,
    '1%',
  );
  await window.quit();
}

/** Game time over wall time, for loading a module and checking a replay to its end. */
function replaySpeed(lengthMs: number): number {
  const replay = demoGame('endless', lengthMs).lastReplay()!;
  const speeds = Array.from({ length: 9 }, () => {
    const startMs = performance.now();
    const game = new Picomino(WASM);
    game.playReplay(replay);
    game.command(abi.COMMAND_SEEK, lengthMs);
    assert.deepEqual([game.report().verdict, game.report().replayMs], ['same', lengthMs]);
    return lengthMs / (performance.now() - startMs);
  });
  return median(speeds);
}

function statsMs(): number {
  const game = ['endless', demoGame('endless', HISTORY_GAME_MS).lastReplay()!] as const;
  const data = dataWithGames(Array(HISTORY_GAMES).fill(game));
  const times = Array.from({ length: 5 }, () => {
    const startMs = performance.now();
    assert.match(picomino(['stats'], data).stdout, new RegExp(`^${HISTORY_GAMES} games`, 'm'));
    return performance.now() - startMs;
  });
  return median(times);
}

await measureStart();
const bytes = await bytesOfMoves();
show('Bytes for one move, cell view', `${median(bytes)} median, ${Math.max(...bytes)} most`, '300');
await measureIdling();
for (const lengthMs of [REPLAY_MS, 10 * REPLAY_MS]) {
  const speed = Number(replaySpeed(lengthMs).toPrecision(2)).toLocaleString('en');
  show(`Checking a ${lengthMs / 60_000}-minute replay`, `${speed} times real time`, '10,000');
}
show('Stats of 5,000 two-minute games', `${statsMs().toFixed(0)} ms`, '2000 ms');
show('Measured on', `Node ${process.version}, ${cpus()[0]?.model.trim()}`, '');
report(['Simulator', 'Measured', 'Target'], rows);
