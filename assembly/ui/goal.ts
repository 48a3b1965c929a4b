// A game's goal, beside its well.
import { Game } from '../engine/game';
import { linesLeft } from '../engine/goals';
import { Goal } from '../engine/options';
import { say, sayNumber, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, print, show, showBig } from '../video/writing';
import { Layout } from './layout';

export function sayGoal(goal: Goal, count: i32): void {
  if (goal == Goal.Lines) sayValue(text('|1 LINE|# LINES'), count);
  else if (goal == Goal.Spin)
    sayValue(text('T-SPIN|T-SPIN SINGLE|T-SPIN DOUBLE|T-SPIN TRIPLE'), count);
  else if (goal == Goal.Combo) sayValue(text('COMBO OF #'), count);
  else say(text('ALL CLEAR'));
}

export function drawGoal(game: Game, layout: Layout): void {
  if (game.options.goal == Goal.None || game.isOver) return;
  const width = layout.sideWidth;
  const count = game.options.goal == Goal.Lines ? linesLeft(game) : game.options.goalCount;
  // A wide field leaves room for two rows only.
  if (layout.figures.count == 1) {
    sayGoal(game.options.goal, count);
    return show(layout.figures[0], width, ink('accent') | CENTRED);
  }
  const place = layout.figures[0] + ROW;
  print(text('GOAL'), place, width, ink('label') | WIDE | CENTRED);
  if (game.options.goal == Goal.Empty) say(text('ALL'));
  else if (game.options.goal == Goal.Spin) say(text('T'));
  else sayNumber(count);
  showBig(place + ROW, width, ink('accent') | CENTRED);
  sayValue(
    text('LINE|LINES|SPIN|COMBO|CLEAR'),
    game.options.goal - i32(game.options.goal == Goal.Lines && count == 1),
  );
  show(place + (BIG_ROWS + 2) * ROW, width, ink('accent') | WIDE | CENTRED);
  if (game.options.goal != Goal.Spin) return;
  sayValue(text('|SINGLE|DOUBLE|TRIPLE'), count);
  show(place + (BIG_ROWS + 3) * ROW, width, ink('accent') | WIDE | CENTRED);
}
