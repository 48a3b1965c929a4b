// Boards with fewer buttons than the game has controls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { playSteps } from '../../host-sim/module/scenario/play.js';
import { readCourse } from '../../host-sim/tools/compiler/pack-course.js';
import { A, B, COUNTDOWN_MS, DOWN, LEFT, PRESS, Player, RIGHT, UP, X, Y } from './support.js';

const ALL = 0x1ff;
const CORNERS = A | B | X | Y;
const SIX = UP | DOWN | LEFT | RIGHT | A | B;
const NAMES = { UP, DOWN, LEFT, RIGHT, STICKIN: PRESS, A, B, X, Y };

const having = (buttons: number, save?: Uint8Array) =>
  new Player({ host: { missingButtons: ALL & ~buttons }, save });

function inGame(game: Player, mode = 'marathon'): Player {
  game.start({ mode, seed: 1, queue: 'TLJ' });
  game.wait(COUNTDOWN_MS);
  return game;
}

function chord(game: Player, shift: number, button: number): void {
  for (const held of [shift, shift | button, shift, 0]) game.update(game.nowMs + 30, held);
}

const cellsOf = (game: Player) => game.report().piece!.cells;

/** The cells of the first piece once a keyboard has given it one action. */
function cellsAfter(action: number) {
  const game = inGame(new Player());
  game.tap(action);
  return cellsOf(game);
}

/** Reads all of Help, and returns a way to do what it says for each of its labels. */
function followHelp(buttons: number) {
  const reader = having(buttons);
  for (const label of ['LEARN', 'HELP']) {
    while (!reader.shows(`►${label}`)) reader.tap(abi.MENU_DOWN);
    reader.click(
      24,
      reader.rows.findIndex((row) => row.includes('►')),
    );
  }
  const rows = [0, 1, 2].flatMap(() => {
    const page = reader.rows.map((row) => row.toUpperCase());
    reader.tap(abi.MENU_RIGHT);
    return page;
  });
  const name = Object.keys(NAMES).join('|');
  return (game: Player, label: string) => {
    const form = new RegExp(`^${label.replaceAll(' ', '')}(TAP|KEEP)?(${name})(?:\\+(${name}))?`);
    const [, how, first, second] = rows.map((row) => form.exec(row)).find(Boolean) ?? [];
    assert.ok(first, `Help does not say how to ${label}:\n${rows.join('\n')}`);
    assert.ok(buttons & NAMES[first], `${label} is on ${first}, which the board lacks`);
    if (second) chord(game, NAMES[first], NAMES[second]);
    else game.holdFor(NAMES[first], how === 'KEEP' ? 650 : 30);
    game.wait(30);
  };
}

/** Those that boards have, and every `step`th of all that there could be. */
function setsOf(counts: number[], step = 11): number[] {
  const stick = UP | DOWN | LEFT | RIGHT;
  const known = [
    CORNERS,
    LEFT | RIGHT | A | B,
    stick,
    stick | PRESS,
    stick | PRESS | A,
    SIX,
    SIX | PRESS,
  ];
  return Array.from({ length: ALL }, (_, set) => set)
    .filter((set) => counts.includes(set.toString(2).replaceAll('0', '').length))
    .filter((set, index) => known.includes(set) || index % step === 0);
}

test('with any four buttons or more, doing as Help says moves, turns, drops and pauses', () => {
  const wanted = {
    'MOVE LEFT': cellsAfter(abi.ACTION_LEFT),
    'MOVE RIGHT': cellsAfter(abi.ACTION_RIGHT),
    'TURN RIGHT': cellsAfter(abi.ACTION_TURN_CW),
  };
  for (const buttons of setsOf([4, 5, 6, 7, 8])) {
    const follow = followHelp(buttons);
    const game = having(buttons);
    for (const [label, cells] of Object.entries(wanted)) {
      follow(inGame(game), label);
      assert.deepEqual(cellsOf(game), cells, `${label} with ${buttons}`);
    }
    const before = cellsOf(game);
    follow(game, 'SOFT DROP');
    assert.ok(cellsOf(game)[0][1] !== before[0][1] && game.report().pieces === 0, `${buttons}`);
    follow(game, 'HARD DROP');
    follow(game, 'PAUSE');
    assert.deepEqual([game.report().pieces, game.scene], [1, abi.SCENE_PAUSE], `with ${buttons}`);
  }
});

test('with any six or seven, Help also leads to the hold and the left turn', () => {
  const turnedLeft = cellsAfter(abi.ACTION_TURN_CCW);
  for (const buttons of setsOf([6, 7])) {
    const follow = followHelp(buttons);
    const game = inGame(having(buttons));
    follow(game, 'TURN LEFT');
    assert.deepEqual(cellsOf(game), turnedLeft, `with ${buttons}`);
    follow(game, 'HOLD');
    assert.deepEqual([game.report().hold, game.scene], ['T', abi.SCENE_PLAY], `with ${buttons}`);
  }
});

test('with any four or five, doing as Help says gives every key of a menu', () => {
  for (const buttons of setsOf([4, 5])) {
    const follow = followHelp(buttons);
    const game = having(buttons);
    const moveTo = (label: string, way: string) => {
      for (let moves = 0; moves < 12 && !game.shows(`►${label}`); moves++) follow(game, way);
      game.expect(`►${label}`);
    };
    moveTo('SETTINGS', 'GO UP');
    follow(game, 'CHOOSE');
    assert.ok(!game.shows('BUTTONS'));
    moveTo('HANDLING', 'GO DOWN');
    for (const label of ['CHOOSE', 'GO RIGHT', 'GO RIGHT', 'GO LEFT']) follow(game, label);
    game.expect('168 MS');
    for (const label of ['GO BACK', 'GO BACK']) follow(game, label);
    game.expect('►SETTINGS');
    assert.deepEqual(having(buttons, game.save()).rows, having(buttons).rows, 'its save opens');
  }
});

test('the A that starts a game neither turns nor pauses it, however long it is down', () => {
  for (const buttons of [CORNERS, SIX]) {
    const game = having(buttons);
    game.update(game.nowMs, A);
    game.wait(COUNTDOWN_MS + 2000);
    assert.deepEqual([game.scene, game.report().actions], [abi.SCENE_PLAY, 0]);
    game.update(game.nowMs, 0);
    assert.equal(game.scene, abi.SCENE_PLAY);
  }
});

test("with four, a move that overlaps the drop's tap goes to the next piece", () => {
  const game = inGame(having(CORNERS));
  for (const held of [X, X | B, B, 0]) game.update(game.nowMs + 30, held);
  assert.deepEqual(game.report().field, ['....T.....', '...TTT....']);
  assert.equal(game.column, 2);
});

test('with four, a mode that has no hard drop drops softly at once', () => {
  const game = inGame(having(CORNERS), 'retro');
  game.update(game.nowMs, X);
  assert.equal(game.report().actions, abi.ACTION_SOFT_DROP);
});

test('with six, a turn to the left keeps a soft drop going, and A kept down still restarts', () => {
  const game = inGame(having(SIX));
  for (const held of [DOWN, DOWN | A, DOWN | A | UP]) game.update(game.nowMs + 30, held);
  assert.equal(game.report().actions, abi.ACTION_SOFT_DROP | abi.ACTION_TURN_CCW);
  game.tap(0, B);
  game.holdFor(A, 1700);
  assert.equal(game.report().pieces, 0);
});

/** Gives each action that it is asked for through six buttons, A first where that is needed. */
class SixButtonPlayer extends Player {
  buttons = 0;

  override update(nowMs: number, actions = this.held) {
    assert.equal(actions & abi.ACTION_TURN_HALF, 0, 'six buttons have no half turn');
    const held = [
      [abi.ACTION_LEFT, LEFT],
      [abi.ACTION_RIGHT, RIGHT],
      [abi.ACTION_SOFT_DROP, DOWN],
      [abi.ACTION_HARD_DROP, B],
      [abi.ACTION_TURN_CW, UP],
      [abi.ACTION_TURN_CCW, A | UP],
      [abi.ACTION_HOLD, A | DOWN],
    ].reduce((buttons, [action, its]) => buttons | (actions & action ? its : 0), 0);
    if (held & A) super.update(nowMs, this.buttons | A);
    super.update(nowMs, held);
    [this.buttons, this.held] = [held, actions];
  }
}

test('six buttons solve every puzzle', () => {
  for (const { scenario } of readCourse()) {
    const game = new SixButtonPlayer({ host: { missingButtons: ALL & ~SIX } });
    game.start({ ...scenario.request, lesson: undefined });
    playSteps(game, scenario.steps);
    assert.equal(game.report().phase, 'won', JSON.stringify(scenario.request.queue));
  }
});
