import { CustomRule, NO_FALL } from '../../assembly/engine/custom';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { linesLeft } from '../../assembly/engine/goals';
import { measurePiece } from '../../assembly/engine/piece';
import { Spin } from '../../assembly/engine/position';
import { addRubble } from '../../assembly/engine/rubble';
import { prepare } from '../../assembly/engine/setup';
import { Kind, turned } from '../../assembly/engine/shapes';
import { spinOf } from '../../assembly/engine/spins';
import { blankGame, deal, letterOf, putPiece, runFor, seededGame, setUp, tap } from './support';

/** Pairs of a rule and its value. */
function blankCustom(pairs: i32[]): Game {
  const game = blankGame('custom');
  for (let index = 0; index < pairs.length; index += 2) {
    game.customRules[pairs[index]] = pairs[index + 1];
  }
  prepare(game, game.mode);
  return game;
}

function start(game: Game, queue: string = ''): Game {
  addRubble(game);
  return setUp(game, queue, []);
}

function custom(pairs: i32[], queue: string = ''): Game {
  return start(blankCustom(pairs), queue);
}

function rubbleRows(game: Game): i32 {
  return popcnt(game.field.rubbleRows);
}

/** Stands an I in the top row's hole, on a field that is cleared of all but rubble. */
function digOneRow(game: Game): void {
  const y = ctz(game.field.rubbleRows);
  let hole = 0;
  while (game.field.isSolid(hole, y)) hole++;
  for (let x = 0; x < game.field.width; x++) game.field.columns[x] &= -1 << y;
  game.piece = turned(Kind.I, 1);
  game.x = hole - 2;
  game.y = y - 3;
  measurePiece(game);
  tap(game, [Action.HardDrop]);
}

describe('custom', () => {
  it('is by default a marathon with no finish line', () => {
    const pieces = deal(seededGame('endless', 1), 30);
    const game = custom([]);
    expect(deal(game, 30)).toBe(pieces);
    expect(`${game.field.width},${game.skyline},${game.rowUs}`).toBe('10,3,1000000');
    expect(linesLeft(game)).toBe(-1);
  });

  it('has so many rows between its walls, and three above them', () => {
    const game = custom([CustomRule.Width, 5, CustomRule.Height, 12]);
    expect(`${game.field.width},${game.field.top},${game.skyline}`).toBe('5,8,11');
  });

  it('falls at its own pace, not at all, or to the ground', () => {
    expect(custom([CustomRule.Fall, 250]).rowUs).toBe(250_000);
    expect(custom([CustomRule.Fall, 0]).clearance).toBe(0);
    const still = custom([CustomRule.Fall, NO_FALL]);
    runFor(still, 100_000);
    expect(still.y).toBe(2);
  });

  it('may lack hold', () => {
    const game = custom([CustomRule.Hold, 0], 'TO');
    tap(game, [Action.Hold]);
    expect(letterOf(game.piece)).toBe('T');
  });

  it('deals as the mode that its dealer is named for', () => {
    const modes = ['marathon', 'classic', 'retro', 'master'];
    for (let dealer = 0; dealer < modes.length; dealer++) {
      const pieces = deal(seededGame(modes[dealer], 1), 30);
      expect(deal(custom([CustomRule.Dealer, dealer]), 30)).toBe(pieces);
    }
  });

  it('knows a T-spin with each system of turns', () => {
    const rows = ['####......', '###...####', '####.#####'];
    // Each has the T that points down elsewhere in its box.
    const turns = [2, 0, 0, 0];
    const lefts = [3, 3, 2, 3];
    const tops = [20, 20, 19, 20];
    for (let system = 0; system < turns.length; system++) {
      const game = setUp(blankCustom([CustomRule.Turns, system]), 'T', rows);
      putPiece(game, turns[system], lefts[system], tops[system]);
      game.lastKick = 1;
      expect(game.clearance).toBe(0);
      expect(spinOf(game)).toBe(Spin.Full);
    }
  });

  it('refills its rubble until enough has come, and is won when that is dug', () => {
    const game = custom([CustomRule.Rubble, 3, CustomRule.Dig, 5]);
    const counts = [rubbleRows(game)];
    while (!game.isOver) {
      digOneRow(game);
      counts.push(rubbleRows(game));
    }
    expect(counts.join()).toBe('3,3,3,2,1,0');
    expect(game.phase).toBe(Phase.Won);
  });

  it('brings one row at a time to a dig that starts with none', () => {
    const game = custom([CustomRule.Dig, 2]);
    expect(rubbleRows(game)).toBe(0);
    tap(game, [Action.HardDrop, Action.HardDrop]);
    expect(rubbleRows(game)).toBe(1);
  });

  it('goes on once rubble that is no goal has gone', () => {
    const game = custom([CustomRule.Rubble, 1]);
    digOneRow(game);
    expect(`${rubbleRows(game)},${game.phase}`).toBe(`0,${Phase.Falling}`);
  });

  it('ends at the first goal that is reached', () => {
    const game = custom([
      CustomRule.Rubble,
      4,
      CustomRule.Dig,
      9,
      CustomRule.Lines,
      1,
      CustomRule.Time,
      60,
    ]);
    digOneRow(game);
    expect(game.phase == Phase.Won && !game.isTimeUp).toBe(true);
    const timed = custom([CustomRule.Lines, 1, CustomRule.Time, 2]);
    runFor(timed, 5000);
    expect(`${timed.elapsedMs},${timed.isTimeUp}`).toBe('2000,true');
  });

  it('takes rubble only up to two rows under the top', () => {
    const rules = blankCustom([CustomRule.Height, 10, CustomRule.Rubble, 8]).customRules;
    expect(rules.isInRange).toBe(true);
    rules[CustomRule.Rubble]++;
    expect(rules.isInRange).toBe(false);
  });
});

describe('a mode with rubble and a goal of lines', () => {
  it('is won by the lines', () => {
    for (let lines = 1; lines <= 3; lines += 2) {
      const game = blankGame('dig');
      game.mode.rubbleRows = 2;
      game.mode.goalLines = lines;
      digOneRow(start(game));
      if (!game.isOver) digOneRow(game);
      expect(game.isOver).toBe(lines == 1);
    }
  });
});
