import { setActions } from '../../assembly/engine/controls';
import { Action, Phase } from '../../assembly/engine/game';
import { rowMicroseconds } from '../../assembly/engine/gravity';
import { rotationOf } from '../../assembly/engine/shapes';
import { NEVER, untilNextTimer } from '../../assembly/engine/timers';
import { blankGame, fieldText, flick, letterOf, newGame, runFor, sink, tap } from './support';

const GAP = ['###....###'];

describe('falling', () => {
  it('follows the level curve, and stops speeding up at level 20', () => {
    for (let level = 1; level <= 25; level++) {
      const steps = <f64>(min(level, 20) - 1);
      const wanted = <i32>Math.round(1e6 * Math.pow(0.8 - 0.007 * steps, steps));
      expect(newGame('marathon', 'T', [], level).rowUs).toBe(wanted);
    }
  });

  it('speeds up with each line in fifty, to 100 ms a row', () => {
    const gravity = blankGame('fifty').mode.gravity;
    const lines = [0, 1, 9, 10, 19, 20, 29, 30, 44, 45, 49];
    const rowMs = [1800, 1795, 1575, 1545, 1140, 1100, 650, 620, 100, 100, 100];
    for (let index = 0; index < lines.length; index++) {
      expect(rowMicroseconds(gravity, 0, 1, lines[index])).toBe(1000 * rowMs[index]);
    }
  });

  it('keeps one pace in classic and sprint, whatever the level', () => {
    expect(newGame('classic', 'T', [], 9).rowUs).toBe(800_000);
    expect(newGame('sprint', 'T', [], 9).rowUs).toBe(1_000_000);
  });

  it('carries fractions of a millisecond over to the next row', () => {
    const game = newGame('marathon', 'O', [], 18);
    runFor(game, 14);
    expect(game.y).toBe(2 + 9);
    runFor(game, 1);
    expect(game.y).toBe(2 + 10);
  });

  it('steps at the press of soft drop, then goes 20 times as fast', () => {
    const game = newGame('marathon', 'O');
    runFor(game, 900);
    setActions(game, Action.SoftDrop);
    runFor(game, 149);
    expect(game.y).toBe(2 + 3);
    runFor(game, 1);
    expect(game.y).toBe(2 + 4);
  });

  it('happens in zen only by soft drop, at 50 ms a row', () => {
    const game = newGame('zen', 'O');
    expect(untilNextTimer(game)).toBe(NEVER);
    runFor(game, 1_000_000);
    setActions(game, Action.SoftDrop);
    runFor(game, 100);
    expect(game.y).toBe(2 + 3);
  });
});

describe('the lock delay', () => {
  it('is 500 ms', () => {
    const game = newGame('marathon', 'O');
    sink(game);
    flick(game, Action.SoftDrop);
    runFor(game, 499);
    expect(game.position.pieces).toBe(0);
    runFor(game, 1);
    expect(game.position.pieces).toBe(1);
  });

  it('restarts 15 times, even for turning an O', () => {
    const game = newGame('marathon', 'O');
    sink(game);
    for (let turns = 0; turns < 16; turns++) {
      runFor(game, 400);
      flick(game, Action.TurnRight);
    }
    runFor(game, 99);
    expect(game.position.pieces).toBe(0);
    runFor(game, 1);
    expect(game.position.pieces).toBe(1);
  });

  it('stands still in the air, and a new lowest row gives it all back', () => {
    const game = newGame('marathon', 'O', ['....#.....']);
    sink(game);
    for (let turns = 0; turns < 15; turns++) flick(game, Action.TurnRight);
    runFor(game, 450);
    flick(game, Action.Right);
    runFor(game, 999);
    expect(game.lockLeftMs).toBe(50);
    runFor(game, 1);
    expect(game.lockLeftMs).toBe(500);
    expect(game.resetsLeft).toBe(15);
  });

  it('comes after an auto-shift due at the same time', () => {
    const game = newGame('marathon', 'O', ['....#.....']);
    sink(game);
    flick(game, Action.Left);
    for (let turns = 0; turns < 14; turns++) flick(game, Action.TurnRight);
    runFor(game, 500 - 167);
    setActions(game, Action.Right);
    runFor(game, 167);
    expect(game.position.pieces).toBe(0);
    setActions(game, Action.Left);
    expect(game.position.pieces).toBe(1);
  });
});

describe('hard drop', () => {
  it('is ignored for 50 ms after another', () => {
    const game = newGame('marathon', 'OOO');
    flick(game, Action.HardDrop);
    runFor(game, 49);
    flick(game, Action.HardDrop);
    expect(game.position.pieces).toBe(1);
    runFor(game, 1);
    flick(game, Action.HardDrop);
    expect(game.position.pieces).toBe(2);
  });

  it('is ignored for 130 ms after a piece locked by itself', () => {
    const game = newGame('marathon', 'OOO');
    sink(game);
    runFor(game, 500 + 129);
    flick(game, Action.HardDrop);
    expect(game.position.pieces).toBe(1);
    runFor(game, 1);
    flick(game, Action.HardDrop);
    expect(game.position.pieces).toBe(2);
  });

  it('comes after hold, and before the turns and moves pressed with it', () => {
    const game = newGame('marathon', 'TOL');
    setActions(game, Action.Hold | Action.HardDrop | Action.TurnRight | Action.Left);
    expect(fieldText(game)).toBe('....OO.... ....OO....');
    expect(letterOf(game.piece)).toBe('L');
    expect(rotationOf(game.piece)).toBe(1);
    expect(game.x).toBe(2);
  });
});

describe('auto-shift', () => {
  it('moves at the press, after 167 ms, then every 33', () => {
    const game = newGame('pico', 'O');
    setActions(game, Action.Left);
    const columns = [game.x];
    const waits = [166, 1, 32, 1, 33];
    for (let index = 0; index < waits.length; index++) {
      runFor(game, waits[index]);
      columns.push(game.x);
    }
    expect(columns.join()).toBe('5,5,4,4,3,2');
  });

  it('follows the later press, and starts afresh when that is released', () => {
    const game = newGame('pico', 'O');
    setActions(game, Action.Right);
    runFor(game, 100);
    setActions(game, Action.Right | Action.Left);
    runFor(game, 167);
    expect(game.x).toBe(5);
    setActions(game, Action.Right);
    runFor(game, 166);
    expect(game.x).toBe(5);
    runFor(game, 1);
    expect(game.x).toBe(6);
  });

  it('goes right on a tie, and ignores the release of the loser', () => {
    const game = newGame('pico', 'O');
    setActions(game, Action.Left | Action.Right);
    runFor(game, 100);
    setActions(game, Action.Right);
    runFor(game, 67);
    expect(game.x).toBe(8);
  });

  it('keeps to the wall at a rate of 0, with the next piece too', () => {
    const game = newGame('marathon', 'OO');
    game.handling.shiftRateMs = 0;
    setActions(game, Action.Left);
    runFor(game, 167);
    expect(game.x).toBe(-1);
    flick(game, Action.HardDrop);
    expect(game.x).toBe(-1);
  });

  it('charges while rows clear, and the press counts as an early move', () => {
    const game = newGame('marathon', 'IO', GAP);
    flick(game, Action.HardDrop);
    setActions(game, Action.Right);
    runFor(game, 232);
    expect(game.x).toBe(4);
    runFor(game, 1);
    expect(game.x).toBe(5);
  });
});

describe('a row clear', () => {
  it('scores at the lock, and takes the rows after 200 ms', () => {
    const game = newGame('marathon', 'IO', ['#.........', GAP[0]]);
    flick(game, Action.HardDrop);
    runFor(game, 199);
    expect(game.position.lockPoints).toBe(100);
    expect(game.phase).toBe(Phase.Waiting);
    flick(game, Action.HardDrop);
    runFor(game, 1);
    expect(fieldText(game)).toBe('#.........');
    expect(game.phase).toBe(Phase.Falling);
    expect(game.position.pieces).toBe(1);
    expect(game.elapsedMs).toBe(200);
  });

  it('takes as long as the player has chosen, or no time at all', () => {
    let game = newGame('marathon', 'IO', GAP);
    game.handling.clearMs = 100;
    flick(game, Action.HardDrop);
    expect(untilNextTimer(game)).toBe(100);
    game = newGame('marathon', 'IO', GAP);
    game.handling.clearMs = 0;
    flick(game, Action.HardDrop);
    expect(fieldText(game) + letterOf(game.piece)).toBe('O');
  });

  it('keeps a hold and the turns pressed during it for the next piece', () => {
    const presses = [
      [Action.TurnRight],
      [Action.TurnRight, Action.TurnRight],
      [Action.TurnLeft],
      [Action.TurnRight, Action.TurnLeft],
    ];
    const rotations = [1, 2, 3, 0];
    for (let index = 0; index < presses.length; index++) {
      const game = newGame('marathon', 'IOT', GAP);
      flick(game, Action.HardDrop);
      for (let press = 0; press < presses[index].length; press++)
        flick(game, presses[index][press]);
      tap(game, [Action.Hold]);
      expect(letterOf(game.piece) + letterOf(game.position.heldPiece)).toBe('TO');
      expect(rotationOf(game.piece)).toBe(rotations[index]);
    }
  });
});
