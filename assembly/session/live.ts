// The match that is being played: its time passes, its seats act, and what happens is passed on.
import { GAME_PRACTICE } from '../interface';
import { Effect } from '../audio/effects';
import { Message, tellEvent } from '../cable/messages';
import { Event } from '../engine/events';
import { Action, MAX_COUNT } from '../engine/game';
import { Goal } from '../engine/options';
import { NEVER } from '../engine/timers';
import { shownMatch } from '../match/match';
import { Controller, Seat } from '../match/seat';
import { undoLog } from '../match/undo-log';
import { recorder } from '../replay/recorder';
import { Code } from '../replay/tape';
import { announce, giveFeedback } from '../ui/feedback';
import { Topic } from '../ui/news';
import { sound } from '../ui/sound';
import { stage } from '../ui/stage';
import { activity } from './activity';
import { botAt, notePlacesWanted } from './seating';

/** Longer than any timer that runs without a deadline. */
const SETTLED_MS = 1000;

/** Passes on whatever the engine has just done. */
export function followMatch(): void {
  const player = shownMatch.player;
  const game = player.game;
  if (shownMatch.hasRival) shownMatch.rival.takeEvents();
  if (game.events.kinds == 0 && game.events.changedRows == 0) return;
  const events = player.takeEvents();
  if (events & Event.Spawned) undoLog.follow(game);
  if (events & (Event.Locked | Event.Ended)) {
    activity.noteLock(events);
    // What is left of a goal is not among the changes that the play screen draws.
    if (game.options.goal != Goal.None) stage.needsRedraw = 1;
  }
  if (!(events & Event.Ended)) giveFeedback(game, events);
}

/** Holds these actions at a seat from now on. */
export function act(seat: Seat, actions: Action): void {
  if ((actions & Action.All) == seat.game.actions || seat.isStopped) return;
  if (activity.facts.isShared) tellEvent(Message.Actions, seat.game, actions);
  recorder.recordActions(seat, actions);
  shownMatch.act(seat, actions);
  if (recorder.takeOverrun()) announce(Topic.TapeIsFull, false);
  followMatch();
}

/** Every hand leaves its keys, as at a pause. */
export function letGo(): void {
  for (let number = 0; number < shownMatch.seatCount; number++) {
    const seat = shownMatch.seat(number);
    if (seat.hasBot) botAt(seat).actions = 0;
    if (seat.controller != Controller.Cable) act(seat, 0);
  }
}

/** Whether the game could still be among the best, as it cannot after an undo. */
export function undoLosesPlace(): bool {
  return activity.facts.isRanked != 0 && !(shownMatch.flags & GAME_PRACTICE);
}

/** Takes back the player's last piece, if that is allowed. The game is then practice. */
export function undo(): bool {
  const seat = shownMatch.player;
  if (!undoLog.canUndo(seat.game)) return false;
  undoLog.undo(seat.game);
  const losesPlace = undoLosesPlace();
  shownMatch.flags |= GAME_PRACTICE;
  recorder.record(seat, Code.Position);
  followMatch();
  if (losesPlace) announce(Topic.NowPractice, false);
  sound(Effect.Undo);
  return true;
}

export function untilLiveTimer(): u32 {
  let wait = shownMatch.untilNextTimer();
  if (shownMatch.player.hasBot) wait = min(wait, shownMatch.player.thinkLeftMs);
  if (shownMatch.rival.hasBot) wait = min(wait, shownMatch.rival.thinkLeftMs);
  return wait;
}

function think(seat: Seat, ms: u32): void {
  if ((seat.thinkLeftMs -= ms) != 0) return;
  seat.thinkLeftMs = 1;
  if (seat.isDone) return;
  const bot = botAt(seat);
  seat.thinkLeftMs = bot.step();
  if (bot.actions != seat.game.actions) act(seat, bot.actions);
  if (bot.wantsPlace) notePlacesWanted();
}

/** Up to `untilLiveTimer` and no further. */
export function elapseLive(ms: u32): void {
  // Once the game's clock has stopped, a wait in which nothing can happen is not worth recording.
  const isIdle =
    shownMatch.player.game.elapsedMs == MAX_COUNT && shownMatch.untilNextTimer() == NEVER;
  recorder.elapse(isIdle ? min<u32>(ms, SETTLED_MS) : ms);
  shownMatch.advance(ms);
  followMatch();
  if (shownMatch.player.hasBot) think(shownMatch.player, ms);
  if (shownMatch.rival.hasBot) think(shownMatch.rival, ms);
}
