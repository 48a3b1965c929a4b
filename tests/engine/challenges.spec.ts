import { CELL_RUBBLE, FIELD_ROWS } from '../../assembly/interface';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { Goal } from '../../assembly/engine/options';
import { riseOneRow } from '../../assembly/engine/rubble';
import { NEVER, untilNextTimer } from '../../assembly/engine/timers';
import {
  blankGame,
  fieldText,
  flick,
  letterOf,
  newGame,
  putPiece,
  repeated,
  runFor,
  seededGame,
  setUp,
  sink,
  tap,
} from './support';

const TWO_GAPS = ['#.........', '###....###', '###....###'];

function lowestHole(game: Game): i32 {
  let x = 0;
  while (game.field.isSolid(x, FIELD_ROWS - 1)) x++;
  return x;
}

function puzzle(goal: Goal, count: i32, queue: string, rows: string[]): Game {
  const game = blankGame('marathon');
  game.options.goal = goal;
  game.options.goalCount = count;
  return setUp(game, queue, rows);
}

describe('survival', () => {
  it('raises a row after 3 s, for a point, and nothing else scores', () => {
    const game = newGame('survival', 'IO', ['###....###']);
    flick(game, Action.HardDrop);
    runFor(game, 2999);
    expect(fieldText(game) + game.position.score.toString()).toBe('0');
    runFor(game, 1);
    expect(fieldText(game).replace('.', '')).toBe('#########');
    expect(game.position.score).toBe(1);
  });

  it('waits 10 ms less each time, down to 1 s, and moves the hole each time', () => {
    const game = newGame('survival', 'O');
    for (let rows = 1, hole = -1; rows <= 210; rows++) {
      riseOneRow(game);
      expect(game.position.riseLeftMs).toBe(max(3000 - 10 * rows, 1000));
      expect(lowestHole(game)).not.toBe(hole);
      hole = lowestHole(game);
      game.field.empty();
    }
  });

  it('pushes the piece up only if the stack runs into it', () => {
    const game = newGame('survival', 'O');
    riseOneRow(game);
    expect(game.y).toBe(2);
    sink(game);
    const restingY = game.y;
    riseOneRow(game);
    expect(`${game.y},${game.clearance}`).toBe(`${restingY - 1},0`);
  });

  it('holds a row that is due during a clear until its end', () => {
    const game = newGame('survival', 'IO', ['###....###']);
    runFor(game, 2900);
    flick(game, Action.HardDrop);
    runFor(game, 199);
    expect(game.position.score).toBe(0);
    runFor(game, 1);
    expect(game.position.score).toBe(1);
  });

  it('is lost when a block or the piece is pushed over the top', () => {
    let game = newGame('survival', 'O', repeated('#.........', 23));
    riseOneRow(game);
    expect(game.phase).toBe(Phase.Lost);
    game = newGame('survival', 'O');
    game.field.fill(4, 2, CELL_RUBBLE);
    putPiece(game, 0, 3, 0);
    riseOneRow(game);
    expect(game.phase).toBe(Phase.Lost);
  });
});

describe('combo', () => {
  it('starts with three cells in a well four wide', () => {
    expect(fieldText(seededGame('combo', 1))).toBe('###.');
  });

  it('scores its clears in a row, and ends at the first quiet lock after one', () => {
    const game = newGame('combo', 'OIIO');
    tap(game, [Action.HardDrop, Action.HardDrop, Action.HardDrop]);
    expect(`${game.position.score},${game.phase}`).toBe(`2,${Phase.Falling}`);
    tap(game, [Action.HardDrop]);
    expect(`${game.position.score},${game.phase}`).toBe(`2,${Phase.Lost}`);
  });
});

describe('a puzzle', () => {
  it('lets nothing fall by itself', () => {
    expect(untilNextTimer(puzzle(Goal.Lines, 1, 'T', []))).toBe(NEVER);
  });

  it('is won by its lines or its combo, and not before', () => {
    const goals = [Goal.Lines, Goal.Combo];
    for (let index = 0; index < goals.length; index++) {
      const game = puzzle(goals[index], 2, 'III', TWO_GAPS);
      tap(game, [Action.HardDrop]);
      expect(game.phase).toBe(Phase.Falling);
      tap(game, [Action.HardDrop]);
      expect(game.phase).toBe(Phase.Won);
    }
  });

  it('is won by an empty field, and lost when its pieces run out', () => {
    let game = puzzle(Goal.Empty, 0, 'II', TWO_GAPS.slice(1));
    tap(game, [Action.HardDrop, Action.HardDrop]);
    expect(game.phase).toBe(Phase.Won);
    game = puzzle(Goal.Empty, 0, 'II', TWO_GAPS);
    tap(game, [Action.HardDrop, Action.HardDrop]);
    expect(game.phase).toBe(Phase.Lost);
  });

  it('is won by a full spin of just so many rows', () => {
    for (let rows = 1; rows <= 2; rows++) {
      const game = puzzle(Goal.Spin, rows, 'T', ['####......', '###...####', '####.#####']);
      tap(game, [Action.TurnRight]);
      sink(game);
      tap(game, [Action.TurnRight, Action.HardDrop]);
      expect(game.phase).toBe(rows == 2 ? Phase.Won : Phase.Lost);
    }
  });

  it('plays the held piece last, and cannot hold its only piece', () => {
    const game = puzzle(Goal.Lines, 1, 'TO', []);
    tap(game, [Action.Hold, Action.HardDrop, Action.Hold]);
    expect(letterOf(game.piece) + letterOf(game.position.heldPiece)).toBe('T.');
  });
});
