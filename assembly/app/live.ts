// The match that is being played: its time passes, its seats act, and what happens is passed on.
import { Effect } from '../audio/effects';
import { Event } from '../engine/events';
import { Action, MAX_COUNT } from '../engine/game';
import { NEVER } from '../engine/timers';
import { drill } from '../puzzles/drill';
import { recorder } from '../replay/recorder';
import { isOverrun } from '../replay/tape';
import { history } from '../state/history';
import { Activity, lesson } from '../state/lesson';
import { shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Topic } from '../state/news';
import { Page } from '../state/pages';
import { Controller, Seat } from '../state/seat';
import { Purpose, session } from '../state/session';
import { Motion, Scene, stage } from '../state/stage';
import { botAt, notePlacesWanted } from './bots';
import { finish } from './ending';
import { announce, giveFeedback } from './feedback';
import { sound } from './sound';

/** Longer than any timer that runs without a deadline. */
const SETTLED_MS = 1000;

@unmanaged
class Warned {
  tapeIsFull: i32;
}
const warned = changetype<Warned>(memory.data(offsetof<Warned>(), 4));

export function beginRecording(withPositions: bool): void {
  warned.tapeIsFull = 0;
  recorder.begin(shownMatch, withPositions);
}

function judgeDrill(events: Event): void {
  drill.judge(shownMatch.player.game, events);
  sound(drill.isRetry ? Effect.Fault : Effect.Land);
  stage.needsRedraw = 1;
}

/** Passes on whatever the engine has just done. */
export function followMatch(): void {
  const player = shownMatch.player;
  if (shownMatch.hasRival) shownMatch.rival.takeEvents();
  if (player.game.events.kinds == 0 && player.game.events.changedRows == 0) return;
  const events = player.takeEvents();
  if (lesson.activity == Activity.Drill && events & Event.Ended) return judgeDrill(events);
  if (events & Event.Spawned) history.follow(player.game);
  if (events & Event.Locked && player.game.options.goal | lesson.activity) stage.needsRedraw = 1;
  giveFeedback(player.game, events);
  if (!(events & Event.Ended) || stage.motion == Motion.Tape) return;
  if (lesson.isPuzzling(player.game)) menu.open(Page.Outcome);
  else if (shownMatch.isOver && session.purpose != Purpose.Attract) finish();
  else stage.go(Scene.Lingering);
}

/** Holds these actions at a seat from now on. */
export function act(seat: Seat, actions: Action): void {
  if ((actions & Action.All) == seat.game.actions) return;
  recorder.recordActions(seat, actions);
  shownMatch.act(seat, actions);
  if (recorder.isOn && !warned.tapeIsFull && isOverrun(recorder.start)) {
    warned.tapeIsFull = 1;
    announce(Topic.TapeIsFull, false);
  }
  followMatch();
}

/** Every hand leaves its keys, as at a pause. */
export function letGo(): void {
  for (let number = 0; number < shownMatch.seatCount; number++) {
    const seat = shownMatch.seat(number);
    if (seat.controller == Controller.Bot) botAt(seat).actions = 0;
    act(seat, 0);
  }
}

/** A seat with no bot has a wait of 0, which wraps round to the longest. */
export function untilLiveTimer(): u32 {
  const thought = min(shownMatch.player.thinkLeftMs - 1, shownMatch.rival.thinkLeftMs - 1);
  const wait = shownMatch.untilNextTimer();
  return thought < wait ? thought + 1 : wait;
}

function think(seat: Seat, ms: u32): void {
  if ((seat.thinkLeftMs -= ms) != 0) return;
  seat.thinkLeftMs = 1;
  if (stage.motion != Motion.Live) return;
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
  if (shownMatch.player.thinkLeftMs != 0) think(shownMatch.player, ms);
  if (shownMatch.rival.thinkLeftMs != 0) think(shownMatch.rival, ms);
}
