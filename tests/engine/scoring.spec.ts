import { CELL_RUBBLE } from '../../assembly/interface';
import { Event } from '../../assembly/engine/events';
import { Action, MAX_COUNT, MAX_LEVEL } from '../../assembly/engine/game';
import { Spin } from '../../assembly/engine/position';
import { updateLevel } from '../../assembly/engine/levels';
import { spinOf } from '../../assembly/engine/spins';
import { newGame, putPiece, scoreRows, sink, tap } from './support';

function firstLock(lines: i32, spin: i32, leavesEmpty: bool = false): i32 {
  return scoreRows(newGame('marathon', 'T'), lines, spin, leavesEmpty);
}

/** `corners` is top left, top right, bottom right, bottom left. */
function spinWith(mode: string, rotation: i32, corners: string, kick: i32): i32 {
  const game = newGame(mode, 'T');
  putPiece(game, rotation, 3, 10);
  const xs = [3, 5, 5, 3];
  const ys = [10, 10, 12, 12];
  for (let corner = 0; corner < 4; corner++) {
    if (corners.charAt(corner) == '#') game.field.fill(xs[corner], ys[corner], CELL_RUBBLE);
  }
  game.lastKick = kick;
  return spinOf(game);
}

describe('the points table', () => {
  it('has its plain row', () => {
    const points = [0, 100, 300, 500, 800];
    for (let lines = 0; lines <= 4; lines++)
      expect(firstLock(lines, Spin.None)).toBe(points[lines]);
  });

  it('has its mini T-spin row', () => {
    const points = [100, 200, 400];
    for (let lines = 0; lines <= 2; lines++)
      expect(firstLock(lines, Spin.Mini)).toBe(points[lines]);
  });

  it('has its T-spin row', () => {
    const points = [400, 800, 1200, 1600];
    for (let lines = 0; lines <= 3; lines++)
      expect(firstLock(lines, Spin.Full)).toBe(points[lines]);
  });

  it('adds its last row when the field is left empty', () => {
    const points = [0, 100 + 800, 300 + 1200, 500 + 1800, 800 + 2000];
    for (let lines = 1; lines <= 4; lines++) {
      expect(firstLock(lines, Spin.None, true)).toBe(points[lines]);
    }
  });
});

describe('scoring', () => {
  it('gives half as much again back to back, until a plain clear', () => {
    const game = newGame('marathon', 'T');
    game.options.levelIsFixed = 1;
    const points: i32[] = [];
    const lines = [4, 1, 2, 1, 4];
    const spins = [Spin.None, Spin.Mini, Spin.Full, Spin.None, Spin.None];
    for (let index = 0; index < lines.length; index++) {
      points.push(scoreRows(game, lines[index], spins[index]));
      expect(scoreRows(game, 0, Spin.Full)).toBe(400);
    }
    expect(points.join()).toBe('800,300,1800,100,800');
  });

  it('adds 50 for each earlier clear of a combo, which a quiet lock ends', () => {
    const game = newGame('marathon', 'T');
    const points: i32[] = [];
    const lines = [1, 1, 1, 0, 1];
    for (let index = 0; index < 5; index++) points.push(scoreRows(game, lines[index], Spin.None));
    expect(points.join()).toBe('100,150,200,0,100');
  });

  it('multiplies by the level before the clear', () => {
    const game = newGame('marathon', 'T', [], 3);
    game.position.lines = 9;
    expect(scoreRows(game, 2, Spin.None)).toBe(900);
    expect(game.level).toBe(4);
    expect(game.events.kinds & Event.LevelledUp).toBe(Event.LevelledUp);
  });

  it('gives 1 for each row of soft drop and 2 for hard, whatever the level', () => {
    const game = newGame('marathon', 'O', [], 2);
    tap(game, [Action.SoftDrop, Action.HardDrop]);
    expect(game.position.score).toBe(1 + 2 * 18);
  });

  it('gives 100 a line in classic, and nothing else', () => {
    const game = newGame('classic', 'O', [], 5);
    tap(game, [Action.SoftDrop, Action.HardDrop]);
    expect(game.position.score).toBe(0);
    expect(scoreRows(game, 4, Spin.None, true)).toBe(400);
  });

  it('stops every counter at its maximum', () => {
    const game = newGame('endless', 'T');
    game.position.score = game.position.lines = game.position.pieces = MAX_COUNT - 1;
    updateLevel(game);
    for (let locks = 0; locks < 2000; locks++) scoreRows(game, 4, Spin.None, true);
    expect(game.position.lockPoints).toBeGreaterThan(0);
    expect([game.position.score, game.position.lines, game.position.pieces].join()).toBe(
      '999999999,999999999,999999999',
    );
    expect(game.level).toBe(MAX_LEVEL);
  });
});

describe('a T-spin', () => {
  it('is full with both corners in front, and mini with one, whichever way it points', () => {
    const full = ['###.', '.###', '#.##', '##.#'];
    const mini = ['.###', '#.##', '##.#', '###.'];
    for (let rotation = 0; rotation < 4; rotation++) {
      expect(spinWith('marathon', rotation, full[rotation], 1)).toBe(Spin.Full);
      expect(spinWith('marathon', rotation, mini[rotation], 1)).toBe(Spin.Mini);
    }
  });

  it('is full after the fifth kick test', () => {
    expect(spinWith('marathon', 0, '.###', 5)).toBe(Spin.Full);
  });

  it('needs three corners, a turn, and a mode with spins', () => {
    expect(spinWith('marathon', 0, '##..', 5)).toBe(Spin.None);
    expect(spinWith('marathon', 0, '####', 0)).toBe(Spin.None);
    expect(spinWith('pico', 0, '####', 1)).toBe(Spin.None);
  });

  it('counts the wall, and survives a move that fails', () => {
    const game = newGame('marathon', 'T', ['.#########']);
    tap(game, [Action.Left, Action.Left, Action.Left]);
    sink(game);
    tap(game, [Action.TurnRight, Action.Left, Action.HardDrop]);
    expect(game.position.lockSpin).toBe(Spin.Mini);
  });
});
