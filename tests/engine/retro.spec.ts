import { setActions } from '../../assembly/engine/controls';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { Spin } from '../../assembly/engine/position';
import { updateLevel } from '../../assembly/engine/levels';
import { Revision } from '../../assembly/engine/options';
import { rotationOf } from '../../assembly/engine/shapes';
import {
  awaitPiece,
  blankGame,
  flick,
  letterOf,
  newGame,
  repeated,
  runFor,
  scoreRows,
  setUp,
  sink,
  tap,
} from './support';

const FRAME_US = 16_639;

function retro(queue: string, rows: string[] = [], level: i32 = 0): Game {
  return newGame('retro', queue, rows, level);
}

/** With a piece that has hung for its time, and is due to fall as any other would. */
function underWay(queue: string, rows: string[] = [], level: i32 = 0): Game {
  const game = retro(queue, rows, level);
  game.hangLeftMs = 0;
  return game;
}

function framesToMs(frames: i32): i32 {
  return (frames * FRAME_US + 500) / 1000;
}

function lockByPress(game: Game): void {
  sink(game);
  flick(game, Action.SoftDrop);
}

function levelAt(start: i32, lines: i32): i32 {
  const game = retro('T', [], start);
  game.position.lines = lines;
  updateLevel(game);
  return game.level;
}

describe('retro', () => {
  it('starts a box at column 3, in the middle hidden row', () => {
    const game = retro('T');
    expect(`${game.x},${game.y},${game.skyline}`).toBe('3,1,3');
  });

  it('falls by its table of frames', () => {
    // prettier-ignore
    const frames = [
      48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3,
      2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1,
    ];
    for (let level = 0; level < frames.length; level++) {
      expect(retro('T', [], level).rowUs).toBe(frames[level] * FRAME_US);
    }
  });

  it('has no hold, hard drop or half turn', () => {
    const game = retro('TO');
    tap(game, [Action.Hold, Action.HardDrop, Action.TurnHalf]);
    expect(`${letterOf(game.piece)},${rotationOf(game.piece)},${game.y}`).toBe('T,0,1');
  });

  it('locks a piece when a fall is due and it cannot, however it has moved', () => {
    const game = underWay('O');
    runFor(game, (19 * 48 * FRAME_US) / 1000);
    flick(game, Action.Left);
    expect(game.clearance + game.position.pieces).toBe(0);
    runFor(game, 1);
    expect(game.position.pieces).toBe(1);
  });

  it("shifts after 266 ms and then every 100, whatever the player's settings", () => {
    const game = retro('O');
    setActions(game, Action.Left);
    const columns = [game.x];
    const waits = [265, 1, 99, 1];
    for (let index = 0; index < waits.length; index++) {
      runFor(game, waits[index]);
      columns.push(game.x);
    }
    expect(columns.join()).toBe('2,2,1,1,0');
  });

  it('keeps a blocked shift fully charged', () => {
    const game = underWay('O', ['...#......'].concat(repeated('..........', 19)), 9);
    setActions(game, Action.Left);
    expect(game.x).toBe(3);
    runFor(game, 100);
    expect(game.x).toBe(2);
  });

  it('holds the charge still between pieces, and takes no early press', () => {
    const game = retro('OT');
    lockByPress(game);
    flick(game, Action.TurnRight);
    setActions(game, Action.Right);
    awaitPiece(game);
    runFor(game, 265);
    expect(`${game.x},${rotationOf(game.piece)}`).toBe('3,0');
    runFor(game, 1);
    expect(game.x).toBe(4);
  });

  it('hangs the first piece for 96 frames, in which it can move and turn', () => {
    const game = retro('TO', [], 19);
    tap(game, [Action.Left, Action.TurnRight]);
    runFor(game, framesToMs(96) - 121);
    expect(`${game.x},${game.y},${rotationOf(game.piece)}`).toBe('2,1,1');
    runFor(game, 1);
    expect(game.y).toBe(2);
    lockByPress(game);
    awaitPiece(game);
    runFor(game, 34);
    expect(game.y).toBe(2);
  });

  it('lets the first piece go at a press of Down, even beside a direction', () => {
    const game = retro('T', [], 19);
    setActions(game, Action.Left);
    flick(game, Action.SoftDrop);
    runFor(game, 34);
    expect(game.y).toBe(2);
  });

  it('keeps a charge through a release and a press between pieces, but not a press in play', () => {
    const game = retro('OO');
    setActions(game, Action.Left);
    runFor(game, 700);
    setActions(game, 0);
    lockByPress(game);
    setActions(game, Action.Right);
    awaitPiece(game);
    expect(game.x).toBe(4);
    setActions(game, 0);
    setActions(game, Action.Right);
    runFor(game, 265);
    expect(game.x).toBe(5);
  });

  it('neither moves nor charges while Down is held', () => {
    const game = retro('O');
    setActions(game, Action.Left);
    runFor(game, 200);
    setActions(game, Action.Left | Action.SoftDrop);
    runFor(game, 500);
    setActions(game, Action.Left);
    runFor(game, 65);
    expect(`${game.x},${game.y}`).toBe('2,1');
    runFor(game, 1);
    expect(game.x).toBe(1);
  });

  it('ends a soft drop at a direction, until Down is pressed again', () => {
    const game = retro('O');
    setActions(game, Action.SoftDrop);
    flick(game, Action.Right);
    runFor(game, 500);
    expect(`${game.x},${game.y}`).toBe('3,2');
  });

  it('soft drops a row at the press and every two frames', () => {
    const game = retro('O');
    setActions(game, Action.SoftDrop);
    runFor(game, 99);
    expect(game.y).toBe(4);
    runFor(game, 1);
    expect(game.y).toBe(5);
  });

  it('scores the rows of the press that locks the piece, and of no earlier one', () => {
    const game = retro('OO');
    setActions(game, Action.SoftDrop);
    runFor(game, 100);
    setActions(game, 0);
    setActions(game, Action.SoftDrop);
    runFor(game, 400);
    expect(game.position.score).toBe(0);
    runFor(game, 100);
    expect(`${game.position.pieces},${game.position.score}`).toBe('1,14');
  });

  it('has none of these corrections in a game of the second revision', () => {
    const game = setUp(blankGame('retro', 19, 1, Revision.EarlyMoves), 'O', []);
    runFor(game, 34);
    setActions(game, Action.SoftDrop | Action.Left);
    expect(`${game.x},${game.y},${game.position.score}`).toBe('2,3,1');
  });

  it('locks by soft drop, which the next piece needs pressed again', () => {
    const game = retro('OO');
    setActions(game, Action.SoftDrop);
    runFor(game, 1200);
    expect(`${game.position.pieces},${game.y}`).toBe('1,1');
  });

  it('waits 10 frames after a lock at the bottom, 2 more for each four rows up, and 18 at most', () => {
    const heights = [0, 1, 2, 5, 6, 13, 14, 17];
    const frames = [10, 10, 12, 12, 14, 16, 18, 18];
    for (let index = 0; index < heights.length; index++) {
      const game = retro('O', repeated('....##....', heights[index]));
      lockByPress(game);
      expect(game.waitLeftMs).toBe(framesToMs(frames[index]), `height ${heights[index]}`);
    }
  });

  it('adds 18 frames for a clear', () => {
    const game = retro('O', ['####..####']);
    lockByPress(game);
    const lockedAt = game.elapsedMs;
    awaitPiece(game);
    expect(game.elapsedMs - lockedAt).toBe(framesToMs(28));
  });

  it('gives 40, 100, 300 or 1,200, times one more than the level after the clear', () => {
    const points = [0, 40, 100, 300, 1200];
    for (let lines = 0; lines <= 4; lines++) {
      expect(scoreRows(retro('T', [], 5), lines, Spin.None, true)).toBe(6 * points[lines]);
    }
    const game = retro('T');
    game.position.lines = 9;
    expect(scoreRows(game, 1)).toBe(80);
  });

  it('rises first at a count of lines that the start decides, and then every ten', () => {
    const starts = [0, 5, 9, 10, 15, 16, 19];
    const firstRises = [10, 60, 100, 100, 100, 110, 140];
    for (let index = 0; index < starts.length; index++) {
      const start = starts[index];
      expect(levelAt(start, firstRises[index] - 1)).toBe(start);
      expect(levelAt(start, firstRises[index] + 9)).toBe(start + 1);
      expect(levelAt(start, firstRises[index] + 10)).toBe(start + 2);
    }
  });

  it('is lost when a new piece overlaps the stack', () => {
    const game = retro('OO', repeated('....#.....', 18));
    lockByPress(game);
    expect(game.phase).toBe(Phase.Waiting);
    awaitPiece(game);
    expect(game.phase).toBe(Phase.Lost);
  });
});
