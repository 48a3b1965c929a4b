// Turns what the engine has done into sounds and news.
import { Effect } from '../audio/effects';
import { Event } from '../engine/events';
import { Game, Phase } from '../engine/game';
import { Spin } from '../engine/position';
import { MOST_LINES } from '../engine/scoring';
import { host } from '../memory/host';
import { Alarm, alarms } from './alarms';
import { Part, Topic, news } from './news';
import { sound } from './sound';
import { stage } from './stage';

/** A banner is drawn in an update of its own, so that it does not hold up the drop that earned it. */
const BANNER_DELAY_MS = 20;
const NEWS_MS = 1500;
const GO_MS = 500;
const LONG_NEWS_MS = 4000;
const LEAST_BANNER_COMBO = 3;
/** More than three flashes a second can bring on a seizure. */
const LEAST_FLASH_GAP_MS = 334;

@unmanaged
class Pending {
  banner: i32;
  lastFlashMs: u32;
}
const pending = changetype<Pending>(memory.data(offsetof<Pending>(), 4));

export function announce(topic: Topic, withBanner: bool): void {
  news.changes |= news.hasBanner ? Part.Bar | Part.Banner : Part.Bar;
  news.topic = topic;
  news.hasBanner = 0;
  pending.banner = i32(withBanner);
  const isWarning = topic == Topic.TapeIsFull || topic == Topic.NowPractice;
  const ms = withBanner ? BANNER_DELAY_MS : isWarning ? LONG_NEWS_MS : NEWS_MS;
  alarms.set(Alarm.News, topic == Topic.None ? 0 : ms);
}

export function ringNews(): void {
  if (!pending.banner) return announce(Topic.None, false);
  pending.banner = 0;
  news.hasBanner = 1;
  news.changes |= Part.Banner;
  alarms.set(Alarm.News, (news.topic == Topic.Go ? GO_MS : NEWS_MS) - BANNER_DELAY_MS);
}

function effectOfLock(game: Game, levelledUp: bool): Effect {
  if (game.position.lockLines != 0 && game.events.lockWasPerfect) return Effect.EmptyField;
  if (game.position.lockSpin != Spin.None) return Effect.Spin;
  if (game.position.lockLines == MOST_LINES) return Effect.Four;
  if (levelledUp) return Effect.LevelUp;
  if (game.position.combo > 1) return Effect.Combo;
  return game.position.lockLines != 0 ? Effect.Clear : Effect.Land;
}

/** Only a feat lights its rows up. */
function chooseLight(game: Game): void {
  const isFeat = game.position.lockLines == MOST_LINES || game.position.lockSpin != Spin.None;
  const isRested = host.uptimeMs - pending.lastFlashMs >= <u32>LEAST_FLASH_GAP_MS;
  news.lightsRows = i32(isFeat && (isRested || pending.lastFlashMs == 0));
  if (news.lightsRows) pending.lastFlashMs = host.uptimeMs;
}

function reportLock(game: Game, events: Event): void {
  if (game.position.lockLines != 0) chooseLight(game);
  const effect = effectOfLock(game, (events & Event.LevelledUp) != 0 && game.mode.showsLevel);
  sound(effect == Effect.Land && events & Event.Rose ? Effect.Rise : effect);
  if (effect == Effect.Land || news.topic >= Topic.TapeIsFull) return;
  if (effect == Effect.Clear && game.position.lockLines == 1) return;
  news.note(game);
  const isSmall =
    effect == Effect.Clear || (effect == Effect.Combo && game.position.combo < LEAST_BANNER_COMBO);
  announce(effect == Effect.LevelUp ? Topic.Level : Topic.Lock, !isSmall);
}

export function announceEnd(game: Game): void {
  sound(game.phase == Phase.Won ? Effect.Win : Effect.Loss);
  announce(Topic.None, false);
  stage.needsRedraw = 1;
}

/** For a game that goes on. */
export function giveFeedback(game: Game, events: Event): void {
  if (events & Event.Replaced) {
    announce(Topic.None, false);
    stage.needsRedraw = 1;
  } else if (events & Event.Locked) reportLock(game, events);
  else if (events & Event.Rose) sound(Effect.Rise);
  else if (events & Event.Held) sound(Effect.Hold);
  else if (events & Event.Turned) sound(Effect.Turn);
  else if (events & Event.Moved) sound(Effect.Move);
}
