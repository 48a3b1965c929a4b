import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Adviser } from '../../host-sim/module/tbp/adviser.js';
import { BOARD_COLUMNS, BOARD_ROWS } from '../../host-sim/module/tbp/messages.js';
import { type Kind, type Location, placedAt } from '../../host-sim/module/tbp/moves.js';
import { chooseDemoBot, commandPlace } from '../../host-sim/module/tbp/seats.js';
import { GRADES, INTENDED, rates, survival, winsOverGradeBelow } from '../bench/strength.js';
import { MODE_NAMES, Player, seededRandom } from './support.js';

for (const grade of GRADES) {
  test(`grade ${grade} keeps its pace, and attacks about as much as it should`, () => {
    const { attackPerPiece, piecesPerSecond } = rates(grade, 3000);
    const { pace, attack } = INTENDED[grade - 1];
    assert.ok(Math.abs(piecesPerSecond / pace - 1) < 0.01, `${piecesPerSecond} pieces a second`);
    const excess = attackPerPiece - attack;
    assert.ok(grade === abi.GRADE_COUNT ? excess >= 0 : Math.abs(excess) < 0.04, `by ${excess}`);
  });
}

test('the top grade lasts for 1,000 pieces when it is sent 0.3 rows for each', () => {
  assert.ok(survival(20, 0.3) >= 0.95);
});

test('each grade beats the one below', async () => {
  for (const grade of GRADES.slice(1)) {
    assert.ok((await winsOverGradeBelow(grade, 30)) >= 0.7, `grade ${grade}`);
  }
});

for (const mode of MODE_NAMES) {
  test(`the demo plays ${mode}`, () => {
    const game = new Player();
    game.start({ mode, seed: 1, demo: true, practice: true });
    game.wait(60_000);
    const { phase, lines } = game.report();
    assert.ok(lines >= (mode === 'combo' ? 5 : 15), `${lines} lines`);
    assert.ok(phase !== 'lost' || mode === 'combo');
  });
}

const DOUBLE_SLOT = ['####......', '###...####', '####.#####'];
const TRIPLE_SLOT = ['##........', '#.........', '#.########', '#..#######', '#.########'];

function adviserAt(rows: string[], queue: string, more = {}) {
  const adviser = new Adviser(new Player(), abi.GRADE_COUNT);
  const board = Array.from({ length: BOARD_ROWS }, (_, y) =>
    Array.from(rows.at(-1 - y) ?? '.'.repeat(BOARD_COLUMNS), (cell) => (cell === '.' ? null : 'G')),
  );
  const position = { board, queue: [...queue] as Kind[], hold: null, combo: 0 };
  adviser.hear({ type: 'start', ...position, back_to_back: false, ...more });
  return adviser;
}

function suggestion(adviser: Adviser) {
  const answer = adviser.hear({ type: 'suggest' });
  assert.equal(answer?.type, 'suggestion');
  return answer.moves[0];
}

test('it takes a T-spin double, and a triple with the T from hold', () => {
  assert.deepEqual(suggestion(adviserAt(DOUBLE_SLOT, 'T')), {
    location: { type: 'T', orientation: 'south', x: 4, y: 1 },
    spin: 'full',
  });
  assert.deepEqual(suggestion(adviserAt(TRIPLE_SLOT, 'O', { hold: 'T' })), {
    location: { type: 'T', orientation: 'east', x: 1, y: 1 },
    spin: 'full',
  });
});

test("it follows a move that was not its own, and refuses one that can't be played", () => {
  const adviser = adviserAt(['.#########', '.#########', '.#########'], 'OI');
  const play = (location: Location) =>
    adviser.hear({ type: 'play', move: { location, spin: 'none' } });
  play({ type: 'I', orientation: 'west', x: 0, y: 1 });
  assert.equal(suggestion(adviser), undefined);
  adviser.hear({ type: 'new_piece', piece: 'O' });
  assert.equal(suggestion(adviser).location.y, 0);
  assert.throws(() => play({ type: 'O', orientation: 'north', x: 0, y: 0 }), /cannot be played/);
});

test('it has no move for a stack that is higher than the field, or for no piece', () => {
  assert.equal(suggestion(adviserAt(Array(30).fill('#.........'), 'T')), undefined);
  assert.equal(suggestion(adviserAt([], '')), undefined);
});

const hands = new Player();

function offered(field: string[], queue: string, location: Location) {
  const game = hands;
  chooseDemoBot(game, abi.OPPONENT_HOST);
  game.start({ mode: 'versus', demo: true, field, queue });
  game.wait(10);
  if (!commandPlace(game, [abi.COMMAND_OFFER_PLACE, 0], placedAt(location))) return null;
  game.wait(3000);
  assert.deepEqual(game.details().lastPlace, placedAt(location));
  return game.report().lastLock;
}

test('keys are found to a tuck, a spin and a ledge half-way down a shaft', () => {
  const inCave: Location = { type: 'O', orientation: 'north', x: 0, y: 0 };
  assert.ok(offered(['####......', '..........', '..........'], 'TO', inCave));
  const triple = offered(TRIPLE_SLOT, 'T', { type: 'T', orientation: 'east', x: 1, y: 1 });
  assert.deepEqual([triple?.spin, triple?.lines], ['full', 3]);
  const shaft = (rows: number) => Array(rows).fill('####..###.');
  const ledge = [...shaft(2), '##....###.', '##....###.', ...shaft(4)];
  assert.ok(offered(ledge, 'O', { type: 'O', orientation: 'north', x: 2, y: 4 }));
});

test('a place is refused if it is sealed off, in mid-air, or for a piece that is not to hand', () => {
  const square: Location = { type: 'O', orientation: 'north', x: 0, y: 0 };
  assert.equal(offered(['###.......', '..#.......', '..#.......'], 'O', square), null);
  assert.equal(offered([], 'O', { ...square, y: 1 }), null);
  assert.equal(offered([], 'TIO', square), null);
});

test('any place that is accepted, among any rubble, is where the piece then locks', () => {
  const random = seededRandom(3);
  let accepted = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const field = Array.from({ length: 6 }, () =>
      Array.from({ length: BOARD_COLUMNS }, (_, x) => (x > 0 && random(4) === 0 ? '#' : '.')).join(
        '',
      ),
    );
    const type = 'TLJZSOI'[random(7)] as Kind;
    const orientation = (['north', 'east', 'south', 'west'] as const)[random(4)];
    if (offered(field, type, { type, orientation, x: random(10), y: random(6) })) accepted++;
  }
  assert.ok(accepted > 100, `${accepted}`);
});

test("the bot's commands are refused in a person's game", () => {
  const game = new Player();
  game.start({ mode: 'versus', opponent: 1 });
  for (let id = abi.COMMAND_OFFER_PLACE; id <= abi.COMMAND_SEND_ROWS; id++) {
    for (const argument of [0, 1, -1]) assert.equal(game.command(id, argument), abi.RESULT_REFUSED);
  }
});

test('the bot digs, and does not wait on a slot that no T can slide into', () => {
  const tower = [
    '########..',
    '########..',
    '#######...',
    '#######.##',
    '#######..#',
    '#######.##',
  ];
  const rubble = ['####.#####', '####.#####', '####.#####', '###.######', '###.######'];
  const game = new Player();
  chooseDemoBot(game, abi.GRADE_COUNT);
  game.start({ mode: 'versus', seed: 1, demo: true, field: [...tower, ...rubble] });
  game.wait(15_000);
  assert.ok(game.report().lines >= tower.length + rubble.length);
});
