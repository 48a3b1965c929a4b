import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { screenText } from '../../host-sim/module/picture.js';
import { alignmentOf, phrasesOf } from '../../host-sim/terminal/view/lettering.js';
import { contrast, indexedColours } from '../../host-sim/terminal/view/colours.js';
import { toRgb565 } from './support/canvas.js';
import { STILL, STILL_ARGS, fileOf, pausedData, savedGame, started, tap } from './support/game.js';
import { Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const { art } = started(STILL);

/** Draws lines in the wide font, in which a space or a sign is one cell. Returns each phrase and its alignment. */
function closedUp(...lines: string[]): string[] {
  const wide = (letter: string): number[] => {
    const glyph = art.glyphs.findLastIndex(
      ({ unicode }, at) => unicode === letter && art.glyphs[at + 1]?.unicode === ' ',
    );
    return /\w/.test(letter) ? [glyph, glyph + 1] : [letter.charCodeAt(0)];
  };
  const screen = new Uint16Array(lines.length * abi.SCREEN_COLUMNS).fill(32);
  lines.forEach((line, row) => screen.set([...line].flatMap(wide), row * abi.SCREEN_COLUMNS));
  const phrases = phrasesOf(art, screen);
  return phrases.map(
    (phrase) =>
      `${phrase.letters.map((cell) => art.glyphs[cell]!.unicode).join('')}@${alignmentOf(phrase, phrases)}`,
  );
}

test('with no notes from the module, lists, columns and centred lines are told by their edges', () => {
  assert.deepEqual(closedUp('0:38.498'), ['0:38.498@0.5']);
  assert.deepEqual(closedUp(' PLAY  AGAIN', ' QUIT'), ['PLAY AGAIN@0', 'QUIT@0']);
  assert.deepEqual(closedUp('1  1200', '2      80'), ['1@0.5', '1200@1', '2@0.5', '80@1']);
  assert.deepEqual(closedUp('SCORE', '  120'), ['SCORE@0.5', '120@0.5']);
});

test('an outline, which is shown by brackets, is no text to close up', () => {
  const left = art.glyphs.findIndex(({ unicode, ascii }) => unicode === '[' && ascii !== '[');
  assert.ok(left > 0);
  const screen = new Uint16Array(abi.SCREEN_COLUMNS);
  screen.set([left, left + 1, left, left + 1]);
  assert.deepEqual(phrasesOf(art, screen), []);
});

test('closed-up text stays centred, or at its edge, as the module set it', async () => {
  const window = Window.play([], { data: pausedData() });
  const span = (words: string): [start: number, end: number] => {
    const start = window.lines.find((line) => line.includes(words))!.indexOf(words);
    return [start, start + words.length];
  };
  const middle = (words: string): number => (span(words)[0] + span(words)[1]) / 2;
  await window.sees('RESUME');
  assert.equal(middle('PAUSED'), 2 + abi.SCREEN_COLUMNS / 2);
  assert.equal(span('HELP')[0], span('SETTINGS')[0]);

  window.type('jj\r');
  await window.sees('CONTROLS');
  window.type('\r');
  await window.sees('200 MS');
  assert.equal(middle('167 MS'), middle('200 MS'));
  assert.ok(Math.abs(middle('33 MS') - middle('200 MS')) < 1);
  assert.match(window.text, /SHIFT DELAY {4,}</);
});

for (const [columns, rows] of [
  [80, 24],
  [130, 50],
] as const) {
  test(`at ${columns}x${rows}, every word of a screen is there, closed up and in its order`, async () => {
    const window = Window.play([], { data: pausedData(), columns, rows });
    await window.sees('quit');
    await window.settled();
    const game = savedGame(window.data);
    const letters = (text: string): string => text.replace(/[^!-~]/g, '');
    const sidebar = window.lines.find((line) => line.includes('screenshot'))!.lastIndexOf(' S ');
    const picture = window.lines.map((line) => line.slice(0, sidebar)).join('\n');
    assert.equal(letters(picture), letters(screenText(game.screen, game.art).join('')));
    assert.doesNotMatch(picture, /\b[A-Z] [A-Z] [A-Z]\b/);
  });
}

test('a window with the room doubles the picture, and clicks follow it', async () => {
  const window = Window.play(STILL_ARGS, { columns: 96, rows: 50 });
  const ghosts = (): number =>
    window.lines
      .slice(42, 46)
      .map((line) => line.slice(28, 68))
      .join('')
      .split('░').length - 1;
  await window.until('a ghost of four doubled tiles', () => ghosts() === 4 * 2 * 4);
  window.click(2 * 32, 2 * 12);
  await window.quit();
  assert.deepEqual(
    savedGame(window.data).report().piece,
    tap(started(STILL), abi.ACTION_RIGHT).report().piece,
  );
});

test('in ASCII a heading is plain text, and with no colour the chosen item is reversed', async () => {
  const window = Window.play(['--view', 'ascii', '--colour', 'none']);
  await window.sees('MODES');
  window.clickOn('SETTINGS');
  await window.sees('LOOKS');
  assert.match(window.lines[1]!, /SETTINGS/);
  const isReversed = (word: string): boolean => {
    const row = window.lines.findIndex((line) => line.includes(word));
    return window.cell(window.lines[row]!.indexOf(word), row).isInverse() !== 0;
  };
  assert.deepEqual(['HANDLING', 'LOOKS'].map(isReversed), [true, false]);
});

test('J’s ghost stands out from the field', async () => {
  const window = Window.play(['--scenario', fileOf('a.txt', 'mode: zen\nqueue: J\n')]);
  await window.until('the ghost', () => window.lines[22]!.includes('░'));
  const cell = window.cell(window.lines[22]!.indexOf('░'), 22);
  const [front = 0, behind = 0] = [cell.getFgColor(), cell.getBgColor()].map((rgb) =>
    toRgb565(rgb >> 16, (rgb >> 8) & 255, rgb & 255),
  );
  assert.ok(contrast(front, behind) >= 6);
});

test('in 256 colours, a blue stays blue and a purple stays purple', () => {
  const levels = (colour: number): number[] => {
    const cube = Number(indexedColours(colour, 0).foreground.split(';')[2]) - 16;
    return [Math.floor(cube / 36), Math.floor(cube / 6) % 6];
  };
  const [[blueRed, blueGreen], [purpleRed, purpleGreen]] = [
    toRgb565(0x38, 0x68, 0xf8),
    toRgb565(0xb0, 0x50, 0xe8),
  ].map(levels) as [number[], number[]];
  assert.ok(blueGreen! > blueRed! && purpleRed! > purpleGreen!);
});
