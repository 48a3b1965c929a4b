import { judgesFinesse } from '../engine/finesse';
import { Game } from '../engine/game';
import { Levels, Scoring } from '../engine/mode';
import { List } from '../memory/table';
import { UNPLACED, hasResult } from '../state/best';
import { Match } from '../state/match';
import { NO_FIGURE, session } from '../state/session';
import { phrase, say, sayDecimal, sayNumber, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, show, showBig } from '../video/writing';
import { sayEnding } from './bar';
import { Figure, labelOf, sayFigure, saySign, valueOf } from './figures';
import { drawMatchResults } from './match-results';
import { FOOT_PLACE, SCREEN_MIDDLE, drawItems, drawNotice, showHeading } from './menu';

const FIRST_ROW = 10;
const LEFT_WIDTH = 27;
const RIGHT_WIDTH = 17;

// prettier-ignore
const LEFT_COLUMN = pack<List<u8>>([
  Figure.Score, Figure.Time, Figure.Level, Figure.Pieces, Figure.Rate, Figure.KeysForPiece,
  Figure.Faults, Figure.LongestCombo,
]);
// prettier-ignore
const RIGHT_COLUMN = pack<List<u8>>([
  Figure.Lines, Figure.Singles, Figure.Doubles, Figure.Triples, Figure.Fours, Figure.Spins,
  Figure.EmptyFields,
]);

function matters(figure: Figure, game: Game): bool {
  if (figure == Figure.Score) return !game.mode.ranksByTime;
  if (figure == Figure.Level) return game.mode.showsLevel;
  return figure != Figure.Faults || judgesFinesse(game);
}

function drawColumn(figures: List<u8>, game: Game, place: i32, width: i32): void {
  for (let index = 0; index < figures.count; index++) {
    const figure = <i32>figures[index];
    if (!matters(figure, game)) continue;
    say(labelOf(figure));
    const labelWidth = phrase.length + 1;
    show(place, labelWidth, 0);
    sayFigure(figure, valueOf(figure, game), game);
    // A figure too long for its room takes the label's too, and is never cut.
    const room = max(width - labelWidth, phrase.length);
    show(place + width - room, room, ink('accent') | RIGHT_ALIGNED | WIDE);
    place += ROW;
  }
}

/** A race that was not finished has no time to speak of. */
function sayOutcome(game: Game): void {
  const mode = game.mode;
  if (mode.ranksByTime && !hasResult(game))
    return sayValue(text('# LINES|# LINE|# LINES'), game.position.lines);
  if (mode.levels == Levels.Arcade) say(text('GRADE '));
  const figure = mode.ranksByTime
    ? Figure.Time
    : mode.levels == Levels.Arcade
      ? Figure.Grade
      : Figure.Score;
  sayFigure(figure, valueOf(figure, game), game);
  if (mode.scoring == Scoring.RowsRisen) say(text(' ROWS'));
}

function drawGap(game: Game): void {
  if (session.bestBefore == NO_FIGURE) return;
  const isTime = game.mode.ranksByTime != 0;
  const gap = (isTime ? game.elapsedMs : game.position.score) - session.bestBefore;
  saySign(gap);
  if (isTime) sayDecimal(abs(gap), 1, 3);
  else sayNumber(abs(gap));
  say(text(' ON YOUR BEST'));
  show(8 * ROW, ROW, ((isTime ? gap < 0 : gap > 0) ? ink('good') : ink('label')) | CENTRED | WIDE);
}

function drawGameResults(game: Game): void {
  const isBest = session.rank == 0;
  say(game.mode.name);
  if (session.rank != UNPLACED) sayValue(text('|| - NUMBER #'), session.rank + 1);
  show(4 * ROW, ROW, ink('label') | CENTRED | WIDE);
  sayOutcome(game);
  showBig(5 * ROW, ROW, (isBest ? ink('good') : ink('accent')) | CENTRED);
  drawGap(game);

  drawColumn(LEFT_COLUMN, game, FIRST_ROW * ROW + 1, LEFT_WIDTH);
  drawColumn(RIGHT_COLUMN, game, (FIRST_ROW + 1) * ROW - 1 - RIGHT_WIDTH, RIGHT_WIDTH);
}

export function drawResults(match: Match): void {
  const game = match.player.game;
  if (session.rank == 0) say(text('NEW BEST!'));
  else sayEnding(match);
  showHeading();
  if (match.hasRival) drawMatchResults(match);
  else drawGameResults(game);
  drawItems(SCREEN_MIDDLE);
  say(text('SEED '));
  sayNumber(game.options.seed);
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
  drawNotice(FOOT_PLACE);
}
