import { setActions } from '../../assembly/engine/controls';
import { Action, Game, Phase } from '../../assembly/engine/game';
import { Spin } from '../../assembly/engine/position';
import {
  MASTER_GRADE,
  arcadeGradeOf,
  arcadeGradeOfScore,
} from '../../assembly/engine/arcade-grade';
import { updateLevel } from '../../assembly/engine/levels';
import { Revision } from '../../assembly/engine/options';
import { rotationOf } from '../../assembly/engine/shapes';
import {
  awaitPiece,
  blankGame,
  flick,
  letterOf,
  newGame,
  putPiece,
  repeated,
  runFor,
  scoreRows,
  setUp,
  tap,
} from './support';

const GAP = ['#.........', '####..####'];

function master(queue: string, level: i32 = 0, rows: string[] = []): Game {
  return newGame('master', queue, rows, level);
}

function dropAndLock(game: Game): void {
  setActions(game, Action.SoftDrop);
  while (game.phase == Phase.Falling) runFor(game, 1);
  setActions(game, 0);
}

function levelAfterPiece(level: i32, rows: string[]): i32 {
  const game = master('OO', level, rows);
  dropAndLock(game);
  awaitPiece(game);
  return game.level;
}

/** Passes the three marks with these scores and times, and wins. */
function gradeAfter(scores: i32[], seconds: i32[]): i32 {
  const game = master('T');
  const levels = [300, 500, 999];
  for (let index = 0; index < levels.length; index++) {
    game.position.levelsGained = levels[index] - 1;
    updateLevel(game);
    game.position.score = scores[index] - (levels[index] + 3) / 4;
    game.elapsedMs = 1000 * seconds[index];
    scoreRows(game, 1);
  }
  game.end(Phase.Won);
  return arcadeGradeOf(game);
}

describe('master', () => {
  it('starts a box at column 3, in the lowest hidden row', () => {
    const game = master('T');
    expect(`${game.x},${game.y},${game.skyline}`).toBe('3,2,3');
  });

  it('falls by its table of 256ths of a row, up to each next entry', () => {
    // prettier-ignore
    const levels = [
      0, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200, 220, 230, 233, 236, 239, 243,
      247, 251, 300, 330, 360, 400, 420, 450, 500,
    ];
    // prettier-ignore
    const speeds = [
      4, 6, 8, 10, 12, 16, 32, 48, 64, 80, 96, 112, 128, 144, 4, 32, 64, 96, 128, 160, 192,
      224, 256, 512, 768, 1024, 1280, 1024, 768,
    ];
    for (let index = 0; index < speeds.length; index++) {
      const rowUs = 256_000_000 / 60 / speeds[index];
      expect(master('T', levels[index]).rowUs).toBe(rowUs);
      expect(master('T', levels[index + 1] - 1).rowUs).toBe(rowUs);
    }
  });

  it('keeps a piece on the ground from level 500', () => {
    const game = master('O', 500, ['....#.....']);
    expect(game.y).toBe(19);
    flick(game, Action.Right);
    expect(game.y).toBe(20);
  });

  it('has no hold, hard drop or half turn', () => {
    const game = master('TO');
    tap(game, [Action.Hold, Action.HardDrop, Action.TurnHalf]);
    expect(`${letterOf(game.piece)},${rotationOf(game.piece)},${game.y}`).toBe('T,0,2');
  });

  it('locks after 500 ms, which only a fall restarts', () => {
    const game = master('O', 500, ['...##.....']);
    runFor(game, 400);
    flick(game, Action.Left);
    expect(game.lockLeftMs).toBe(100);
    flick(game, Action.Right);
    flick(game, Action.Right);
    runFor(game, 499);
    expect(game.position.pieces).toBe(0);
    runFor(game, 1);
    expect(game.position.pieces).toBe(1);
  });

  it('falls a row a frame with Down, which locks a resting piece at once', () => {
    const game = master('O');
    dropAndLock(game);
    expect(game.elapsedMs).toBe(284);
    const resting = master('O', 500);
    flick(resting, Action.SoftDrop);
    expect(resting.position.pieces).toBe(1);
  });

  it('waits 500 ms for the next piece, and 683 more after a clear', () => {
    for (let clears = 0; clears < 2; clears++) {
      const game = master('O', 500, GAP.slice(0, 1 + clears));
      dropAndLock(game);
      awaitPiece(game);
      expect(game.elapsedMs).toBe(500 + 683 * clears);
    }
  });

  it('shifts after 267 ms and then every 17', () => {
    const game = master('O');
    setActions(game, Action.Right);
    runFor(game, 266);
    expect(game.x).toBe(4);
    runFor(game, 1 + 2 * 17);
    expect(game.x).toBe(7);
  });

  it('turns a new piece by a key that is held, before it falls', () => {
    for (let quarters = 1; quarters < 4; quarters += 2) {
      const game = master('OT', 500);
      dropAndLock(game);
      setActions(game, quarters == 1 ? Action.TurnRight : Action.TurnLeft);
      awaitPiece(game);
      expect(rotationOf(game.piece)).toBe(quarters);
    }
  });

  it('turns a new piece before the test for a block out, and only from the third revision', () => {
    for (let revision = Revision.EarlyMoves; revision <= Revision.OldRulesCorrected; revision++) {
      const game = setUp(blankGame('master', 0, 1, revision), 'OT', repeated('.....#....', 18));
      flick(game, Action.Right);
      dropAndLock(game);
      setActions(game, Action.TurnRight);
      awaitPiece(game);
      expect(game.isOver).toBe(revision == Revision.EarlyMoves);
    }
  });

  it('takes a turn and a shift that are pressed together before the fall', () => {
    const rows = ['.####..###', '.####..###', '.####.####', '.####.####'];
    const game = master('I', 500, rows);
    setActions(game, Action.Right | Action.TurnRight);
    expect(`${game.x},${game.y},${game.clearance}`).toBe('4,17,0');
  });

  it('does not shift with a turn before the direction is charged', () => {
    const game = master('I', 500);
    setActions(game, Action.Right);
    runFor(game, 200);
    putPiece(game, 0, 3, 17);
    flick(game, Action.TurnRight);
    expect(`${game.x},${game.clearance}`).toBe('3,0');
  });

  it('counts each frame of Down as a row, so a fall that ends in a lock gains none', () => {
    const falling = master('O');
    dropAndLock(falling);
    expect(falling.softRows).toBe(18);
    const resting = master('OO', 500);
    setActions(resting, Action.SoftDrop);
    expect(resting.softRows).toBe(1);
    runFor(resting, 500);
    expect(`${resting.position.pieces},${resting.softRows}`).toBe('2,1');
  });

  it('gains a level for each piece and each row, but passes 99 and 998 only by a row', () => {
    expect(levelAfterPiece(0, [])).toBe(1);
    expect(levelAfterPiece(0, GAP)).toBe(2);
    expect(levelAfterPiece(199, [])).toBe(199);
    expect(levelAfterPiece(199, GAP)).toBe(201);
    expect(levelAfterPiece(998, [])).toBe(998);
  });

  it('is won at level 999', () => {
    const game = master('OO', 998, GAP);
    dropAndLock(game);
    awaitPiece(game);
    expect(`${game.level},${game.phase}`).toBe(`999,${Phase.Won}`);
  });

  it('scores by the level, the rows soft-dropped, the rows and the combo', () => {
    const game = master('T', 100);
    game.softRows = 5;
    expect(scoreRows(game, 4)).toBe((26 + 5) * 4 * 7);
    expect(scoreRows(game, 2)).toBe((27 + 5) * 2 * 9);
    expect(scoreRows(game, 0)).toBe(0);
    expect(scoreRows(game, 1, Spin.None, true)).toBe((27 + 5) * 4);
  });

  it('gives each grade at its score', () => {
    const hundreds = [4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200];
    for (let grade = 0; grade < hundreds.length; grade++) {
      expect(arcadeGradeOfScore(100 * hundreds[grade] - 1)).toBe(grade);
      expect(arcadeGradeOfScore(100 * hundreds[grade])).toBe(grade + 1);
    }
  });

  it('gives M only to a game that meets all three marks', () => {
    const scores = [12_000, 40_000, 126_000];
    const seconds = [255, 450, 810];
    expect(gradeAfter(scores, seconds)).toBe(MASTER_GRADE);
    for (let mark = 0; mark < 3; mark++) {
      const fewer = scores.slice(0);
      const later = seconds.slice(0);
      fewer[mark]--;
      later[mark]++;
      expect(gradeAfter(fewer, seconds)).toBe(MASTER_GRADE - 1);
      expect(gradeAfter(scores, later)).toBe(MASTER_GRADE - 1);
    }
  });
});
