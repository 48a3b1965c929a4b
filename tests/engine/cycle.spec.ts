import { CELL_RUBBLE } from '../../assembly/interface';
import { linesLeft } from '../../assembly/engine/goals';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { NEVER, untilNextTimer } from '../../assembly/engine/timers';
import { fieldText, flick, letterOf, newGame, repeated, runFor, seededGame, tap } from './support';

function boxOf(game: Game): string {
  return `${game.x},${game.y}`;
}

describe('a new piece', () => {
  it('appears at column 6, row 0 in pico', () => {
    expect(boxOf(newGame('pico', 'T'))).toBe('6,0');
  });

  it('appears in the second hidden row in classic', () => {
    expect(boxOf(newGame('classic', 'T'))).toBe('3,1');
  });

  it('steps down once under SRS if it can, for no points', () => {
    expect(boxOf(newGame('marathon', 'T'))).toBe('3,2');
    expect(boxOf(newGame('fifty', 'T'))).toBe('3,7');
    expect(newGame('marathon', 'T').position.score).toBe(0);
    expect(boxOf(newGame('marathon', 'T', repeated('....#.....', 20)))).toBe('3,1');
  });

  it('is not in the field until it locks', () => {
    const game = newGame('marathon', 'T');
    tap(game, [Action.Left, Action.TurnRight]);
    expect(fieldText(game)).toBe('');
  });
});

describe('hold', () => {
  it('takes the next piece when empty, and works once until a lock', () => {
    const game = newGame('marathon', 'TIOL');
    tap(game, [Action.Hold, Action.Hold]);
    expect(letterOf(game.piece)).toBe('I');
    tap(game, [Action.HardDrop, Action.Hold]);
    expect(letterOf(game.piece) + letterOf(game.position.heldPiece)).toBe('TO');
  });

  it('gives a pico piece back as it was dealt', () => {
    for (let seed: u32 = 0; seed < 20; seed++) {
      const game = seededGame('pico', seed);
      const dealt = game.piece;
      tap(game, [Action.TurnRight, Action.Left, Action.Hold, Action.HardDrop, Action.Hold]);
      expect(game.piece).toBe(dealt);
      expect(boxOf(game)).toBe('6,0');
    }
  });

  it('does not exist in classic', () => {
    const game = newGame('classic', 'TI');
    tap(game, [Action.Hold]);
    expect(letterOf(game.piece) + letterOf(game.position.heldPiece)).toBe('T.');
  });
});

describe('topping out', () => {
  it('happens when a new piece overlaps the stack, and then nothing moves', () => {
    const game = newGame('pico', 'OO', repeated('.......#........', 20));
    tap(game, [Action.HardDrop]);
    expect(game.phase).toBe(Phase.Lost);
    expect(untilNextTimer(game)).toBe(NEVER);
    tap(game, [Action.Left, Action.TurnRight, Action.Hold, Action.HardDrop]);
    expect(game.position.pieces + game.elapsedMs + game.position.heldPiece).toBe(1);
  });

  it('happens when a piece locks wholly above the skyline', () => {
    const game = newGame('marathon', 'OO', repeated('####.#....', 20));
    tap(game, [Action.Left, Action.Left, Action.Left, Action.Left, Action.HardDrop]);
    expect(game.phase).toBe(Phase.Lost);
  });

  it('does not happen when that piece clears a row, or is partly below', () => {
    let game = newGame('marathon', 'IO', ['###....###'].concat(repeated('#########.', 20)));
    tap(game, [Action.HardDrop]);
    expect(game.phase).toBe(Phase.Falling);
    game = newGame('marathon', 'OO', repeated('##........', 19));
    tap(game, [Action.Left, Action.Left, Action.Left, Action.Left, Action.HardDrop]);
    expect(game.phase).toBe(Phase.Falling);
  });

  it('never comes of a hold pressed while rows clear', () => {
    const game = newGame('marathon', 'IOI', ['###....###']);
    flick(game, Action.HardDrop);
    game.field.fill(6, 1, CELL_RUBBLE);
    tap(game, [Action.Hold]);
    expect(game.phase).toBe(Phase.Falling);
    expect(letterOf(game.piece) + letterOf(game.position.heldPiece)).toBe('O.');
  });

  it('empties the field in zen, in both of its ways', () => {
    let game = newGame('zen', 'OT', repeated('....#.....', 20));
    tap(game, [Action.HardDrop]);
    expect(fieldText(game) + letterOf(game.piece)).toBe('T');
    game = newGame('zen', 'O', repeated('....#.....', 22));
    expect(fieldText(game) + letterOf(game.piece)).toBe('O');
    expect(game.phase).toBe(Phase.Falling);
  });
});

describe('winning', () => {
  it('comes at the lines of the mode, and never in endless', () => {
    const modes = ['fifty', 'marathon', 'sprint', 'sprint20', 'sprint100', 'endless'];
    const goals = [50, 150, 40, 20, 100, 150];
    for (let index = 0; index < modes.length; index++) {
      const game = newGame(modes[index], 'II', ['###....###', '###....###']);
      game.position.lines = goals[index] - 2;
      tap(game, [Action.HardDrop]);
      expect(game.phase).toBe(Phase.Falling);
      tap(game, [Action.HardDrop]);
      expect(game.phase == Phase.Won).toBe(modes[index] != 'endless');
    }
  });

  it('comes in dig when the rubble is gone', () => {
    const game = newGame('dig', 'II', ['T.........', '###....###', 'LLL....JJ#']);
    tap(game, [Action.HardDrop]);
    expect(linesLeft(game)).toBe(1);
    tap(game, [Action.HardDrop]);
    expect(game.phase).toBe(Phase.Won);
  });

  it('comes in ultra at two minutes, before a lock due then', () => {
    const game = newGame('ultra', 'O');
    game.elapsedMs = 120_000 - 19_500;
    runFor(game, 60_000);
    expect(game.phase).toBe(Phase.Won);
    expect(game.elapsedMs).toBe(120_000);
    expect(game.position.pieces).toBe(0);
  });

  it('leaves no full row when the time runs out during a clear', () => {
    const game = newGame('ultra', 'I', ['#.........', '###....###']);
    game.elapsedMs = 119_900;
    tap(game, [Action.HardDrop, Action.Right]);
    expect(game.phase).toBe(Phase.Won);
    expect(fieldText(game)).toBe('#.........');
  });
});
