import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { readTunes } from '../../host-sim/tools/compiler/pack-music.js';
import { HELD, hertzOf } from '../../host-sim/tools/compiler/tune-text.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { amplitudeAt, readWav, sharpestBend, sounds } from './listening.js';

const TUNES = readTunes();
const DROP_AT_MS = 5000;
const RUSH_FROM_MS = 6000;
const LANDING = { hertz: 392, ms: 35 };

/** Nothing but music for five seconds, one drop, and a second later a rush to the top. */
function recordGame(seed: number, dropAtMs = DROP_AT_MS) {
  const game = new Picomino(readModule());
  game.start({ mode: 'marathon', seed });
  while (game.report().timeMs === 0) game.update(game.nowMs + 1);
  const startMs = game.nowMs - game.report().timeMs;
  for (let atMs = dropAtMs; game.port(abi.PORT_REPLAY_COUNT) === 0;) {
    game.update(startMs + atMs, abi.ACTION_HARD_DROP);
    game.update(startMs + atMs + 20, 0);
    atMs = Math.max(atMs + 100, RUSH_FROM_MS);
  }
  const path = join(newFolder(), 'game.pmr');
  writeFileSync(path, game.lastReplay()!);
  return { path, lengthMs: JSON.parse(picomino(['replay', path, '--verify']).stdout).timeMs };
}

function render(replay: string, ...options: string[]) {
  const path = join(newFolder(), 'game.wav');
  const { status, stderr } = picomino(['replay', replay, '--wav', path, ...options]);
  assert.equal(status, 0, stderr);
  const { rate, samples } = readWav(readFileSync(path));
  const between = (fromMs: number, toMs: number) =>
    samples.subarray((fromMs * rate) / 1000, (toMs * rate) / 1000);
  return { rate, samples, between, lengthMs: (1000 * samples.length) / rate };
}

const games = TUNES.map((_, seed) => recordGame(seed));

test("each game's file has a tune's notes in all three voices, at the times of its text", () => {
  const played = games.map(({ path }) => {
    const { rate, between } = render(path, '--to', '5');
    return TUNES.findIndex(({ tempo, stepsPerBeat, parts }) => {
      const stepMs = 60_000 / tempo / stepsPerBeat;
      return [0, 1, 2].every((voice) =>
        parts
          .flatMap((part) => part[voice])
          .slice(0, Math.floor(DROP_AT_MS / stepMs) - 1)
          .every((step, at) => {
            const heard = between(at * stepMs, (at + 0.75) * stepMs);
            return step === HELD || hertzOf(step) === 0 || sounds(heard, rate, hertzOf(step));
          }),
      );
    });
  });
  assert.deepEqual(played.toSorted(), [...TUNES.keys()]);
});

test('an effect sounds at the moment of its press, and the file ends after the fanfare', () => {
  const { path, lengthMs } = games[0];
  const wav = render(path);
  const music = render(recordGame(0, RUSH_FROM_MS).path, '--to', '6');
  const effect = music.samples.map((sample, at) => wav.samples[at] - sample);
  const onset = effect.findIndex((sample) => sample !== 0);
  assert.equal(Math.floor((1000 * onset) / wav.rate), DROP_AT_MS);
  const landing = effect.subarray(onset, onset + (LANDING.ms * wav.rate) / 1000);
  assert.ok(sounds(landing, wav.rate, LANDING.hertz));

  assert.equal(wav.lengthMs, lengthMs + 2000);
  assert.ok(wav.between(lengthMs + 50, lengthMs + 150).some((sample) => sample > 0.1));
  assert.ok(wav.between(lengthMs + 1900, lengthMs + 2000).every((sample) => sample === 0));
  assert.ok(sharpestBend(wav.between(0, DROP_AT_MS + 500)) < 0.02);
});

test('--from and --to cut a part out of the same performance', () => {
  const whole = render(games[0].path);
  const part = render(games[0].path, '--from', '2', '--to', '0:04');
  assert.equal(part.lengthMs, 2000);
  for (let ms = 400; ms < 1800; ms += 200) {
    for (const hertz of [440, 523, 587, 659, 698, 784, 880]) {
      const [a, b] = [whole.between(2000 + ms, 2200 + ms), part.between(ms, ms + 200)];
      assert.ok(
        Math.abs(amplitudeAt(a, whole.rate, hertz) - amplitudeAt(b, part.rate, hertz)) < 0.05,
      );
    }
  }
  assert.ok(Math.abs(part.samples.at(-1)!) < 0.001);
});

test('--wav writes over neither the replay nor another output', () => {
  const { path } = games[0];
  const output = join(newFolder(), 'out');
  assert.match(picomino(['replay', path, '--wav', path]).stderr, /for a replay, not for a sound/);
  const { status, stderr } = picomino(['replay', path, '--gif', output, '--wav', output]);
  assert.match(stderr, /--gif and --wav name the same file/);
  assert.deepEqual([status, existsSync(output)], [2, false]);
});
