import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { screenText } from '../../host-sim/module/picture.js';
import { chooseDemoBot, wantsPlace } from '../../host-sim/module/tbp/seats.js';
import { A, B, COUNTDOWN_MS, DOWN, Player, countCells, seededRandom } from './support.js';

const WIDTH = 10;
const ROUND_BREAK_MS = 3000;
const RIVAL_LEFT = 2;
const METER_COLUMN = 35;

function botMatch(grade: number, opponent: number, seed: number, game = new Player()) {
  game.command(abi.COMMAND_STAY_AWAKE);
  chooseDemoBot(game, grade);
  game.start({ mode: 'versus', demo: true, opponent, seed });
  return game;
}

function seats(game: Player) {
  return [game.seat(0)!, game.seat(1)!];
}

function waitUntil(game: Player, what: string, isSo: () => boolean, stepMs = 100) {
  for (const endMs = game.nowMs + 1_800_000; !isSo(); game.wait(stepMs)) {
    assert.ok(game.nowMs < endMs, `it never came about that ${what}`);
  }
}

function loseRound(game: Player) {
  waitUntil(game, 'play began', () => game.scene === abi.SCENE_PLAY);
  while (game.scene === abi.SCENE_PLAY) game.tap(abi.ACTION_HARD_DROP);
}

/**
 * Wins a ranked match with the keys of the top grade. That plays a copy of the match in which the
 * opponent does just the same, since it answers only to what the player does.
 */
function winMatch(game: Player, opponent: number) {
  game.set(['SOFT DROP', 4]);
  const ghost = botMatch(abi.GRADE_COUNT, opponent, 1);
  game.start({ mode: 'versus', opponent, seed: 1 });
  const startMs = game.nowMs;
  while (game.details().roundsWon < 2) {
    assert.ok(ghost.nowMs < 600_000, 'the match never ended');
    ghost.update(ghost.deadlineMs);
    ghost.command(abi.COMMAND_REPORT);
    const held = ghost.scene === abi.SCENE_DEMO ? ghost.port(abi.REPORT_ACTIONS) : 0;
    const isLastDrop = ghost.scene === abi.SCENE_RESULTS && game.scene === abi.SCENE_PLAY;
    game.update(startMs + ghost.nowMs, isLastDrop ? 0 : held);
  }
  game.wait(2000);
}

test('rows sent are the rows cancelled, entered and waiting, at every moment', () => {
  const random = seededRandom(1);
  const seen = { cancelled: 0, entered: 0, waiting: 0 };
  for (let seed = 1; seed <= 25; seed++) {
    const game = botMatch(1 + random(7), 1 + random(7), seed);
    // Past 3:00 rows also come from nowhere, and a lost game may have pushed blocks off its top.
    while (game.scene === abi.SCENE_DEMO && game.nowMs < 179_000) {
      const both = seats(game);
      both.forEach((seat, number) => {
        const fullRows = seat.field.filter((row) => !row.includes('.')).length;
        const fromPieces = 4 * seat.pieces - WIDTH * (seat.lines - fullRows);
        const entered = (countCells(seat.field) - fromPieces) / (WIDTH - 1);
        const cancelled = seat.attack - seat.sent;
        assert.equal(both[1 - number].sent, cancelled + entered + seat.waiting, `seed ${seed}`);
        seen.cancelled += cancelled;
        seen.entered += entered;
        seen.waiting += seat.waiting;
      });
      game.wait(1 + random(900));
    }
  }
  assert.ok(Object.values(seen).every((rows) => rows > 100));
});

test('both sides get the same pieces, and other ones in the next round', () => {
  const game = new Player();
  game.start({ mode: 'versus', opponent: 1, seed: 5 });
  const queues = () => seats(game).map(({ piece, next }) => piece!.kind + next);
  const [first, rivals] = queues();
  assert.equal(rivals, first);
  loseRound(game);
  game.expect('ROUND LOST');
  game.expect('ATTACK A PIECE');
  game.wait(ROUND_BREAK_MS);
  assert.equal(game.scene, abi.SCENE_COUNTDOWN);
  assert.equal(queues()[0], queues()[1]);
  assert.notEqual(queues()[0], first);
});

test('the meter has a block for each ripe row, and an outline for each on its way', () => {
  const game = new Player();
  const meter = () =>
    screenText(game.screen, game.art)
      .slice(0, abi.FIELD_ROWS)
      .map((row) => row[METER_COLUMN])
      .join('')
      .trim();
  chooseDemoBot(game, 1);
  game.start({ mode: 'versus', demo: true, garbage: [{ rows: 2, hole: 0 }] });
  game.wait(100);
  game.command(abi.COMMAND_SEND_ROWS, 3);
  assert.equal(meter(), '░░░██');
  while (meter() !== '█████') game.update(game.deadlineMs);
  assert.equal(game.report().timeMs, 600);
});

test("the small well is the opponent's game, and drawing its changes leaves what drawing afresh would", () => {
  const game = botMatch(5, 6, 2);
  const random = seededRandom(2);
  while (game.scene === abi.SCENE_DEMO) {
    const { field, piece } = game.seat(1)!;
    const rows = screenText(game.screen, game.art);
    for (let y = 0; y < abi.FIELD_ROWS - 1; y++) {
      const shown = Array.from(rows[22 - (y >> 1)].slice(RIVAL_LEFT, RIVAL_LEFT + WIDTH), (half) =>
        (y % 2 ? '▀█' : '▄█').includes(half),
      );
      const isSolid = (x: number) =>
        (field.at(-1 - y)?.[x] ?? '.') !== '.' ||
        !!piece?.cells.some((cell) => cell[0] === x && cell[1] === y);
      assert.deepEqual(shown, [...shown.keys()].map(isSolid));
    }
    const drawn = game.screen.slice();
    game.command(abi.COMMAND_HOST_CHANGED);
    assert.deepEqual(drawn, game.screen, `at ${game.nowMs} ms`);
    game.wait(1 + random(200));
  }
});

test('the outcome does not depend on when the host calls', () => {
  const [often, seldom] = [botMatch(7, 6, 4), botMatch(7, 6, 4)];
  while (often.nowMs < 15_000) often.update(Math.min(often.deadlineMs, 15_000));
  seldom.update(15_000);
  assert.deepEqual(seats(often), seats(seldom));
});

test('a pause stops and hides the opponent too, and a save resumes both sides', () => {
  const game = new Player();
  game.start({ mode: 'versus', opponent: 7, seed: 1 });
  game.wait(15_130);
  game.tap(A);
  const paused = seats(game);
  assert.ok(paused[0].waiting > 0);
  game.wait(5000);
  assert.deepEqual(seats(game), paused);
  const smallWell = screenText(game.screen, game.art).slice(12, 23);
  assert.ok(smallWell.every((row) => row.slice(RIVAL_LEFT, RIVAL_LEFT + WIDTH).trim() === ''));

  const again = new Player({ save: game.save() });
  const position = (seat: (typeof paused)[0]) => ({ ...seat, lastPlace: null });
  assert.deepEqual(seats(again).map(position), paused.map(position));
  again.resume();
  again.expect('RIVAL 7');
  again.wait(2000);
  assert.ok(again.seat(1)!.pieces >= paused[1].pieces + 4);
});

test("the opponent plays the same game whatever the player's handling", () => {
  const rivalWith = (...changes: [string, number][]) => {
    const game = new Player();
    game.set(...changes);
    game.start({ mode: 'versus', opponent: 1, seed: 1 });
    game.wait(14_000);
    return game.seat(1);
  };
  assert.deepEqual(rivalWith(['SHIFT DELAY', -7], ['SOFT DROP', -2]), rivalWith());
});

test("a match's replay holds both sides, through pauses and rounds", () => {
  const game = botMatch(6, 5, 3);
  game.wait(3210);
  game.command(abi.COMMAND_PAUSE);
  game.resume();
  waitUntil(game, 'the match ended', () => game.port(abi.PORT_REPLAY_COUNT) === 1);
  const viewer = new Player();
  assert.equal(viewer.playReplay(game.lastReplay()!), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
  assert.equal(viewer.report().verdict, 'same');
  const outcome = (of: Player) =>
    seats(of).map(({ field, attack, roundsWon }) => ({ field, attack, roundsWon }));
  assert.deepEqual(outcome(viewer), outcome(game));
});

test("the results give each side's attack a minute and a piece, over all rounds", () => {
  const game = botMatch(6, 4, 1);
  const totals = [0, 1].map(() => ({ attack: 0, pieces: 0, timeMs: 0 }));
  do {
    waitUntil(game, 'a round began', () => game.scene === abi.SCENE_DEMO);
    waitUntil(game, 'it ended', () => game.scene === abi.SCENE_RESULTS);
    seats(game).forEach((seat, number) => {
      for (const key of ['attack', 'pieces', 'timeMs'] as const) totals[number][key] += seat[key];
    });
  } while (game.port(abi.PORT_REPLAY_COUNT) === 0);
  game.wait(2000);
  game.tap(abi.BUTTON_RIGHT);
  const cut = (value: number, digits: number) => value.toFixed(6).slice(0, digits - 6);
  game.expect(
    `A MINUTE ${totals.map((all) => cut((60_000 * all.attack) / all.timeMs, 1)).join('')}`,
  );
  game.expect(`A PIECE ${totals.map((all) => cut(all.attack / all.pieces, 2)).join('')}`);
});

test('a win is kept for its grade, and the menus then offer the next', () => {
  const game = new Player();
  game.command(abi.COMMAND_STAY_AWAKE);
  winMatch(game, 2);
  game.expect('YOU WIN');
  game.expect('WON 1 LOST 0');
  game.expect('►NEXT RIVAL');

  const later = new Player({ save: game.save() });
  later.pick('versus');
  later.expect('RIVAL 3');
  later.tap(DOWN, DOWN);
  later.expect('NEXT TO BEAT: 3');
  later.choose('SCORES');
  later.expect('RIVAL 2 0.70 1 0');

  game.tap(A);
  game.expect('RIVAL 3');
});

test('a loss is kept, as is a match given up after a lost round, and merging counts each once', () => {
  const game = new Player();
  game.start({ mode: 'versus', opponent: 4 });
  game.tap(B);
  game.quit();
  game.expect('WON 0 LOST 0');
  game.choose('PLAY AGAIN');
  loseRound(game);
  game.quit();
  game.expect('WON 0 LOST 1');
  game.choose('PLAY AGAIN');
  loseRound(game);
  loseRound(game);
  game.wait(2000);
  game.expect('YOU LOSE');
  assert.ok(!game.shows('NEXT RIVAL'));

  const other = new Player();
  other.mergeScores(game.save());
  other.mergeScores(game.save());
  other.pick('versus');
  other.choose('SCORES');
  other.expect('RIVAL 4 1.25 0 2');
});

test("only a host's seat can forfeit, which loses it the match, in the replay too", () => {
  const game = new Player();
  game.start({ mode: 'versus', opponent: 3 });
  for (const seat of [0, 1, 2, -1]) {
    assert.equal(game.command(abi.COMMAND_FORFEIT, seat), abi.RESULT_REFUSED);
  }
  game.start({ mode: 'versus', opponent: abi.OPPONENT_HOST });
  game.wait(100);
  assert.ok(wantsPlace(game, 1) && !wantsPlace(game, 0));
  game.tap(A);
  assert.equal(game.command(abi.COMMAND_FORFEIT, 1), abi.RESULT_OK);
  assert.ok(!wantsPlace(game, 1));
  game.wait(COUNTDOWN_MS);
  game.expect('YOU WIN');
  game.choose('WATCH IT');
  game.wait(1000);
  assert.deepEqual([game.report().verdict, game.details().roundsWon], ['same', 2]);
});

test("the title's demo goes on to a match between two bots", () => {
  const game = new Player();
  game.wait(50_000);
  assert.equal(game.scene, abi.SCENE_DEMO);
  assert.ok(seats(game).every(({ mode, pieces }) => mode === 'versus' && pieces > 5));
  game.tap(A);
  assert.deepEqual([game.scene, game.port(abi.PORT_SAVE_COUNT)], [abi.SCENE_TITLE, 0]);
});
