// The numbers that describe a game, for the play screen and the results.
import { FIRST_S_GRADE, MASTER_GRADE, arcadeGradeOf } from '../engine/arcade-grade';
import { Game, LINES_IN_SPLIT, POSITION_AT, SPLIT_COUNT } from '../engine/game';
import { linesLeft } from '../engine/goals';
import { Scoring } from '../engine/mode';
import { Mode } from '../engine/modes';
import { Goal } from '../engine/options';
import { Position } from '../engine/position';
import { Rows, Text } from '../memory/table';
import { bestOf } from '../save/best';
import { say, sayDecimal, sayNumber, sayTime, sayValue } from '../video/phrase';

export const enum Figure {
  Score,
  Level,
  Lines,
  LinesLeft,
  Clock,
  Time,
  Pace,
  Rate,
  Gap,
  Grade,
  Rows,
  Combo,
  Best,
  AttackRate,
  Pieces,
  KeysForPiece,
  Faults,
  LongestCombo,
  Singles,
  Doubles,
  Triples,
  Fours,
  Spins,
  EmptyFields,
  Seed,
}

const enum Form {
  Whole,
  /** The value is in thousandths. */
  Tenths,
  Hundredths,
  Clock,
  Time,
  Gap,
  Grade,
}

const WORKED_OUT = -1;
const NO_VALUE = i32.MIN_VALUE;

@unmanaged
class Facts {
  @inOrder figure: Figure;
  label: Text;
  /** Where in a Game its value is. */
  at: i32 = WORKED_OUT;
  form: Form = Form.Whole;
}

// prettier-ignore
const FIGURES = pack<Rows<Facts>>([
  { figure: Figure.Score, label: 'Score', at: <i32>(POSITION_AT + offsetof<Position>('score')) },
  { figure: Figure.Level, label: 'Level', at: <i32>offsetof<Game>('level') },
  { figure: Figure.Lines, label: 'Lines', at: <i32>(POSITION_AT + offsetof<Position>('lines')) },
  { figure: Figure.LinesLeft, label: 'TO GO' },
  { figure: Figure.Clock, label: 'TIME', form: Form.Clock },
  { figure: Figure.Time, label: 'Time', at: <i32>offsetof<Game>('elapsedMs'), form: Form.Time },
  { figure: Figure.Pace, label: 'PACE', form: Form.Tenths },
  { figure: Figure.Rate, label: 'Pieces a second', form: Form.Hundredths },
  { figure: Figure.Gap, label: 'GAP', form: Form.Gap },
  { figure: Figure.Grade, label: 'Grade', form: Form.Grade },
  { figure: Figure.Rows, label: 'ROWS', at: <i32>(POSITION_AT + offsetof<Position>('score')) },
  { figure: Figure.Combo, label: 'COMBO', at: <i32>(POSITION_AT + offsetof<Position>('score')) },
  { figure: Figure.Best, label: 'BEST' },
  { figure: Figure.AttackRate, label: 'APM', form: Form.Tenths },
  { figure: Figure.Pieces, label: 'Pieces', at: <i32>(POSITION_AT + offsetof<Position>('pieces')) },
  { figure: Figure.KeysForPiece, label: 'Keys a piece', form: Form.Hundredths },
  { figure: Figure.Faults, label: 'Finesse faults', at: <i32>(POSITION_AT + offsetof<Position>('finesseFaults')) },
  { figure: Figure.LongestCombo, label: 'Longest combo', at: <i32>(POSITION_AT + offsetof<Position>('longestCombo')) },
  { figure: Figure.Singles, label: 'Singles', at: <i32>(POSITION_AT + offsetof<Position>('singles')) },
  { figure: Figure.Doubles, label: 'Doubles', at: <i32>(POSITION_AT + offsetof<Position>('doubles')) },
  { figure: Figure.Triples, label: 'Triples', at: <i32>(POSITION_AT + offsetof<Position>('triples')) },
  { figure: Figure.Fours, label: 'Quads', at: <i32>(POSITION_AT + offsetof<Position>('fours')) },
  { figure: Figure.Spins, label: 'T-spins', at: <i32>(POSITION_AT + offsetof<Position>('spins')) },
  { figure: Figure.EmptyFields, label: 'All clears', at: <i32>(POSITION_AT + offsetof<Position>('emptyFields')) },
  { figure: Figure.Seed, label: 'Seed' },
]);

/** What a mode's score counts. */
export function scoreFigureOf(mode: Mode): Figure {
  if (mode.scoring == Scoring.RowsRisen) return Figure.Rows;
  return mode.scoring == Scoring.Combo ? Figure.Combo : Figure.Score;
}

export function labelOf(figure: Figure): Text {
  return FIGURES[figure].label;
}

/** count * scale / per, for a scale up to a million. Large counts are halved to stay in 32 bits. */
export function ratio(count: u32, scale: u32, per: u32): u32 {
  for (; count > 4000; count >>= 1) per >>= 1;
  return (count * scale) / max<u32>(per, 1);
}

/** A race shows tenths. */
export function clockTickMs(game: Game): i32 {
  return game.mode.ranksByTime ? 100 : 1000;
}

/** How far behind the best game this one was at its last ten lines. */
function gapToBest(game: Game): i32 {
  const split = min(game.position.lines / LINES_IN_SPLIT, SPLIT_COUNT) - 1;
  if (split < 0 || game.isOver || game.options.goal != Goal.None) return NO_VALUE;
  const best = bestOf(game.mode).splits[split];
  return best != 0 && game.splits[split] != 0 ? game.splits[split] - best : NO_VALUE;
}

export function valueOf(figure: Figure, game: Game): i32 {
  const at = FIGURES[figure].at;
  if (at != WORKED_OUT) return load<i32>(changetype<usize>(game) + at);
  switch (figure) {
    case Figure.LinesLeft:
      return linesLeft(game);
    case Figure.Clock: {
      const shownMs = game.elapsedMs - (game.elapsedMs % clockTickMs(game));
      return game.mode.goalMs != 0 ? game.mode.goalMs - shownMs : shownMs;
    }
    case Figure.Pace:
      // As of the last lock, and a little in arrears, so that it is steady and starts sensibly.
      return 100 * ratio(game.position.pieces, 10_000, max(game.position.lockAtMs, 1000));
    case Figure.AttackRate:
      // As of the last lock, and over ten seconds at least, for the same reasons.
      return 100 * ratio(game.position.attack, 600_000, max(game.position.lockAtMs, 10_000));
    case Figure.Rate:
      return ratio(game.position.pieces, 1_000_000, game.elapsedMs);
    case Figure.KeysForPiece:
      return game.position.pieces != 0 ? ratio(game.position.keys, 1000, game.position.pieces) : 0;
    case Figure.Seed:
      return game.options.seed;
    case Figure.Gap:
      return gapToBest(game);
    case Figure.Grade:
      return arcadeGradeOf(game);
    default:
      return bestOf(game.mode).standings[0].score;
  }
}

export function sayGrade(grade: i32): void {
  if (grade == MASTER_GRADE) say(text('M'));
  else if (grade >= FIRST_S_GRADE) sayValue(text('S#'), grade - FIRST_S_GRADE + 1);
  else sayNumber(FIRST_S_GRADE - grade);
}

export function saySign(value: i32): void {
  sayValue(text('+|-'), i32(value < 0));
}

/** Says a value, and returns the ink that suits it. */
export function sayFigure(figure: Figure, value: i32, game: Game): i32 {
  const form = FIGURES[figure].form;
  if (value == NO_VALUE && form == Form.Gap) {
    say(text('-'));
  } else if (form == Form.Gap) {
    saySign(value);
    sayDecimal(abs(value), 1, 1);
    return value > 0 ? ink('danger') : ink('good');
  } else if (form == Form.Grade) sayGrade(value);
  else if (form == Form.Time) sayTime(value, 3);
  else if (form == Form.Clock) sayTime(value, game.mode.ranksByTime);
  else if (form == Form.Whole) sayNumber(value);
  else sayDecimal(value, 1, form == Form.Tenths ? 1 : 2);
  return 0;
}
