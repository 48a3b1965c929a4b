import { judgesFinesse } from '../engine/finesse';
import { Game } from '../engine/game';
import { Levels, Scoring } from '../engine/mode';
import { shownMatch } from '../match/match';
import { List } from '../memory/table';
import { UNPLACED, hasResult } from '../save/best';
import { Setting, settings } from '../save/settings';
import { NO_FIGURE, activity } from '../session/activity';
import { goHome, start } from '../session/flow';
import { watchLast } from '../session/replays';
import { request } from '../session/request';
import { sayEnding } from '../ui/bar';
import { Figure, labelOf, sayFigure, saySign, valueOf } from '../ui/figures';
import { drawMatchResults } from '../ui/match-figures';
import { menu } from '../ui/menu';
import { FOOT_PLACE, SCREEN_MIDDLE, drawItems, drawNotice, showHeading } from '../ui/menu-page';
import { Does, Needs } from '../ui/pages';
import { phrase, say, sayDecimal, sayNumber, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, show, showBig } from '../video/writing';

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
  if (activity.bestBefore == NO_FIGURE) return;
  const isTime = game.mode.ranksByTime != 0;
  const gap = (isTime ? game.elapsedMs : game.position.score) - activity.bestBefore;
  saySign(gap);
  if (isTime) sayDecimal(abs(gap), 1, 3);
  else sayNumber(abs(gap));
  say(text(' ON YOUR BEST'));
  show(8 * ROW, ROW, ((isTime ? gap < 0 : gap > 0) ? ink('good') : ink('label')) | CENTRED | WIDE);
}

function drawGameResults(game: Game): void {
  const isBest = activity.rank == 0;
  say(game.mode.name);
  if (activity.rank != UNPLACED) sayValue(text('|| - NUMBER #'), activity.rank + 1);
  show(4 * ROW, ROW, ink('label') | CENTRED | WIDE);
  sayOutcome(game);
  showBig(5 * ROW, ROW, (isBest ? ink('good') : ink('accent')) | CENTRED);
  drawGap(game);

  drawColumn(LEFT_COLUMN, game, FIRST_ROW * ROW + 1, LEFT_WIDTH);
  drawColumn(RIGHT_COLUMN, game, (FIRST_ROW + 1) * ROW - 1 - RIGHT_WIDTH, RIGHT_WIDTH);
}

@unmanaged
class ResultsScene {
  offers(): Needs {
    return shownMatch.leadsToNextGrade ? Needs.NextRival : Needs.NoNextRival;
  }

  choose(): void {
    const item = menu.item;
    if (item.does == Does.WatchLast) return watchLast();
    if (item.does == Does.SamePieces) {
      request.useSeed(shownMatch.player.game.options.seed);
    } else if (item.does == Does.NextRival) {
      settings[Setting.Grade] = shownMatch.opponent + 1;
      request.moveOnTo(settings[Setting.Grade]);
    } else {
      request.moveOn();
    }
    start(true);
  }

  back(): void {
    goHome();
  }

  draw(): void {
    const game = shownMatch.player.game;
    if (activity.rank == 0) say(text('NEW BEST!'));
    else sayEnding(shownMatch);
    showHeading();
    if (shownMatch.hasRival) drawMatchResults(shownMatch);
    else drawGameResults(game);
    drawItems(SCREEN_MIDDLE);
    say(text('SEED '));
    sayNumber(game.options.seed);
    show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
    drawNotice(FOOT_PLACE);
  }
}

export const resultsScene = changetype<ResultsScene>(0);
