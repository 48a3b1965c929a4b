// The line across the play screen. Each activity says what goes on it, from these parts.
import { GAME_PRACTICE, KEY_LEFT, KEY_RESTART, KEY_RIGHT } from '../interface';
import { Game, Phase } from '../engine/game';
import { linesLeft } from '../engine/goals';
import { Goal } from '../engine/options';
import { Spin } from '../engine/position';
import { Match, shownMatch } from '../match/match';
import { Scheme, buttons } from '../memory/buttons';
import { Text } from '../memory/table';
import { characters, phrase, say, sayValue, unsay } from '../video/phrase';
import { ROW, touchBox } from '../video/screen';
import { CENTRED, WIDE, fitsWide, show } from '../video/writing';
import { NO_CONTROL, coach } from './coach';
import { sayControl } from './key-names';
import { layoutOf, scoreIsOnBar } from './layout';
import { Topic, news } from './news';
import { CONTROL_NAMES } from './pages';
import { levelColour } from './palette';
import { sayRounds } from './versus';

const LEAST_LABEL_LENGTH = 4;
const LOWER_CASE = 0x20;

export function sayEnding(match: Match): void {
  const game = match.player.game;
  if (match.hasRival) {
    return sayValue(text('GAME ENDED|YOU LOSE|YOU WIN'), match.isOver ? game.phase - 1 : 0);
  }
  const timeIsUp = game.phase == Phase.Won && game.isTimeUp;
  sayValue(text('GAME ENDED|GAME ENDED|GAME OVER|YOU WIN|TIME UP'), game.phase + i32(timeIsUp));
}

/** Says more if the bar has room for it, and for a margin. */
function sayIfItFits(words: Text, value: i32): bool {
  const length = phrase.length;
  sayValue(words, value);
  if (fitsWide(ROW - 2)) return true;
  unsay(length);
  return false;
}

function sayLock(): void {
  sayValue(text('|B2B '), news.isBackToBack);
  if (news.isPerfect) {
    say(text('ALL CLEAR'));
  } else {
    sayValue(text('|MINI T-SPIN|T-SPIN'), news.spin);
    if (news.spin != Spin.None && news.lines != 0) say(text(' '));
    sayValue(text('|SINGLE|DOUBLE|TRIPLE|QUAD'), news.lines);
  }
  if (!sayIfItFits(text('|| COMBO #'), news.combo)) sayIfItFits(text(' X#'), news.combo);
}

/** False if the news is not for the bar. */
function sayNews(): bool {
  switch (news.topic) {
    case Topic.Lock:
      sayLock();
      return true;
    case Topic.Level:
      sayValue(text('LEVEL #'), news.level);
      return true;
    case Topic.TapeIsFull:
      say(text('REPLAY TOO LONG TO KEEP'));
      return true;
    case Topic.NowPractice:
      say(text('UNDO MADE IT PRACTICE'));
      return true;
    case Topic.AskRestart:
      sayControl(KEY_RESTART);
      say(text(' AGAIN TO RESTART'));
      return true;
    default:
      return false;
  }
}

export function showAs(look: i32, game: Game): void {
  const place = layoutOf(game).bar;
  show(place, ROW, look | WIDE | CENTRED);
  touchBox(place, 1);
}

export function usualBarInk(game: Game): i32 {
  return ink('bar') + levelColour(game);
}

/** Shows what has been said. */
export function showBar(game: Game): void {
  showAs(usualBarInk(game), game);
}

// Each of the next two is false, and draws nothing, if it has nothing to say.

export function drawNews(game: Game): bool {
  if (!sayNews()) return false;
  showAs(ink('news'), game);
  return true;
}

export function drawDanger(game: Game): bool {
  if (!game.stackIsHigh) return false;
  say(text('DANGER'));
  showAs(ink('warning'), game);
  return true;
}

/** A control on a touch screen is labelled with what it does, or the start of that. */
function isNamedForItself(control: i32): bool {
  sayValue(CONTROL_NAMES, control);
  const start = phrase.length;
  sayControl(control);
  let isSame = phrase.length - start >= LEAST_LABEL_LENGTH;
  for (let index = start; index < phrase.length; index++) {
    if ((characters[index] | LOWER_CASE) != (characters[index - start] | LOWER_CASE))
      isSame = false;
  }
  unsay();
  return isSame;
}

/** Names the key or button for a KEY_ number. With `bothWays`, left stands for right too. */
export function drawPrompt(game: Game, control: i32, bothWays: bool): void {
  const isMove = bothWays && control == KEY_LEFT;
  if (isMove) say(text('MOVE: '));
  else if (isNamedForItself(control)) say(text('PRESS '));
  else {
    sayValue(CONTROL_NAMES, control);
    say(text(': '));
  }
  if (!sayControl(control))
    sayValue(text('SEE SETTINGS|NO BUTTON'), i32(buttons.scheme == Scheme.Four));
  if (isMove) {
    say(text(' '));
    sayControl(KEY_RIGHT);
  }
  showAs(ink('chosen'), game);
}

/** A game that a bot plays is nobody's practice. */
export function isPractice(match: Match): bool {
  return (match.flags & GAME_PRACTICE) != 0 && !match.player.hasBot;
}

/** Where the side has room for one figure, two more are here. */
function sayModeWithFigures(game: Game): void {
  const hasGoal = linesLeft(game) >= 0 && game.options.goal == Goal.None;
  const lines = hasGoal ? text('  # TO GO') : text('  LINES #');
  const count = hasGoal ? linesLeft(game) : game.position.lines;
  if (scoreIsOnBar(game)) {
    if (isPractice(shownMatch)) say(text('PRACTICE  '));
    sayValue(text('SCORE #'), game.position.score);
    sayIfItFits(lines, count);
    return;
  }
  if (isPractice(shownMatch)) {
    say(text('PRACTICE'));
    return sayValue(lines, count);
  }
  if (game.mode.showsLevel) sayValue(text('LEVEL #'), game.level);
  const beforeName = phrase.length;
  if (beforeName != 0) say(text('  '));
  say(game.mode.name);
  if (sayIfItFits(lines, count)) return;
  unsay(beforeName);
  sayValue(lines, count);
}

function sayMode(game: Game): void {
  if (layoutOf(game).figures.count == 1) return sayModeWithFigures(game);
  if (shownMatch.hasRival && !isPractice(shownMatch)) return sayRounds(shownMatch);
  say(game.mode.name);
  if (isPractice(shownMatch)) say(text(' - PRACTICE'));
}

/** The title, or the mode's name for an empty one, unless there is something better to say. */
export function drawTitledBar(game: Game, title: Text): void {
  if (drawNews(game) || drawDanger(game)) return;
  if (coach.control != NO_CONTROL) return drawPrompt(game, coach.control, true);
  if (load<u8>(title) != 0) say(title);
  else sayMode(game);
  showBar(game);
}

export function drawUsualBar(game: Game): void {
  if (!game.isOver) return drawTitledBar(game, text(''));
  if (drawNews(game)) return;
  if (shownMatch.isOver) sayEnding(shownMatch);
  else if (game.phase == shownMatch.rival.game.phase) say(text('ROUND TIED'));
  else sayValue(text('ROUND LOST|ROUND WON'), i32(game.phase == Phase.Won));
  showAs(game.phase == Phase.Won ? ink('news') : ink('warning'), game);
}
