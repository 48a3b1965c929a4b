// The arcade's grades: 9 to 1, S1 to S9, then M.
import { List, Rows } from '../memory/table';
import { Game, Phase } from './game';

/** The points for each grade after the first, in hundreds. */
// prettier-ignore
const GRADE_POINTS = pack<List<u16>>([
  4, 8, 14, 20, 35, 55, 80, 120,
  160, 220, 300, 400, 520, 660, 820, 1000, 1200,
]);
export const FIRST_S_GRADE = 9;
export const MASTER_GRADE = countOf(GRADE_POINTS) + 1;

/** What M asks for on reaching a level. */
@unmanaged
class Mark {
  level: i32;
  score: i32;
  seconds: i32;
}

const MARKS = pack<Rows<Mark>>([
  { level: 300, score: 12_000, seconds: 4 * 60 + 15 },
  { level: 500, score: 40_000, seconds: 7 * 60 + 30 },
  { level: 999, score: 126_000, seconds: 13 * 60 + 30 },
]);

/** Judges the marks that a clear has just passed. */
export function noteMarks(game: Game, levelBefore: i32): void {
  for (let index = 0; index < MARKS.count; index++) {
    const mark = MARKS[index];
    if (levelBefore >= mark.level || game.level < mark.level) continue;
    if (game.position.score < mark.score || game.elapsedMs > 1000 * mark.seconds)
      game.position.missedMark = true;
  }
}

/** From 0, which is shown as 9. */
export function arcadeGradeOfScore(score: i32): i32 {
  let grade = 0;
  while (grade < GRADE_POINTS.count && score >= 100 * <i32>GRADE_POINTS[grade]) grade++;
  return grade;
}

/** A game that began beyond the first mark has not met it. */
export function arcadeGradeOf(game: Game): i32 {
  const metMarks = !game.position.missedMark && game.options.startLevel < MARKS[0].level;
  return metMarks && game.phase == Phase.Won
    ? MASTER_GRADE
    : arcadeGradeOfScore(game.position.score);
}
