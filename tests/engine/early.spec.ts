import { CELL_RUBBLE } from '../../assembly/interface';
import { setActions } from '../../assembly/engine/controls';
import { Action, Game } from '../../assembly/engine/game';
import { Revision } from '../../assembly/engine/options';
import { rotationOf } from '../../assembly/engine/shapes';
import { busyMs } from '../../assembly/engine/timers';
import { awaitPiece, fieldText, flick, newGame, runFor } from './support';

/** An I has just filled a row, and the other piece is next. */
function clearing(letter: string): Game {
  const game = newGame('marathon', 'I' + letter, ['###....###']);
  flick(game, Action.HardDrop);
  return game;
}

function pressEarly(game: Game, actions: i32[]): Game {
  for (let index = 0; index < actions.length; index++) flick(game, actions[index]);
  awaitPiece(game);
  return game;
}

describe('moves pressed while rows clear', () => {
  it('move the next piece by their net count', () => {
    expect(pressEarly(clearing('O'), [Action.Left]).x).toBe(2);
    expect(
      pressEarly(clearing('O'), [Action.Right, Action.Left, Action.Right, Action.Right]).x,
    ).toBe(5);
  });

  it('stop at the first obstacle', () => {
    const game = clearing('O');
    game.field.fill(2, 2, CELL_RUBBLE);
    expect(pressEarly(game, [Action.Left, Action.Left, Action.Left, Action.Left]).x).toBe(2);
  });

  it('come after the turns, so that an upright I reaches the wall', () => {
    const presses = new Array<i32>(6).fill(Action.Left);
    presses.push(Action.TurnRight);
    expect(pressEarly(clearing('I'), presses).x).toBe(-2);
  });

  it('are lost under the first revision, by which old replays are played', () => {
    const game = clearing('O');
    game.options.revision = Revision.First;
    expect(pressEarly(game, [Action.Left]).x).toBe(3);
  });
});

describe('a half turn', () => {
  it('is kept for the next piece while rows clear, and a second undoes it', () => {
    expect(rotationOf(pressEarly(clearing('T'), [Action.TurnHalf]).piece)).toBe(2);
    expect(rotationOf(pressEarly(clearing('T'), [Action.TurnHalf, Action.TurnHalf]).piece)).toBe(0);
  });
});

describe('a key held through a pause', () => {
  it('is charged, and is no new press', () => {
    const game = newGame('marathon', 'O');
    setActions(game, Action.Left | Action.Charged);
    expect(game.x).toBe(3);
    runFor(game, 1 + 3 * 33);
    flick(game, Action.HardDrop);
    expect(fieldText(game)).toBe('OO........ OO........');
    expect(game.position.finesseFaults).toBe(0);
    expect(game.position.keys).toBe(1);
  });
});

describe('the wait for a hard drop', () => {
  it('lasts while rows clear, or for the guard after another', () => {
    expect(busyMs(clearing('O'))).toBe(200);
    const game = newGame('marathon', 'OO');
    expect(busyMs(game)).toBe(0);
    flick(game, Action.HardDrop);
    expect(busyMs(game)).toBe(50);
  });
});
