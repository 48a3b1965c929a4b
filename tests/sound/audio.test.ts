import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import asc from 'assemblyscript/asc';
import * as abi from '../../assembly/interface.js';
import Macros from '../../host-sim/tools/compiler/macros.js';
import { packTunes, readTunes } from '../../host-sim/tools/compiler/pack-music.js';
import { HELD, type Tune, hertzOf } from '../../host-sim/tools/compiler/tune-text.js';

const VOICE_PORTS = [abi.PORT_VOICE_LEAD_HZ, abi.PORT_VOICE_HARMONY_HZ, abi.PORT_VOICE_BASS_HZ];
const TUNES = readTunes();
const EFFECTS = /enum Effect \{([^}]*)\}/
  .exec(readFileSync('assembly/audio/effects.ts', 'utf8'))![1]
  .match(/\w+/g)!;

const { binary, stderr } = await (async () => {
  let binary: Uint8Array | undefined;
  const options = ['--runtime', 'stub', '--use', 'abort=', '--disableWarning', '201'];
  const { stderr } = await asc.main(
    [
      'jukebox.ts',
      '--baseDir',
      'tests/sound',
      '--memoryBase',
      '1024',
      '-o',
      'jukebox.wasm',
      ...options,
    ],
    {
      transforms: [Macros as never],
      writeFile: (_, contents) => void (binary = contents as Uint8Array),
    },
  );
  return { binary, stderr };
})();
assert.ok(binary, stderr.toString());

function newJukebox() {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const port = (address: number) => new DataView(exports.memory.buffer).getUint32(address, true);
  return { ...exports, port, voices: () => VOICE_PORTS.map(port) };
}

/** Each voice's pitch at each step of the text, and whether a note begins there. */
function scoreOf(tune: Tune) {
  return VOICE_PORTS.map((_, voice) => {
    let hertz = 0;
    return tune.parts
      .flatMap((part) => part[voice])
      .map((step) => {
        if (step !== HELD) hertz = hertzOf(step);
        return { hertz, begins: step !== HELD && hertz !== 0 };
      });
  });
}

/** The three ports at each millisecond. */
function listen(tune: number, lengthMs: number, isHurried = false) {
  const jukebox = newJukebox();
  const heard: number[][] = [];
  for (let ms = jukebox.startMusic(tune); heard.length < lengthMs;) {
    assert.ok(ms > 0, 'a tune never ends');
    const voices = jukebox.voices();
    assert.equal(jukebox.port(abi.PORT_TONE_HZ), voices[0]);
    while (ms-- > 0) heard.push(voices);
    ms = jukebox.stepMusic(isHurried);
  }
  return heard;
}

function playEffect(jukebox, name: string) {
  const notes = [];
  for (let ms = jukebox.startEffect(EFFECTS.indexOf(name)); ms > 0; ms = jukebox.stepEffect()) {
    assert.equal(jukebox.port(abi.PORT_TONE_HZ), jukebox.port(abi.PORT_EFFECT_HZ));
    notes.push([jukebox.port(abi.PORT_EFFECT_HZ), ms]);
  }
  return notes;
}

const stepMsOf = (tune: Tune, tempo = tune.tempo) => 60_000 / tempo / tune.stepsPerBeat;

test('there are at least two tunes of a minute or more in three voices, within 4 KB', () => {
  const long = TUNES.filter((tune) =>
    scoreOf(tune).every(
      (steps) => steps.length * stepMsOf(tune) >= 60_000 && steps.some(({ begins }) => begins),
    ),
  );
  assert.ok(long.length >= 2);
  assert.equal(newJukebox().tuneCount(), TUNES.length);
  assert.ok(packTunes(TUNES).length <= 4096);
});

TUNES.forEach((tune, number) => {
  test(`tune ${number} sounds each note of its text on time, and again when it comes round`, () => {
    const score = scoreOf(tune).map((steps) => [...steps, ...steps]);
    const stepMs = stepMsOf(tune);
    const heard = listen(number, score[0].length * stepMs);
    score.forEach((steps, voice) => {
      steps.forEach(({ hertz, begins }, step) => {
        const at = (ms: number) => heard[Math.round(step * stepMs + ms)]?.[voice];
        const place = `voice ${voice}, step ${step}`;
        assert.equal(at(8), hertz, place);
        assert.equal(at(stepMs / 2), hertz, place);
        // Even a repeated note is heard to begin, and a held one is never broken.
        if (hertz !== 0) assert.equal(at(-8) !== hertz, begins, place);
      });
    });
  });

  test(`tune ${number} has the same notes at its hurried tempo`, () => {
    const [lead] = scoreOf(tune);
    const stepMs = stepMsOf(tune, tune.hurriedTempo);
    assert.ok(tune.hurriedTempo >= 1.2 * tune.tempo);
    // The first change is never hurried, which makes the rest late by this much.
    const lateMs = newJukebox().startMusic(number) * (1 - tune.tempo / tune.hurriedTempo);
    const heard = listen(number, lateMs + lead.length * stepMs, true);
    assert.deepEqual(
      lead.map((_, step) => heard[Math.round(lateMs + (step + 0.5) * stepMs)][0]),
      lead.map(({ hertz }) => hertz),
    );
  });
});

test('after a silence the music goes on from where it was, with its held notes', () => {
  const [steady, broken] = [newJukebox(), newJukebox()];
  steady.startMusic(1);
  broken.startMusic(1);
  for (let step = 0; step < 100; step++) {
    broken.silenceMusic();
    assert.deepEqual([...broken.voices(), broken.port(abi.PORT_TONE_HZ)], [0, 0, 0, 0]);
    assert.equal(broken.stepMusic(false), steady.stepMusic(false));
    assert.deepEqual(broken.voices(), steady.voices());
  }
});

test('a step before any tune was started plays the first', () => {
  const [started, stepped] = [newJukebox(), newJukebox()];
  assert.equal(stepped.stepMusic(false), started.startMusic(0));
  assert.deepEqual(stepped.voices(), started.voices());
});

test('every effect has a sound of its own, which ends in silence within two seconds', () => {
  const jukebox = newJukebox();
  const sounds = EFFECTS.map((name) => {
    const notes = playEffect(jukebox, name);
    const lengthMs = notes.reduce((sum, [, ms]) => sum + ms, 0);
    assert.ok(lengthMs > 0 && lengthMs <= 2000, name);
    assert.equal(jukebox.port(abi.PORT_TONE_HZ), 0, name);
    return JSON.stringify(notes);
  });
  assert.equal(new Set(sounds).size, EFFECTS.length);
  assert.equal(sounds[EFFECTS.indexOf('Clear')], '[[1047,50],[1319,50],[1568,90]]');
});

test('a click gives way to a fanfare, and a fanfare to the end of the game', () => {
  const jukebox = newJukebox();
  const start = (name: string) => jukebox.startEffect(EFFECTS.indexOf(name));
  assert.ok(start('Move') > 0 && start('Turn') > 0 && start('Four') > 0);
  const hertz = jukebox.port(abi.PORT_EFFECT_HZ);
  assert.deepEqual([start('Move'), start('Clear')], [0, 0]);
  assert.equal(jukebox.port(abi.PORT_EFFECT_HZ), hertz);
  assert.ok(start('Win') > 0);
  assert.equal(start('Four'), 0);
  while (jukebox.stepEffect() > 0);
  assert.ok(start('Move') > 0);
});

test('an effect takes the piezo from the lead, even through its rests, and gives it back', () => {
  const jukebox = newJukebox();
  jukebox.startMusic(0);
  const voices = jukebox.voices();
  assert.ok(playEffect(jukebox, 'Four').some(([hertz]) => hertz === 0));
  assert.deepEqual(jukebox.voices(), voices);
  assert.equal(jukebox.port(abi.PORT_TONE_HZ), voices[0]);

  jukebox.startEffect(EFFECTS.indexOf('Go'));
  jukebox.stepMusic(false);
  assert.equal(jukebox.port(abi.PORT_TONE_HZ), 1760);
  jukebox.silenceMusic();
  assert.equal(jukebox.port(abi.PORT_TONE_HZ), 1760);
});
