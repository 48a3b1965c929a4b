// The line across the play screen. Each activity says what goes on it, from these parts.
import { KEY_LEFT, KEY_RESTART, KEY_RIGHT } from '../interface';
import { Game, Phase } from '../engine/game';
import { Goal } from '../engine/options';
import { Match, shownMatch } from '../match/match';
import { Text } from '../memory/table';
import { say, sayValue } from '../video/phrase';
import { ROW, touchBox } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { NO_CONTROL, coach } from './coach';
import { sayControl } from './key-names';
import { layoutOf } from './layout';
import { Topic, news } from './news';
import { CONTROL_NAMES } from './pages';
import { levelColour } from './palette';
import { sayRounds } from './versus';

export function sayEnding(match: Match): void {
  const game = match.player.game;
  if (match.hasRival) {
    return sayValue(text('GAME ENDED|YOU LOSE|YOU WIN'), match.isOver ? game.phase - 1 : 0);
  }
  const timeIsUp =
    game.phase == Phase.Won && game.mode.goalMs != 0 && game.options.goal == Goal.None;
  sayValue(text('GAME ENDED|GAME ENDED|GAME OVER|YOU WIN|TIME UP'), game.phase + i32(timeIsUp));
}

function sayLock(): void {
  say(text(' '));
  sayValue(text('|B2B '), news.isBackToBack);
  if (news.isPerfect) {
    say(text('ALL CLEAR '));
  } else {
    sayValue(text('|MINI T-SPIN |T-SPIN '), news.spin);
    sayValue(text('|SINGLE |DOUBLE |TRIPLE |QUAD '), news.lines);
  }
  sayValue(text('||COMBO # '), news.combo);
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
      say(text('Too long to keep as a replay. Play on!'));
      return true;
    case Topic.AskRestart:
      sayControl(KEY_RESTART, true);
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

/** Names the key or button for a KEY_ number. With `bothWays`, left stands for right too. */
export function drawPrompt(game: Game, control: i32, bothWays: bool): void {
  const isMove = bothWays && control == KEY_LEFT;
  if (isMove) say(text('MOVE'));
  else sayValue(CONTROL_NAMES, control);
  say(text(': '));
  if (!sayControl(control, true)) say(text('SEE SETTINGS'));
  if (isMove) {
    say(text(' '));
    sayControl(KEY_RIGHT, true);
  }
  showAs(ink('chosen'), game);
}

/** Where the side has room for the score alone, the level and the lines are here. */
function sayMode(game: Game): void {
  const holdsFigures = layoutOf(game).figures.count == 1;
  if (holdsFigures && game.mode.showsLevel) sayValue(text('LEVEL #  '), game.level);
  if (shownMatch.hasRival) sayRounds(shownMatch);
  else say(game.mode.name);
  if (holdsFigures) sayValue(text('  LINES #'), game.position.lines);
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
