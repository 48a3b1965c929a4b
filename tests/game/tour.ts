// Walks through the game's screens, and stops at each.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import type { BootOptions } from '../../host-sim/module/picomino.js';
import { Pair } from './duelling.js';
import { bestOf, saveOf } from './formats.js';
import {
  A,
  B,
  COUNTDOWN_MS,
  DOWN,
  LEFT,
  LINGER_MS,
  MODE_NAMES,
  PRESS,
  Player,
  RIGHT,
  UP,
  X,
  Y,
} from './support.js';
import { end } from './watching.js';

type Stop = [name: string, game: Player];

/** Each item of a list in turn, and back to the first. */
function* items(name: string, game: Player): Generator<Stop> {
  const chosen = () => game.rows.findLast((row) => /^[^A-Z]*►[A-Z]/.test(row));
  const first = chosen();
  for (let moves = 0; moves === 0 || chosen() !== first; moves++) {
    yield [`${name} ${moves}`, game];
    game.tap(DOWN);
  }
}

function* helpPages(name: string, game: Player): Generator<Stop> {
  do {
    yield [`${name} ${game.rows[23]}`, game];
    game.tap(abi.MENU_RIGHT);
  } while (!game.shows('PAGE 1 OF'));
}

function* menus(options: BootOptions): Generator<Stop> {
  const game = new Player({
    ...options,
    save: saveOf([bestOf(0, 91_200, 4500, 300), bestOf(5, 61_234, 612_345)]),
  });
  yield* items('title', game);
  game.choose('SCORES');
  yield* items('scores', game);
  for (let steps = 0; steps < 4; steps++) game.tap(RIGHT);
  yield ['scores of a race', game];
  game.choose('TOTALS');
  yield ['totals', game];
  game.tap(B);
  game.choose('LAST GAME');
  yield ['notice', game];
  game.tap(B);
  game.choose('SETTINGS');
  yield* items('settings', game);
  for (const page of ['HANDLING', options.host ? 'CONTROLS' : 'BUTTONS', 'LOOKS', 'SOUND']) {
    game.choose(page);
    yield* items(page.toLowerCase(), game);
    game.tap(B);
  }
  game.tap(B);
  game.help();
  yield* helpPages('help', game);
  yield ['damaged save', new Player({ ...options, save: Uint8Array.of(1, 2, 3) })];
}

function* modes(options: BootOptions): Generator<Stop> {
  for (const mode of MODE_NAMES) {
    const game = new Player(options);
    game.pick(mode);
    yield [`title of ${mode}`, game];
    game.choose('MODES');
    yield [`picker of ${mode}`, game];
    game.tap(B);
    game.choose('SCORES');
    yield [`scores of ${mode}`, game];
    game.start({ mode, seed: 1, demo: true });
    game.wait(12_000);
    yield [`play of ${mode}`, game];
    end(game);
    do {
      yield [`results of ${mode} ${game.rows[23]}`, game];
      game.tap(RIGHT);
    } while (!game.shows('MORE FIGURES'));
    game.choose('WATCH IT');
    game.wait(6000);
    yield [`replay of ${mode}`, game];
    game.tap(A);
    yield [`paused replay of ${mode}`, game];
  }
}

function* moments(options: BootOptions): Generator<Stop> {
  const game = new Player(options);
  game.pick('zen');
  game.tap(A);
  for (let prompt = 0; prompt < 6; prompt++, game.wait(4000)) yield [`prompt ${prompt}`, game];
  game.tap(LEFT, RIGHT, B, B, B, A, DOWN);
  yield ['pause', game];
  game.tap(A);
  game.wait(COUNTDOWN_MS);
  yield ['undone', game];
  end(game);
  yield ['results of practice', game];
  game.choose('WATCH IT');
  game.tap(UP);
  yield ['fast replay', game];
  game.tap(A, Y);
  for (let tool = 0; tool < 4; tool++, game.tap(DOWN)) yield [`replay tool ${tool}`, game];
  game.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  yield ['end of a replay', game];
  game.start({ mode: 'pico', level: 20, seed: 1 });
  yield ['level 20 of pico', game];
  game.topOut();
  yield ['best of pico', game];
}

function* ownRules(options: BootOptions): Generator<Stop> {
  const game = new Player(options);
  game.pick('custom');
  game.choose('SEED');
  yield ['seed', game];
  game.tap(RIGHT, DOWN);
  yield ['seed too large', game];
  game.tap(B);
  game.choose('RULES');
  for (let set = 0; set < 6; set++, game.tap(RIGHT)) yield [`ready set ${set}`, game];
  for (const label of ['WIDTH', 'HEIGHT', 'TURNS', 'FALL', 'RUBBLE', 'DIG', 'LINES', 'TIME']) {
    game.choose(label, 0);
    game.holdFor(label === 'TURNS' ? 0 : RIGHT, 5000);
    game.tap(RIGHT);
    yield [`most ${label}`, game];
  }
  yield* items('rules', game);
  for (const rules of [
    'width=16 height=10 time=60',
    'width=16 rubble=9 dig=100',
    'width=12 lines=40',
    'width=5 height=10 turns=master hold=off',
  ]) {
    game.start({ mode: 'custom', seed: 1, rules });
    game.tap(B);
    yield [`custom ${rules}`, game];
    game.tap(A);
    yield [`custom ${rules} paused`, game];
    end(game);
    yield [`custom ${rules} results`, game];
  }
}

function* otherBoards(): Generator<Stop> {
  const stick = UP | DOWN | LEFT | RIGHT;
  for (const missingButtons of [stick | PRESS, PRESS | X | Y]) {
    const name = missingButtons & stick ? 'four buttons' : 'six buttons';
    const game = new Player({ host: { missingButtons } });
    yield [`${name}: title`, game];
    for (const label of ['LEARN', 'HELP']) {
      while (!game.shows(`►${label}`)) game.tap(abi.MENU_DOWN);
      game.click(
        24,
        game.rows.findIndex((row) => row.includes('►')),
      );
    }
    yield* helpPages(`${name}: help`, game);
    game.tap(abi.MENU_BACK, abi.MENU_BACK);
    game.click(24, 11);
    for (let prompt = 0; prompt < 6; prompt++, game.wait(4000)) yield [`${name}: prompt`, game];
  }
  const game = new Player({ host: { scanHz: 60 } });
  for (const label of ['SETTINGS', 'LOOKS', 'SCAN RATE']) game.choose(label);
  yield* items('scan trial', game);
}

function* practice(options: BootOptions): Generator<Stop> {
  const game = new Player(options);
  game.choose('LEARN');
  game.choose('FINESSE');
  yield ['drill', game];
  game.tap(UP, UP, UP, UP, B);
  yield ['drill miss', game];
  game.quit();
  game.choose('PUZZLES');
  const titleOf = () =>
    game.rows.find((row) => row.includes('►') && !row.includes('◄'))!.match(/►([A-Z]+)/)![1];
  const first = titleOf();
  do {
    const title = titleOf();
    yield [`course at ${title}`, game];
    game.tap(A);
    yield [`puzzle ${title}`, game];
    game.tap(A);
    game.choose('HINT');
    yield [`hint of ${title}`, game];
    game.tap(B);
    game.quit();
    game.tap(DOWN);
  } while (titleOf() !== first);
}

function* duel(options: BootOptions): Generator<Stop> {
  const pair = new Pair({ boot: [options, {}] });
  const [game, rival] = pair.sides;
  game.pick('duel');
  yield ['title of duel', game];
  game.choose('NAME');
  yield ['name', game];
  game.tap(UP, RIGHT, DOWN, A, DOWN);
  rival.command(abi.COMMAND_OPEN_LOBBY, 7);
  pair.wait(500);
  yield ['title with a rival', game];
  pair.pull();
  game.command(abi.COMMAND_OPEN_LOBBY);
  for (let kind = abi.CABLE_SAME_SCREEN; kind >= abi.CABLE_NONE; kind--) {
    game.cable.plugIn(kind);
    pair.wait(100);
    yield [`lobby by cable ${kind}`, game];
  }
  pair.plugIn();
  game.cable.plugIn(abi.CABLE_USB);
  pair.untilBoth(abi.DUEL_MET);
  for (let item = 0; item < 4; item++, pair.tap(0, DOWN)) yield [`lobby ${item}`, game];
  pair.tap(0, A);
  pair.wait(12_000);
  yield ['play of duel', game];
  pair.pull();
  pair.untilBoth(abi.DUEL_SILENT);
  yield ['silence', game];
  pair.plugIn();
  pair.untilScene(abi.SCENE_RESULTS, 60_000);
  yield ['end of a round', game];
  pair.untilBoth(abi.DUEL_OVER, 60_000);
  pair.wait(LINGER_MS);
  yield ['results of duel', game];
}

/** Options with a host are for one that has keys. */
export function* tour(options: BootOptions = {}): Generator<Stop> {
  let stops = 0;
  for (const part of [menus, modes, moments, ownRules, otherBoards, practice, duel]) {
    for (const stop of part(options)) {
      assert.ok(++stops < 1000, `the tour goes round and round at ${stop[0]}`);
      yield stop;
    }
  }
}
