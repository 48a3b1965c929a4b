import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { type Conditions, Pair, assertAgreement, watchedToEnd } from './duelling.js';
import { A, B, COUNTDOWN_MS, LEFT, LINGER_MS, Player, RIGHT, countCells } from './support.js';

const DROP = abi.ACTION_HARD_DROP;
const ROUND_MS = 200_000;

function met(conditions: Conditions = {}, grades?: number[]) {
  const pair = new Pair(conditions).open(grades);
  pair.untilBoth(abi.DUEL_MET);
  return pair;
}

function begin(pair: Pair) {
  pair.choose(0, 'READY');
  pair.choose(1, 'READY');
  pair.untilScene(abi.SCENE_PLAY);
  return pair;
}

const playing = (conditions?: Conditions) => begin(met(conditions));

function topOut(pair: Pair, number: number) {
  while (pair.sides[number].report().phase !== 'lost') pair.tap(number, DROP);
}

function loseMatch(pair: Pair, number: number) {
  while (pair.states[number] !== abi.DUEL_OVER) {
    pair.untilScene(abi.SCENE_PLAY);
    topOut(pair, number);
    pair.untilScene(abi.SCENE_RESULTS);
  }
  pair.wait(LINGER_MS);
}

const roundsOf = (side: Player) => [side.seat(0)!.roundsWon, side.seat(1)!.roundsWon];

/** Duels won and lost, as its save has them. */
function recordOf(side: Player) {
  const saved = new Player({ save: side.save() });
  saved.command(abi.COMMAND_REPORT_RECORD, abi.OPPONENT_PERSON);
  return [saved.port(abi.REPORT_MATCHES_WON), saved.port(abi.REPORT_MATCHES_LOST)];
}

test('A on the title opens the lobby, which says how this host is joined', () => {
  const game = new Player();
  game.pick('duel');
  assert.equal(game.cable.take().length, 0);
  game.tap(A);
  assert.deepEqual([game.scene, game.cable.state], [abi.SCENE_LOBBY, abi.DUEL_WAITING]);
  game.expect('picomino host');
  const kinds = { WIRE: 'GND', USB: 'USB', NETWORK: 'NETWORK', SAME_SCREEN: 'ONE SCREEN' };
  for (const [kind, words] of Object.entries(kinds)) {
    game.cable.plugIn(abi[`CABLE_${kind}`]);
    game.wait(50);
    game.expect(words);
  }
  assert.equal(game.command(abi.COMMAND_OPEN_LOBBY), abi.RESULT_REFUSED);
  game.tap(B);
  assert.deepEqual([game.scene, game.cable.state], [abi.SCENE_TITLE, abi.DUEL_CLOSED]);
});

test('a title that hears a lobby says so in place of its demo, and sends nothing', () => {
  const pair = new Pair();
  const [caller, idle] = pair.sides;
  pair.wait(20_000);
  assert.equal(idle.scene, abi.SCENE_DEMO);
  caller.command(abi.COMMAND_OPEN_LOBBY);
  pair.wait(20_000);
  idle.expect('A RIVAL WAITS');
  assert.equal(pair.bytesSent[1], 0);
  pair.tap(0, B);
  pair.wait(2200);
  assert.ok(!idle.shows('A RIVAL WAITS'));
});

test('a suspended game, which hides the title, leads to the lobby and waits meanwhile', () => {
  const pair = new Pair();
  const paused = pair.sides[1];
  for (const side of [0, 1]) pair.tap(side, A, B, B, A);
  assert.ok(!paused.shows('A RIVAL WAITS'));
  pair.choose(0, 'DUEL');
  pair.wait(1000);
  paused.expect('A RIVAL WAITS');
  pair.choose(1, 'DUEL');
  pair.untilBoth(abi.DUEL_MET);
  pair.tap(1, B);
  assert.deepEqual([paused.scene, paused.report().pieces], [abi.SCENE_PAUSE, 2]);
  pair.tap(0, B);
  pair.wait(3000);
  assert.ok(!paused.shows('A RIVAL WAITS'));
});

test('a replay that is opened as a duel ends leads back to the title', () => {
  const pair = playing();
  const [one] = pair.sides;
  pair.tap(0, A);
  pair.choose(0, 'QUIT');
  pair.choose(0, 'YES');
  assert.equal(one.playReplay(one.lastReplay()!), abi.RESULT_OK);
  pair.tap(0, B);
  assert.equal(one.scene, abi.SCENE_TITLE);
});

test('both see the rounds and both shields, and a change takes back both sides being ready', () => {
  const pair = met();
  const [one, other] = pair.sides;
  other.expect('2 TO WIN');
  pair.choose(1, 'READY');
  one.expect('THE RIVAL IS READY');
  pair.choose(0, 'ROUNDS', LEFT);
  pair.choose(0, 'SHIELD', LEFT);
  other.expect('1 TO WIN');
  one.expect('GETS 1/4 NO SHIELD');
  other.expect('NO SHIELD GETS 1/4');
  other.expect('NOT READY NOT READY');
  loseMatch(begin(pair), 1);
  assert.deepEqual(roundsOf(one), [1, 0]);
});

test('changes and a "ready" that cross on their way leave both sides with the same terms', () => {
  const pair = met({ delayMs: 500 });
  pair.choose(0, 'READY');
  pair.choose(1, 'ROUNDS', LEFT);
  pair.choose(0, 'ROUNDS', RIGHT);
  pair.wait(1500);
  const [one, other] = pair.sides;
  assert.deepEqual(
    [other.shows('1 TO WIN'), other.shows('3 TO WIN')],
    [one.shows('1 TO WIN'), one.shows('3 TO WIN')],
  );
  for (const side of pair.sides) side.expect('NOT READY NOT READY');
});

test('a match is played out, counted, and followed by a rematch with other pieces', () => {
  const pair = playing();
  const [one, other] = pair.sides;
  const pieces = one.details().next;
  assert.equal(other.details().next, pieces);
  loseMatch(pair, 1);
  one.expect('YOU WIN');
  other.expect('YOU LOSE');
  assertAgreement(pair);

  pair.tap(0, A);
  other.expect('THE RIVAL IS READY');
  pair.tap(1, A);
  pair.untilScene(abi.SCENE_PLAY);
  assert.notEqual(one.details().next, pieces);
  loseMatch(pair, 1);
  one.expect('WON 2 LOST 0');
  assert.deepEqual(pair.sides.map(recordOf), [
    [2, 0],
    [0, 2],
  ]);

  pair.choose(1, 'LEAVE');
  one.expect('THE RIVAL HAS LEFT');
  pair.until(() => other.cable.state === abi.DUEL_CLOSED, 200);
});

test('a shield lets its share of the rows through, with fractions carried over', () => {
  for (const shield of [0, 1, 2, 3]) {
    const pair = met({}, [7, 0]);
    for (let step = 0; step < shield; step++) pair.choose(1, 'SHIELD', RIGHT);
    pair.choose(1, 'READY');
    pair.until(() => pair.sides[0].details().sent >= 7, 30_000);
    pair.wait(10);
    const { field, pieces, waiting } = pair.sides[1].seat(0)!;
    const got = waiting + (countCells(field) - 4 * pieces) / 9;
    assert.equal(got, Math.floor((pair.sides[0].details().sent * (4 - shield)) / 4));
  }
});

test('an attack waits from when it arrives, and is ripe 500 ms later', () => {
  const pair = met({ delayMs: 300 }, [7, 0]);
  const [attacker, target] = pair.sides;
  pair.choose(1, 'READY');
  pair.until(() => attacker.details().sent > 0, 30_000);
  const sentAtMs = pair.nowMs;
  pair.until(() => target.details().waiting > 0);
  const arrivedAtMs = pair.nowMs;
  assert.ok(arrivedAtMs - sentAtMs >= 300 && arrivedAtMs - sentAtMs <= 303);
  pair.until(() => /▌██/.test(target.rows[22].slice(-4)));
  assert.equal(pair.nowMs - arrivedAtMs, 500);
});

test('the earlier top out loses the round, whichever side hears of it first', () => {
  for (const early of [0, 1]) {
    const pair = playing({ delayMs: 400 });
    pair.wait(1000);
    // Each tops out before it can have heard of the other's end.
    while (pair.sides[0].report().field.length < 15)
      for (const each of [0, 1]) pair.tap(each, DROP);
    pair.pull();
    topOut(pair, early);
    pair.wait(450);
    topOut(pair, 1 - early);
    assert.deepEqual(pair.sides.map(roundsOf), [
      [0, 0],
      [0, 0],
    ]);
    pair.plugIn();
    pair.until(() => pair.sides.every((side) => roundsOf(side).includes(1)));
    assert.deepEqual(roundsOf(pair.sides[early]), [0, 1]);
    assert.deepEqual(roundsOf(pair.sides[1 - early]), [1, 0]);
  }
});

test('the same millisecond is a draw, and after three with no press the match pauses', () => {
  const pair = playing({ delayMs: 200, drift: 0.01 });
  for (let round = 1; round < 3; round++) {
    pair.untilScene(abi.SCENE_RESULTS, ROUND_MS);
    for (const side of pair.sides) side.expect('ROUND TIED');
    pair.untilScene(abi.SCENE_PLAY);
  }
  pair.untilScene(abi.SCENE_PAUSE, ROUND_MS);
  assert.deepEqual(roundsOf(pair.sides[0]), [0, 0]);
});

test('either side pauses both, either resumes, and presses that cross do no harm', () => {
  const pair = playing({ delayMs: 100 });
  const [one, other] = pair.sides;
  pair.tap(0, A);
  pair.untilScene(abi.SCENE_PAUSE);
  // This was meant for a hard drop.
  pair.tap(1, B);
  other.expect('THE RIVAL HAS PAUSED');
  assert.ok(!other.shows('RESTART'));
  assert.equal(other.command(abi.COMMAND_RESTART), abi.RESULT_REFUSED);
  const times = pair.sides.map((side) => side.report().timeMs);
  pair.wait(5000);
  assert.deepEqual([one.report().timeMs, other.report().timeMs], times);
  pair.choose(1, 'RESUME');
  pair.untilScene(abi.SCENE_COUNTDOWN);
  pair.untilScene(abi.SCENE_PLAY);

  pair.tap(0, A);
  pair.tap(1, A);
  pair.wait(500);
  pair.tap(0, A);
  pair.tap(1, A);
  pair.untilScene(abi.SCENE_PLAY, COUNTDOWN_MS + 200);
});

test('each side has its own handling, which a pause may change, but the usual clear delay', () => {
  const tuned = new Player();
  tuned.set(['CLEAR DELAY', -1], ['SOFT DROP', 2]);
  const pair = playing({ boot: [{ save: tuned.save() }, {}] });
  const [one, other] = pair.sides;
  for (const side of pair.sides) side.update(side.nowMs, abi.ACTION_SOFT_DROP);
  pair.wait(300);
  assert.ok(one.report().score > 1.5 * other.report().score);
  pair.tap(1, A);
  pair.choose(1, 'SETTINGS');
  pair.choose(1, 'HANDLING');
  pair.choose(1, 'SOFT DROP', LEFT);
  pair.choose(0, 'RESUME');
  pair.untilScene(abi.SCENE_PLAY);
  other.update(other.nowMs, abi.ACTION_SOFT_DROP);
  pair.wait(3000);
  loseMatch(pair, 0);
  assertAgreement(pair);
});

test('quitting gives up the match, by the menu or by a host', () => {
  const ways = [
    (pair: Pair) =>
      ['RESUME', 'QUIT', 'YES'].forEach((label, step) =>
        step ? pair.choose(0, label) : pair.tap(0, A),
      ),
    (pair: Pair) => pair.sides[0].command(abi.COMMAND_LEAVE_DUEL),
  ];
  for (const quit of ways) {
    const pair = playing({ delayMs: 100 });
    pair.tap(0, DROP);
    pair.tap(1, DROP);
    quit(pair);
    pair.wait(LINGER_MS + 300);
    pair.sides[1].expect('THE RIVAL GAVE UP');
    assert.deepEqual(pair.sides.map(recordOf), [
      [0, 1],
      [1, 0],
    ]);
    assert.deepEqual(pair.sides.map(watchedToEnd).map(roundsOf), [
      [0, 2],
      [2, 0],
    ]);
  }
});

test('a host that starts another game gives the duel up too', () => {
  const pair = playing();
  pair.tap(0, DROP);
  pair.sides[0].start({ mode: 'sprint' });
  pair.wait(200);
  assert.deepEqual(pair.states, [abi.DUEL_CLOSED, abi.DUEL_OVER]);
  assert.deepEqual(pair.sides.map(recordOf), [
    [0, 1],
    [1, 0],
  ]);
});

test('after 2 s of silence both pause and say so, and then go on with nothing lost', () => {
  for (const cut of [[0], [1], [0, 1]]) {
    const pair = playing();
    for (const number of cut) pair.bytesLeft[number] = 0;
    pair.tap(0, DROP, LEFT, DROP);
    pair.tap(1, RIGHT, DROP);
    pair.wait(1500);
    assert.deepEqual(pair.states, [abi.DUEL_PLAYING, abi.DUEL_PLAYING]);
    pair.untilBoth(abi.DUEL_SILENT, 400);
    pair.wait(60_000);
    for (const side of pair.sides) side.expect('NO WORD FROM THE RIVAL');
    pair.plugIn();
    pair.untilScene(abi.SCENE_PLAY);
    const [one, other] = pair.sides;
    assert.deepEqual(
      [one.seat(1)!.field, other.seat(1)!.field],
      [other.report().field, one.report().field],
    );
    assert.deepEqual([one.report().pieces, other.report().pieces], [2, 1]);
    assert.ok(pair.sides.every((side) => side.port(abi.PORT_BACKLIGHT) > 100));
  }
});

test('leaving during a silence counts for nobody, and its replay verifies', () => {
  const pair = playing();
  topOut(pair, 0);
  pair.untilScene(abi.SCENE_COUNTDOWN);
  pair.pull();
  pair.untilBoth(abi.DUEL_SILENT);
  pair.choose(0, 'QUIT');
  pair.choose(0, 'YES');
  pair.plugIn();
  pair.untilBoth(abi.DUEL_OVER);
  for (const side of pair.sides) side.expect('NO RESULT');
  assert.deepEqual(pair.sides.map(recordOf), [
    [0, 0],
    [0, 0],
  ]);
  assert.deepEqual(pair.sides.map(watchedToEnd).map(roundsOf), [
    [0, 1],
    [1, 0],
  ]);
});

test('a duel leaves a suspended game alone, and is never suspended itself', () => {
  const pair = new Pair();
  pair.tap(0, A, B, B);
  const { mode, field } = pair.sides[0].report();
  pair.open().untilBoth(abi.DUEL_MET);
  loseMatch(begin(pair), 0);
  pair.tap(0, A);
  pair.tap(1, A);
  pair.untilScene(abi.SCENE_PLAY);
  pair.tap(0, DROP, A);
  pair.reboot(0);
  pair.reboot(1);
  const [one, other] = pair.sides;
  assert.deepEqual(
    [one.scene, one.report().mode, one.report().field],
    [abi.SCENE_PAUSE, mode, field],
  );
  assert.equal(other.scene, abi.SCENE_TITLE);
});

test("a duel's replay shows both games at one time, however late the rival's events came", () => {
  const pair = new Pair({ delayMs: 500 }).open([5, 6]);
  pair.untilScene(abi.SCENE_DEMO);
  pair.wait(20_000);
  pair.sides[0].command(abi.COMMAND_LEAVE_DUEL);
  pair.wait(600);
  const [mine, theirs] = pair.sides.map(watchedToEnd);
  for (const atMs of [17_003, 4_500, 12_345]) {
    for (const viewer of [mine, theirs]) viewer.command(abi.COMMAND_SEEK, atMs);
    for (const seat of [0, 1]) {
      const [here, there] = [mine.seat(seat)!, theirs.seat(1 - seat)!];
      assert.deepEqual([here.timeMs, here.field, here.piece], [atMs, there.field, there.piece]);
    }
  }
  // From there the bot takes the rival's seat.
  mine.command(abi.COMMAND_PAUSE);
  mine.tap(abi.BUTTON_UP, A);
  const { pieces } = mine.seat(1)!;
  mine.wait(8000);
  assert.ok(mine.scene === abi.SCENE_PLAY && mine.seat(1)!.pieces > pieces);
  mine.quit();
  watchedToEnd(mine);
});

test('a duel stored in version 3 of the replay still verifies', () => {
  const game = new Player();
  assert.equal(game.playReplay(readFileSync('tests/fixtures/format-3/duel.pmr')), abi.RESULT_OK);
  game.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  assert.deepEqual([game.report().verdict, roundsOf(game)], ['same', [0, 2]]);
});

test('drawing the changes leaves what drawing afresh would, though the rival began first', () => {
  const pair = new Pair({ delayMs: 150 }).open([6, 7]);
  pair.untilScene(abi.SCENE_DEMO);
  pair.sides[0].command(abi.COMMAND_PAUSE);
  pair.wait(1500);
  pair.tap(0, A);
  pair.untilScene(abi.SCENE_DEMO);
  for (let step = 0; step < 150; step++, pair.wait(1 + pair.random(150))) {
    for (const side of pair.sides) {
      const drawn = side.screen.slice();
      side.command(abi.COMMAND_HOST_CHANGED);
      assert.deepEqual(drawn, side.screen, `at ${pair.nowMs} ms`);
    }
  }
});
