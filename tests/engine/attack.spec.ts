import { ATTACK_CAPACITY } from '../../assembly/interface';
import {
  PRESSURE_FROM_MS,
  addAttack,
  attackWithClear,
  receive,
  rowsWaiting,
} from '../../assembly/engine/attack';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { Spin } from '../../assembly/engine/position';
import { fieldText, flick, newGame, repeated, runFor, scoreRows, tap } from './support';

/** Scores a lock that fills the bottom rows, and returns the rows that it is worth. */
function lock(game: Game, lines: i32, spin: Spin = Spin.None, leavesEmpty: bool = false): i32 {
  const before = game.position.attack;
  scoreRows(game, lines, spin, leavesEmpty);
  if (lines != 0) attackWithClear(game);
  return game.position.attack - before;
}

function firstLock(lines: i32, spin: Spin): i32 {
  return lock(newGame('versus', 'T'), lines, spin);
}

/** With a lock between them that clears nothing, so that there is no combo. */
function lockAfterFour(lines: i32, spin: Spin): i32 {
  const game = newGame('versus', 'T');
  lock(game, 4);
  lock(game, 0);
  return lock(game, lines, spin);
}

describe('the attack table', () => {
  it('gives 0, 1, 2 and 4 for plain clears', () => {
    expect(firstLock(1, Spin.None)).toBe(0);
    expect(firstLock(2, Spin.None)).toBe(1);
    expect(firstLock(3, Spin.None)).toBe(2);
    expect(firstLock(4, Spin.None)).toBe(4);
  });

  it('gives 0 and 1 for mini T-spins', () => {
    expect(firstLock(1, Spin.Mini)).toBe(0);
    expect(firstLock(2, Spin.Mini)).toBe(1);
  });

  it('gives 2, 4 and 6 for T-spins', () => {
    expect(firstLock(1, Spin.Full)).toBe(2);
    expect(firstLock(2, Spin.Full)).toBe(4);
    expect(firstLock(3, Spin.Full)).toBe(6);
  });

  it('adds 1 for back to back, which a plain clear of under four is not', () => {
    expect(lockAfterFour(4, Spin.None)).toBe(5);
    expect(lockAfterFour(2, Spin.Full)).toBe(5);
    expect(lockAfterFour(1, Spin.Mini)).toBe(1);
    expect(lockAfterFour(3, Spin.None)).toBe(2);
  });

  it('adds more for each clear in a row, up to 5, and starts again after a gap', () => {
    const game = newGame('versus', 'T');
    const rows: i32[] = [];
    for (let clear = 0; clear < 14; clear++) rows.push(lock(game, 1));
    expect(rows.join(' ')).toBe('0 0 1 1 2 2 3 3 4 4 4 5 5 5');
    lock(game, 0);
    expect(lock(game, 1)).toBe(0);
  });

  it('gives 10 for an empty field, in place of everything else', () => {
    const game = newGame('versus', 'T');
    for (let clear = 0; clear < 4; clear++) lock(game, 4);
    expect(lock(game, 4, Spin.None, true)).toBe(10);
    expect(lock(newGame('versus', 'T'), 1, Spin.None, true)).toBe(10);
  });
});

describe('an attack', () => {
  it('cancels the oldest waiting rows first, and sends nothing while any wait', () => {
    const game = newGame('versus', 'O');
    addAttack(game, 3, 0, 0);
    addAttack(game, 2, 9, 0);
    lock(game, 4);
    expect(game.position.sent).toBe(0);
    expect(rowsWaiting(game)).toBe(1);
    expect(<i32>game.position.attacks[0].hole).toBe(9);
  });

  it('cancels rows that are not yet ripe, and sends the rest', () => {
    const game = newGame('versus', 'O');
    receive(game, 1);
    lock(game, 4);
    expect(rowsWaiting(game)).toBe(0);
    expect(game.position.sent).toBe(3);
    expect(game.events.outgoing).toBe(3);
  });

  it('is not made in other modes', () => {
    const game = newGame('marathon', 'OT', repeated('####..####', 3));
    tap(game, [Action.HardDrop]);
    expect(game.position.lines).toBe(2);
    expect(game.position.attack).toBe(0);
  });
});

describe('waiting rows', () => {
  it('are ripe after 500 ms, and not before', () => {
    for (let ms = 499; ms <= 500; ms++) {
      const game = newGame('versus', 'OT');
      receive(game, 2);
      runFor(game, ms);
      flick(game, Action.HardDrop);
      expect(rowsWaiting(game)).toBe(ms == 499 ? 2 : 0);
    }
  });

  it('do not enter at a lock that clears', () => {
    const game = newGame('versus', 'OT', ['####..####']);
    addAttack(game, 1, 0, 0);
    tap(game, [Action.HardDrop]);
    expect(fieldText(game)).toBe('....OO....');
    expect(rowsWaiting(game)).toBe(1);
  });

  it('enter oldest first, eight at a time, and an attack keeps its hole when it is split', () => {
    const game = newGame('versus', 'OO');
    addAttack(game, 7, 0, 0);
    addAttack(game, 2, 9, 0);
    tap(game, [Action.HardDrop]);
    const first = repeated('.#########', 7).join(' ');
    expect(fieldText(game)).toBe('....OO.... ....OO.... ' + first + ' #########.');
    tap(game, [Action.HardDrop]);
    expect(fieldText(game).endsWith(first + ' #########. #########.')).toBe(true);
  });

  it('get holes in every column, from a stream that leaves the pieces alone', () => {
    const game = newGame('versus', 'O');
    const pieceState = load<u32>(changetype<usize>(game.position.pieceRandom));
    let holes = 0;
    for (let attack = 0; attack < 100; attack++) {
      game.position.attackCount = 0;
      receive(game, 1);
      holes |= 1 << (<i32>game.position.attacks[0].hole);
    }
    expect(holes).toBe(0x3ff);
    expect(load<u32>(changetype<usize>(game.position.pieceRandom))).toBe(pieceState);
  });

  it('are none of them lost when there are more attacks than the list holds', () => {
    const game = newGame('versus', 'O');
    for (let attack = 0; attack < ATTACK_CAPACITY + 5; attack++) receive(game, 2);
    expect(rowsWaiting(game)).toBe(2 * (ATTACK_CAPACITY + 5));
  });

  it('end the game when they push a block above the top row, and not before', () => {
    for (let rows = 4; rows <= 5; rows++) {
      const game = newGame('versus', 'OO', repeated('#.........', 19));
      addAttack(game, rows, 5, 0);
      flick(game, Action.HardDrop);
      expect(game.phase).toBe(rows == 4 ? Phase.Falling : Phase.Lost);
    }
  });

  it('come by themselves from 3:00, one every 5 s', () => {
    const game = newGame('versus', 'O');
    game.rowUs = 0;
    game.position.riseLeftMs = PRESSURE_FROM_MS;
    runFor(game, 179_999);
    expect(rowsWaiting(game)).toBe(0);
    runFor(game, 1);
    expect(rowsWaiting(game)).toBe(1);
    runFor(game, 9_999);
    expect(rowsWaiting(game)).toBe(2);
    runFor(game, 1);
    expect(rowsWaiting(game)).toBe(3);
  });
});
