import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packEffect, packTunes, readTunes } from '../../host-sim/tools/compiler/pack-music.js';
import { hertzOf, pitchOf, readTune } from '../../host-sim/tools/compiler/tune-text.js';

const TUNE = `tempo 120 ; a comment
beats 2
part one
lead | A4 - . C#5 |
bass | A2 - - -   |
`;

test('notes have their concert pitches, however they are spelled', () => {
  const hertz = (names: string) => names.split(' ').map((name) => hertzOf(pitchOf(name)));
  assert.deepEqual(hertz('C1 A2 C4 A4 C8 .'), [33, 110, 262, 440, 4186, 0]);
  assert.deepEqual(hertz('A#4 Bb4 bb4 A♯4 B♭4'), [466, 466, 466, 466, 466]);
  assert.deepEqual(hertz('Cb5 B4 B#4 C5'), [494, 494, 523, 523]);
});

test('a small tune packs to the bytes that the player expects', () => {
  const tick = [0x80, 0x3e, 0, 0];
  const hurriedTick = [0x00, 0x32, 0, 0];
  const part = [(8 << 3) | 7, 46, 0, 22, (4 << 3) | 1, 0, (3 << 3) | 1, 50, (1 << 3) | 4, 0, 0];
  assert.deepEqual(packTunes([readTune(TUNE, 't.txt')]), [
    ...[4, 0, 0, 0],
    ...[...tick, ...hurriedTick, 16, 0, 0, 0],
    ...part,
  ]);
});

test('a note longer than one change can count goes on in a change of no voice', () => {
  const bytes = packTunes([
    readTune('tempo 60\nsteps 3\npart a\nlead A4 - - - - - - - - - - .', 't'),
  ]);
  assert.deepEqual(bytes.slice(16), [(31 << 3) | 7, 46, 0, 0, 13 << 3, (4 << 3) | 1, 0, 0]);
});

test('a mistake is named with its file and line', () => {
  const mistakes: [string, string, RegExp][] = [
    ['C#5', 'H5', /t\.txt:4: "H5" is no note/],
    ['C#5', 'C9', /t\.txt:4: C9 is outside C1 to C8/],
    ['C#5', 'C#5 D5', /t\.txt:4: bar 1 has 5 steps, not 4/],
    ['A4 -', '- A4', /t\.txt:4: a part cannot begin with "-"/],
    ['bass', 'drums', /t\.txt:5: a line begins with one of .*not "drums"/],
    ['bass', 'constructor', /t\.txt:5: a line begins/],
    ['120', 'fast', /t\.txt:1: "tempo" is a whole number from 20 to 400/],
    ['120', '0', /t\.txt:1: "tempo" is a whole number/],
    ['beats 2', 'tempo 90', /t\.txt:2: "tempo" is given twice/],
    ['tempo 120', '', /t\.txt: there is no tempo/],
    ['part one', '', /t\.txt:4: notes belong to a part/],
    ['part one', 'part one\nsteps 4', /t\.txt:4: "steps" holds for the whole tune/],
    ['part one', 'part one\npart one', /t\.txt:4: there are two parts called "one"/],
    ['part one', 'part none\npart one', /t\.txt: the part "none" has no bars/],
    ['part one', 'play two\npart one', /t\.txt: "play" names the part "two"/],
    ['C#5 |', 'C#5 | . . . .', /t\.txt: in the part "one", the bass has 1 of the 2 bars/],
  ];
  for (const [right, wrong, message] of mistakes) {
    assert.throws(() => readTune(TUNE.replace(right, wrong), 't.txt'), message);
  }
  assert.throws(() => packEffect('C6:50 E6'), /"E6" is not a note and 1 to 65535 ms/);
  assert.throws(() => packEffect('C6:0'), /"C6:0"/);
});

test('a tune reads the same however an editor saved it', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'picomino-tunes-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const saved = {
    'a #1 100%.txt': `\uFEFF${TUNE.replaceAll('\n', '\r\n')}`,
    'b.TXT': TUNE.replaceAll('\n', '\r').replaceAll(' ', '\t').trimEnd(),
    'c.txt': Buffer.from(`\uFEFF${TUNE}`, 'utf16le'),
    'd.txt': Buffer.from(`\uFEFF${TUNE}`, 'utf16le').swap16(),
  };
  for (const [name, bytes] of Object.entries(saved)) writeFileSync(join(folder, name), bytes);
  for (const name of ['._c.txt', 'c.txt~']) writeFileSync(join(folder, name), 'not a tune');
  assert.deepEqual(readTunes(pathToFileURL(`${folder}/`)), Array(4).fill(readTune(TUNE, 't')));
});
