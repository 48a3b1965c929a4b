import { setActions } from '../../assembly/engine/controls';
import { Action, Game } from '../../assembly/engine/game';
import { AT_ONCE } from '../../assembly/engine/handling';
import { imposeTiming } from '../../assembly/engine/setup';
import { flick, newGame, runFor } from './support';

function handled(delayMs: i32, rateMs: i32, cutMs: i32 = 0): Game {
  const game = newGame('zen', 'TTT');
  game.handling.shiftDelayMs = delayMs;
  game.handling.shiftRateMs = rateMs;
  game.handling.shiftCutMs = cutMs;
  return game;
}

describe('a shift delay of 0', () => {
  it('repeats from the press on, and from a change of direction', () => {
    const game = handled(0, AT_ONCE);
    setActions(game, Action.Left);
    expect(game.x).toBe(0);
    setActions(game, Action.Left | Action.Right);
    expect(game.x).toBe(7);
    setActions(game, Action.Left);
    expect(game.x).toBe(0);
  });
});

describe('soft drop at once', () => {
  it('lands the piece at the press, for a point a row, and does not lock it', () => {
    const game = newGame('marathon', 'O');
    game.handling.softDropFactor = AT_ONCE;
    const rows = game.clearance;
    setActions(game, Action.SoftDrop);
    expect(`${game.clearance},${game.position.score},${game.position.pieces}`).toBe(`0,${rows},0`);
  });

  it('keeps this piece and the next on the ground while it is held', () => {
    const game = newGame('zen', 'OO', ['....#.....']);
    game.handling.softDropFactor = AT_ONCE;
    setActions(game, Action.SoftDrop);
    flick(game, Action.Right);
    expect(game.y).toBe(21);
    flick(game, Action.HardDrop);
    expect(`${game.position.pieces},${game.clearance}`).toBe('1,0');
  });
});

describe('the shift cut', () => {
  it('holds a charged shift back after a new piece', () => {
    const game = handled(100, AT_ONCE, 50);
    setActions(game, Action.Left);
    runFor(game, 200);
    flick(game, Action.HardDrop);
    runFor(game, 49);
    expect(game.x).toBe(3);
    runFor(game, 1);
    expect(game.x).toBe(0);
  });

  it('holds it back after a turn', () => {
    const game = handled(100, 10, 80);
    setActions(game, Action.Right);
    runFor(game, 105);
    flick(game, Action.TurnRight);
    runFor(game, 79);
    expect(game.x).toBe(5);
    runFor(game, 1);
    expect(game.x).toBe(6);
  });

  it('lets a press move at once, and holds back only its repeats', () => {
    const game = handled(20, 10, 200);
    flick(game, Action.TurnRight);
    runFor(game, 50);
    setActions(game, Action.Left);
    runFor(game, 149);
    expect(game.x).toBe(2);
    runFor(game, 1);
    expect(game.x).toBe(1);
  });
});

describe('a mode with its own handling', () => {
  it('has neither soft drop at once nor a shift cut', () => {
    const game = newGame('master', 'O', [], 0);
    game.handling.softDropFactor = AT_ONCE;
    game.handling.shiftCutMs = 200;
    imposeTiming(game);
    setActions(game, Action.SoftDrop);
    expect(`${game.y},${game.handling.shiftCutMs}`).toBe('3,0');
  });
});
