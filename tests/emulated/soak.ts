// `make soak`: rounds of random buttons in the menus, a match, custom rules, the puzzles and a replay
// from flash, then a sync and a spell alone. Every call of the module, and the panel, is checked against Node.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import * as abi from '../../assembly/interface.js';
import { BUTTON_BITS } from '../../host-sim/emulator/board/wirings.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { REPLAY_FOLDER } from '../../host-sim/play/replay-files.js';
import { Cable } from './support/cable.js';
import { moduleIn } from './support/firmware.js';
import { HARD_DROP } from './support/games.js';
import { type Call, Lockstep } from './support/lockstep.js';
import { contentsOf, syncOver } from './support/syncing.js';

const { BUTTON_A: A, BUTTON_B: B, BUTTON_DOWN: DOWN, BUTTON_LEFT: LEFT, BUTTON_RIGHT: RIGHT } = abi;
const ROUNDS = Number(process.argv[2] ?? 5);
const DATA_FOLDER = 'build/soak';
const MASH_MS = 40_000;
/** Long enough for the demo, its match, the dimming and the sleep. */
const ALONE_MS = 200_000;
/** Longer than the debounce, so that every edge must reach the module. */
const SHORTEST_GAP_MS = 12;
const BITS = Object.values(BUTTON_BITS);
/** Those that a few hard drops lose, with a score. */
const QUICKLY_LOST = ['pico', 'marathon', 'endless', 'fifty'];

// The lock files' library catches these, and a stage would never give its handler a turn.
for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
rmSync(DATA_FOLDER, { recursive: true, force: true });

const noise = new Noise(1);
const counts = { edges: 0, calls: 0, pictures: 0, replaysFromFlash: 0, replaysSynced: 0 };
const scenes = new Set<number>();

function count({ entry, args, result }: Call): void {
  counts.calls++;
  const isShow = entry === 'command' && args[1] === abi.COMMAND_SHOW_REPLAY;
  if (isShow && result === abi.RESULT_OK) counts.replaysFromFlash++;
}

function powerOn(pico?: Lockstep['pico']): Lockstep {
  return Object.assign(new Lockstep(pico), { onCall: count });
}

let twins = powerOn();
const { pico, firmware } = twins;

function compare(): void {
  scenes.add(twins.scene);
  if (twins.node.port(abi.PORT_BACKLIGHT) === 0) return;
  twins.assertSamePicture(`at ${Math.floor(pico.nowMs)} ms`);
  counts.pictures++;
}

/** In play and in a replay, most presses that would leave it are left out. */
function mash(ms = MASH_MS): void {
  const leavers = new Map([
    [abi.SCENE_PLAY, A],
    [abi.SCENE_REPLAY, B],
  ]);
  for (const endMs = pico.nowMs + ms; pico.nowMs < endMs;) {
    const bit = BITS[noise.word() % BITS.length]!;
    const keepsOthers = noise.word() % 4 === 0;
    const isLeftOut = bit === leavers.get(twins.scene) && noise.word() % 16 > 0;
    const buttons = isLeftOut ? 0 : (twins.node.held ^ bit) & (keepsOthers ? -1 : bit);
    twins.hold(buttons);
    twins.wait(SHORTEST_GAP_MS + Math.floor(300 * noise.fraction() ** 2));
    twins.settle();
    assert.equal(twins.node.held, buttons, 'the module missed a change of the buttons');
    if (++counts.edges % 10 === 0) compare();
  }
  twins.hold(0);
  twins.wait(SHORTEST_GAP_MS);
}

/** From any screen: out of the menus, and out of any game by its pause menu. */
function goToTitle(): void {
  for (let tries = 0; !twins.shows('SETTINGS') || twins.scene !== abi.SCENE_TITLE; tries++) {
    assert.ok(tries < 100, `the title is out of reach from:\n${twins.text}`);
    if (twins.scene === abi.SCENE_PLAY || twins.scene === abi.SCENE_COUNTDOWN) twins.tap(A);
    // The results wait until B has been left alone.
    else if (twins.scene === abi.SCENE_RESULTS) twins.tap(B, 1100);
    else if (twins.scene !== abi.SCENE_PAUSE || !twins.shows('RESUME')) twins.tap(B);
    else {
      twins.choose('QUIT');
      if (twins.shows('YES')) twins.choose('YES');
    }
  }
}

/** From the title, with the settings as they were at first. */
function pick(mode: string): void {
  for (const label of ['SETTINGS', 'RESET', 'YES']) twins.choose(label);
  goToTitle();
  twins.choose('MODES');
  twins.choose(mode);
}

function playMatch(round: number): void {
  pick('versus');
  // Five rounds reach every second grade, and the top one twice.
  const grade = Math.min(2 * round - 1, abi.GRADE_COUNT);
  for (let steps = 0; !twins.shows(`RIVAL < ${grade} >`); steps++) {
    assert.ok(steps <= abi.GRADE_COUNT, `there is no rival ${grade} in:\n${twins.text}`);
    twins.choose('RIVAL', RIGHT);
  }
  twins.choose('PLAY');
  twins.waitForScene(abi.SCENE_PLAY);
  assert.notEqual(twins.node.seat(1), null, 'there is no opponent');
  mash();
}

function playCustom(): void {
  pick('custom');
  twins.choose('RULES');
  for (let changes = 0; changes < 40; changes++) twins.tap([DOWN, LEFT, RIGHT][noise.word() % 3]!);
  twins.tap(B);
  twins.choose('PLAY');
  twins.waitForScene(abi.SCENE_PLAY);
  assert.equal(twins.node.report().mode, 'custom');
  mash(MASH_MS / 2);
}

function playPuzzles(): void {
  for (let puzzle = 0; puzzle < 4; puzzle++) {
    goToTitle();
    for (const label of ['LEARN', 'PUZZLES']) twins.choose(label);
    for (let steps = noise.word() % 7; steps > 0; steps--) twins.tap(steps % 2 ? DOWN : RIGHT);
    twins.tap(A);
    twins.waitForScene(abi.SCENE_PLAY);
    assert.ok(twins.node.details().practice, 'no puzzle began');
    mash(MASH_MS / 4);
  }
}

/** With the power cut in between, the replay can come from nowhere else. */
function watchFromFlash(round: number): void {
  pick(QUICKLY_LOST[round % QUICKLY_LOST.length]!);
  // Random presses may have chosen a level at which a piece has no way to drop, and scores nothing.
  while (twins.shows('LEVEL') && !twins.shows('LEVEL < 1 >')) twins.choose('LEVEL', LEFT);
  twins.choose('PLAY');
  while (twins.scene !== abi.SCENE_RESULTS) twins.tap(HARD_DROP, 150);
  twins.wait(3000);
  twins = powerOn(pico);
  const before = counts.replaysFromFlash;
  for (const label of ['SCORES', 'WATCH THE BEST']) twins.choose(label);
  twins.waitForScene(abi.SCENE_REPLAY);
  assert.equal(counts.replaysFromFlash, before + 1);
  mash(MASH_MS / 2);
}

/** In the middle of a game. Every replay that has come over must play to its recorded result. */
async function sync(): Promise<void> {
  twins.choose('PLAY');
  twins.waitForScene(abi.SCENE_PLAY);
  twins.tap(HARD_DROP);
  assert.match(await syncOver(new Cable(pico), DATA_FOLDER), /^Replay: /m);
  assert.equal(twins.scene, abi.SCENE_PAUSE);
  compare();
  const replays = contentsOf(DATA_FOLDER, REPLAY_FOLDER);
  for (const replay of replays) {
    const viewer = new Picomino(moduleIn(pico));
    assert.equal(viewer.playReplay(replay), abi.RESULT_OK);
    viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
    viewer.update(5000);
    assert.equal(viewer.report().verdict, 'same');
  }
  counts.replaysSynced = replays.length;
}

/** The title's demo is slow to emulate, so only the last round waits there. */
function leaveAlone(round: number): void {
  if (round < ROUNDS) twins.choose('SCORES');
  for (const endMs = pico.nowMs + ALONE_MS; pico.nowMs < endMs;) {
    twins.wait(500 + (noise.word() % 1000));
    compare();
  }
  twins.tap(B, 150);
}

const freeAtStart = firmware.unusedHeapBytes(pico);
const STAGES = {
  menus: () => mash(),
  playMatch,
  playCustom,
  playPuzzles,
  watchFromFlash,
  sync,
  leaveAlone,
};
for (let round = 1; round <= ROUNDS; round++) {
  for (const [name, stage] of Object.entries(STAGES)) {
    goToTitle();
    await stage(round);
    const stackBytes = firmware.deepestStackBytes(pico);
    console.log(`round ${round}, ${name}: ${JSON.stringify({ ...counts, stackBytes })}`);
    assert.deepEqual([pico.faults, pico.restarts], [[], 0]);
    assert.doesNotMatch(pico.serial, /Fault/);
    assert.equal(firmware.unusedHeapBytes(pico), freeAtStart, 'the heap grew');
    assert.ok(2 * stackBytes <= firmware.stackBytes, 'the stack is over half full');
  }
}
for (const scene of [abi.SCENE_PLAY, abi.SCENE_PAUSE, abi.SCENE_REPLAY, abi.SCENE_DEMO]) {
  assert.ok(scenes.has(scene), `scene ${scene} never came up`);
}
const { erase, program } = pico.flash.counts;
console.log(
  `${Math.round(pico.nowMs / 60_000)} emulated minutes, ${program} pages written and ${erase} ` +
    'sectors erased: no fault, and no growth in memory',
);
