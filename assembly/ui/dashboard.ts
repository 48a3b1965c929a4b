// The figures beside the field: those that matter in the mode, most important first.
import { Game } from '../engine/game';
import { linesLeft } from '../engine/goals';
import { Levels, Rule, Scoring } from '../engine/mode';
import { Goal } from '../engine/options';
import { List, Table } from '../memory/table';
import { sayValue } from '../video/phrase';
import { ROW, touchBox } from '../video/screen';
import { CENTRED, WIDE, print, show } from '../video/writing';
import { Figure, labelOf, sayFigure, valueOf } from './figures';
import { Layout } from './layout';

const MOST_FIGURES = 5;
const UNDRAWN = i32.MAX_VALUE;
const LABEL = ink('label') | WIDE | CENTRED;

// Lines stands for the lines left where there is a goal.
const LEVELLED = pack<List<u8>>([
  Figure.Score,
  Figure.Level,
  Figure.Lines,
  Figure.Clock,
  Figure.Pace,
]);
const STEADY = pack<List<u8>>([Figure.Score, Figure.Lines, Figure.Clock, Figure.Pace]);
const RACE = pack<List<u8>>([Figure.Clock, Figure.Lines, Figure.Pace, Figure.Gap]);
const DIG = pack<List<u8>>([Figure.Clock, Figure.Lines, Figure.Pace, Figure.Pieces]);
const TIME_LIMIT = pack<List<u8>>([Figure.Clock, Figure.Score, Figure.Best, Figure.Pace]);
const OWN_TIME_LIMIT = pack<List<u8>>([Figure.Clock, Figure.Score, Figure.Lines, Figure.Pace]);
const ARCADE = pack<List<u8>>([
  Figure.Grade,
  Figure.Level,
  Figure.Score,
  Figure.Clock,
  Figure.Pace,
]);
const RISING = pack<List<u8>>([Figure.Rows, Figure.Best, Figure.Clock, Figure.Pace]);
const COMBO = pack<List<u8>>([Figure.Combo, Figure.Best, Figure.Pace]);
const ATTACKING = pack<List<u8>>([Figure.AttackRate, Figure.Clock]);
/** goal.ts draws the goal there. */
const PUZZLE = pack<List<u8>>([]);

function figuresOf(game: Game): List<u8> {
  const mode = game.mode;
  if (game.options.goal != Goal.None) return PUZZLE;
  if (mode.has(Rule.Attacks)) return ATTACKING;
  const isRanked = !mode.has(Rule.Custom);
  if (mode.ranksByTime) return mode.goalLines != 0 && isRanked ? RACE : DIG;
  if (mode.goalMs != 0) return isRanked ? TIME_LIMIT : OWN_TIME_LIMIT;
  if (mode.levels == Levels.Arcade) return ARCADE;
  if (mode.scoring == Scoring.RowsRisen) return RISING;
  if (mode.scoring == Scoring.Combo) return COMBO;
  return mode.showsLevel ? LEVELLED : STEADY;
}

/** The side has room for six wide characters. The results give the score whole. */
function isShownInThousands(score: i32): bool {
  return score >= 1_000_000 && score < 100_000_000;
}

/** For each place of the layout, its figure and the value that was last drawn. */
const figures = changetype<Table<Figure>>(memory.data(MOST_FIGURES * sizeof<i32>(), 4));
const drawn = changetype<Table<i32>>(memory.data(MOST_FIGURES * sizeof<i32>(), 4));

@unmanaged
class Dashboard {
  private layout: Layout;
  private count: i32;

  /** Call on a cleared screen. Draws the labels. */
  open(game: Game, layout: Layout): void {
    const wanted = figuresOf(game);
    this.layout = layout;
    this.count = min(wanted.count, layout.figures.count);
    for (let index = 0; index < this.count; index++) {
      let figure = <i32>wanted[index];
      if (figure == Figure.Lines && linesLeft(game) >= 0) figure = Figure.LinesLeft;
      figures[index] = figure;
      drawn[index] = UNDRAWN;
      print(labelOf(figure), layout.figures[index], layout.sideWidth, LABEL);
    }
  }

  drawChanges(game: Game): void {
    for (let index = 0; index < this.count; index++) {
      const value = valueOf(figures[index], game);
      if (value == drawn[index]) continue;
      drawn[index] = value;
      const place = this.layout.figures[index] + ROW;
      let paint = 0;
      if (figures[index] == Figure.Score && isShownInThousands(value))
        sayValue(text('#K'), value / 1000);
      else paint = sayFigure(figures[index], value, game);
      show(place, this.layout.sideWidth, paint | WIDE | CENTRED);
      touchBox(place, 1);
    }
  }
}

export const dashboard = changetype<Dashboard>(memory.data(offsetof<Dashboard>(), 4));
