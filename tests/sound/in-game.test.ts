import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { readTunes } from '../../host-sim/tools/compiler/pack-music.js';
import { LEFT, Player } from '../game/support.js';
import { notesOf } from './listening.js';

const PORTS = [abi.PORT_TONE_HZ, abi.PORT_EFFECT_HZ, abi.PORT_VOICE_LEAD_HZ];
const [PIEZO, EFFECT, LEAD] = PORTS.keys();
const WITH_VOICES = { host: { flags: abi.HOST_HAS_VOICES } };
const TUNES = readTunes();

/** Calls the module only when it has asked, as a host does. */
function listen(game: Player, lengthMs: number) {
  const heard: number[][] = [];
  for (const startMs = game.nowMs; heard.length < lengthMs;) {
    if (startMs + heard.length >= game.deadlineMs) game.update(game.deadlineMs);
    heard.push(PORTS.map((port) => game.port(port)));
  }
  return heard;
}

/** Which of the effects and the music a game has, in two seconds that begin with a move. */
function whatSounds(game: Player) {
  game.start({ mode: 'zen', seed: 1 });
  game.update(game.nowMs, LEFT);
  const heard = listen(game, 2000);
  game.update(game.nowMs, 0);
  for (const pitches of heard) assert.equal(pitches[PIEZO], pitches[EFFECT] || pitches[LEAD]);
  return { effects: notesOf(heard, EFFECT).length > 0, music: notesOf(heard, LEAD).length > 0 };
}

test('music is off by default on a piezo, and on where all its voices can be heard', () => {
  assert.deepEqual(whatSounds(new Player()), { effects: true, music: false });
  assert.deepEqual(whatSounds(new Player(WITH_VOICES)), { effects: true, music: true });
});

test('music and effects each have a setting, which the save keeps', () => {
  const game = new Player();
  game.set(['MUSIC', 1], ['EFFECTS', 1]);
  assert.deepEqual(whatSounds(new Player({ save: game.save() })), { effects: false, music: true });

  const other = new Player(WITH_VOICES);
  other.set(['MUSIC', 1]);
  const next = new Player({ ...WITH_VOICES, save: other.save() });
  assert.deepEqual(whatSounds(next), { effects: true, music: false });
});

test('a save in which music was never chosen gives each host its own default', () => {
  for (const [from, to, music] of [
    [WITH_VOICES, {}, false],
    [{}, WITH_VOICES, true],
  ] as const) {
    const game = new Player(from);
    game.set(['GHOST', 1]);
    assert.equal(whatSounds(new Player({ ...to, save: game.save() })).music, music);
  }
});

test('each tune is quicker while the stack is high', () => {
  const tower = new Array<string>(19).fill('#.........');
  TUNES.forEach(({ tempo, hurriedTempo }, seed) => {
    const [calm, hurried] = [[], tower].map((field) => {
      const game = new Player(WITH_VOICES);
      game.start({ mode: 'zen', seed, field });
      const notes = notesOf(listen(game, 20_000), LEAD).slice(1, 21);
      return { pitches: notes.map(({ hertz }) => hertz), ms: notes[19].fromMs - notes[0].fromMs };
    });
    assert.deepEqual(hurried.pitches, calm.pitches);
    assert.ok(Math.abs(calm.ms / hurried.ms - hurriedTempo / tempo) < 0.01, `tune ${seed}`);
  });
});

test("a pause is silent, and so is the title's demo", () => {
  const game = new Player(WITH_VOICES);
  assert.deepEqual(notesOf(listen(game, 20_000), PIEZO), []);
  assert.equal(game.scene, abi.SCENE_DEMO);
  game.start({ mode: 'zen', seed: 1 });
  game.wait(1000);
  game.command(abi.COMMAND_PAUSE);
  assert.deepEqual(notesOf(listen(game, 2000), PIEZO), []);
  game.resume();
  assert.ok(notesOf(listen(game, 2000), LEAD).length > 2);
});
