// The line across the play screen: the mode's name, unless there is something better to say.
import { KEY_CHOOSE, KEY_LEFT, KEY_RESTART, KEY_RIGHT } from '../interface';
import { Game, Phase } from '../engine/game';
import { Goal } from '../engine/options';
import { Activity, lesson } from '../state/lesson';
import { Match, shownMatch } from '../state/match';
import { NO_LESSON, Topic, news } from '../state/news';
import { CONTROL_NAMES } from '../state/pages';
import { Purpose, session } from '../state/session';
import { Motion, stage } from '../state/stage';
import { phrase, say, sayValue } from '../video/phrase';
import { ROW, touchBox } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { sayControl, sayPress } from './controls';
import { sayDrillBar } from './drill';
import { Layout } from './layout';
import { levelColour } from './palette';
import { TIMELINE_COLUMN, drawTimeline, sayReplayBar } from './replay-bar';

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

function sayLesson(): void {
  const isEitherWay = news.lesson == KEY_LEFT && !lesson.isShown;
  if (isEitherWay) say(text('MOVE'));
  else sayValue(CONTROL_NAMES, news.lesson);
  say(text(': '));
  if (!sayControl(news.lesson, true)) say(text('SEE SETTINGS'));
  if (!isEitherWay) return;
  say(text(' '));
  sayControl(KEY_RIGHT, true);
}

/** Where the side has room for the score alone, the level and the lines are here. */
function sayUsual(game: Game, layout: Layout): void {
  if (lesson.activity == Activity.Drill) return sayDrillBar();
  if (lesson.isShown) return say(text('SOLUTION'));
  if (lesson.activity == Activity.Lesson && load<u8>(lesson.title) != 0) return say(lesson.title);
  const holdsFigures = layout.figures.count == 1;
  if (holdsFigures && game.mode.showsLevel) sayValue(text('LEVEL #  '), game.level);
  if (shownMatch.hasRival) sayValue(text('ROUND #'), shownMatch.round + 1);
  else say(game.mode.name);
  if (holdsFigures) sayValue(text('  LINES #'), game.position.lines);
}

/** Says what the bar is to show, and returns its look. */
function sayBar(game: Game, layout: Layout): i32 {
  const usual = (ink('bar') + levelColour(game)) | WIDE;
  if (session.purpose == Purpose.Attract) {
    say(text('DEMO - '));
    sayPress(KEY_CHOOSE, text(''));
    return usual;
  }
  if (!lesson.isShown && sayNews()) return ink('news') | WIDE;
  if (stage.motion == Motion.Tape) {
    sayReplayBar(game);
    return usual;
  }
  if (game.isOver && !lesson.isPuzzling(game)) {
    if (shownMatch.isOver) sayEnding(shownMatch);
    else if (game.phase == shownMatch.rival.game.phase) say(text('ROUND TIED'));
    else sayValue(text('ROUND LOST|ROUND WON'), i32(game.phase == Phase.Won));
    return (game.phase == Phase.Won ? ink('news') : ink('warning')) | WIDE;
  }
  if (game.stackIsHigh) {
    say(text('DANGER'));
    return ink('warning') | WIDE;
  } else if (news.lesson != NO_LESSON) {
    sayLesson();
    return ink('chosen') | WIDE;
  } else {
    sayUsual(game, layout);
  }
  return usual;
}

export function drawBar(game: Game, layout: Layout): void {
  const look = sayBar(game, layout) | CENTRED;
  const hasTimeline = stage.motion == Motion.Tape && phrase.length <= TIMELINE_COLUMN;
  show(layout.bar, hasTimeline ? TIMELINE_COLUMN : ROW, look);
  if (hasTimeline) drawTimeline(layout.bar + TIMELINE_COLUMN);
  touchBox(layout.bar, 1);
}
