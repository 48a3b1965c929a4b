// The one activity that is going on. Nothing else starts or stops the recorder, lends the workspace,
// or suspends, resumes or counts a match.
import * as abi from '../interface';
import { contact } from '../cable/contact';
import { Event } from '../engine/events';
import { Game } from '../engine/game';
import { Rule } from '../engine/mode';
import { Mode } from '../engine/modes';
import { mix } from '../engine/random';
import { shownMatch } from '../match/match';
import { Controller, Seat } from '../match/seat';
import { undoLog } from '../match/undo-log';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { Tenant, workspace } from '../memory/workspace';
import { recorder } from '../replay/recorder';
import { Code } from '../replay/tape';
import { UNPLACED, bestOf, hasResult, isRankable } from '../save/best';
import { countDuel, countMatch, totals } from '../save/progress';
import { suspended } from '../save/suspended';
import { writeSave } from '../save/write';
import { coach } from '../ui/coach';
import { announce } from '../ui/feedback';
import { Topic } from '../ui/news';
import { resetSound } from '../ui/sound';
import { ACTIVITIES, Activity, ActivityFacts, Undo } from './facts';
import { replaceHostOpponent, useHandling } from './order';
import { request } from './request';
import { giveSeats } from './seating';

/** Bits: what the activity's own file has yet to hear of. It does before any more time passes. */
export const enum Cue {
  Begin = 0x01,
  Lock = 0x02,
  End = 0x04,
  Pause = 0x08,
  Quit = 0x10,
  Resume = 0x20,
}

export const NO_FIGURE = -1;

/** Undo does not keep rows that wait to enter, so a mode with attacks has none. */
function hasUndo(facts: ActivityFacts, mode: Mode): bool {
  if (facts.undo == Undo.Never || mode.has(Rule.Attacks)) return false;
  return facts.undo == Undo.Always || mode.has(Rule.Immortal);
}

@unmanaged
class CurrentActivity {
  kind: Activity;
  facts: ActivityFacts;
  /** Its match has begun and has not finished, though it may be paused. */
  isLive: i32;
  /** Whether the pause menu leads to a hint. */
  hasHint: i32;
  cues: Cue;
  /** What the engine said at the last Lock or End. */
  events: Event;

  /** Of the last ended game among the best, from 0; else UNPLACED. */
  rank: i32;
  /** The score or the time to beat as that game ended, or NO_FIGURE. */
  bestBefore: i32;

  private isRecorded: i32;

  /**
   * Ends what is going on, and begins the next. Its match is the one that `request` asks for or, if
   * it `resumes`, the first suspended one. A ranked match that is on show ends only for a new ranked
   * one: anything else leaves it in the save, so pause it first.
   */
  change(next: Activity, resumes: bool = false): void {
    const facts = ACTIVITIES[next];
    if (this.isLive && this.facts.isShared) this.walkOut();
    else if (this.isLive && !this.facts.isRanked) this.close(false);
    else if (this.isLive && facts.isRanked && !resumes) this.giveUpRanked();
    recorder.abandon();
    suspended.leave();

    this.kind = next;
    this.facts = facts;
    this.isRecorded = facts.isRecorded;
    this.hasHint = 0;
    this.cues = Cue.Begin;
    this.setLive(facts.isPlayed);
    workspace.lendTo(facts.tenant);
    announce(Topic.None, false);
    coach.dismiss();
    resetSound(facts.isForShow != 0);
    if (facts.isRequested) this.bringOnMatch(resumes);
  }

  @inline
  cue(cue: Cue): void {
    this.cues |= cue;
  }

  /** Takes what the engine has said of a lock, or of the game's end. */
  noteLock(events: Event): void {
    this.events = events;
    this.cue(events & Event.Ended ? Cue.End : Cue.Lock);
  }

  takeCues(): Cue {
    const cues = this.cues;
    this.cues = 0;
    return cues;
  }

  offerHint(): void {
    this.hasHint = 1;
  }

  /** Call at a pause and between rounds. */
  suspend(): void {
    this.cue(Cue.Pause);
    if (!this.facts.isRanked) return;
    suspended.store();
    writeSave();
  }

  /** Call before play goes on after a pause or an ended round. */
  resume(): void {
    this.takeHandling();
    if (!shownMatch.roundIsOver) return;
    this.nextRound();
    giveSeats(shownMatch.player.controller, this.facts.isForShow != 0);
  }

  /** The settings may have been changed during a pause. */
  takeHandling(): void {
    const player = shownMatch.player;
    if (!player.hasBot) useHandling(player.game);
    if (recorder.isRecording) recorder.record(player, Code.Handling);
    else this.recordFromHere();
  }

  nextRound(): void {
    recorder.record(shownMatch.player, Code.NextRound);
    if (this.facts.isRanked || this.isBetweenPeople) totals.addClears(shownMatch.player.game);
    shownMatch.nextRound();
  }

  /** One of two seats gives up the match. */
  forfeit(seat: Seat): void {
    recorder.record(seat, Code.Forfeit);
    shownMatch.forfeit(seat);
  }

  /** For an activity that makes its own match, once it has. */
  recordFromStart(): void {
    recorder.begin(shownMatch, false);
  }

  /** Ends the match where it stands. One that was never resumed leaves that position as its replay. */
  finish(): void {
    if (!recorder.isRecording) this.recordFromHere();
    this.close(true);
    const isDecided = this.isBetweenPeople && shownMatch.isOver;
    if (isDecided) countDuel(shownMatch);
    if (this.facts.isRanked || isDecided) writeSave();
  }

  /** What has been recorded leaves no replay. Recording begins again when play does. */
  dropRecording(): void {
    recorder.abandon();
  }

  /** For a match that no keys would give again. */
  stopRecording(): void {
    this.isRecorded = 0;
    recorder.abandon();
  }

  /** Leaving a duel gives it up, unless the cable is silent. */
  private walkOut(): void {
    if (!contact.isSilent) this.forfeit(shownMatch.player);
    this.finish();
  }

  private get isBetweenPeople(): bool {
    return this.facts.isShared != 0 && !shownMatch.player.hasBot;
  }

  private bringOnMatch(resumes: bool): void {
    const player = shownMatch.player;
    if (resumes) {
      suspended.restore();
      replaceHostOpponent(shownMatch);
      request.askLike(shownMatch);
    } else {
      request.build(shownMatch, mix(host.entropy ^ mix(host.uptimeMs)));
      // Two games begun in one millisecond still differ.
      host.entropy = player.game.options.seed;
    }
    const controller = request.order.flags & abi.START_DEMO ? Controller.Bot : Controller.Buttons;
    if (controller == Controller.Bot || shownMatch.hasRival) {
      workspace.lendTo(Tenant.Bots);
      giveSeats(controller, this.facts.isForShow != 0);
    } else if (hasUndo(this.facts, player.game.mode)) {
      workspace.lendTo(Tenant.UndoLog);
      undoLog.begin(player.game);
    }
    if (!resumes && this.isRecorded) recorder.begin(shownMatch, request.isSetUp);
  }

  /** A shared match is recorded from its start or not at all. */
  private recordFromHere(): void {
    if (this.isRecorded && !this.facts.isShared) recorder.begin(shownMatch, true);
  }

  /** On a Pico the save learns of it at the next pause or ending, lest it hold up the first press. */
  private giveUpRanked(): void {
    this.close(false);
    if (host.says(abi.HOST_IS_FAST)) writeSave();
  }

  /** A game in which nothing was placed leaves no replay, unless it `keepsEmptyReplay`. */
  private close(keepsEmptyReplay: bool): void {
    assert(this.isLive, 'a match is closed twice');
    const seat = shownMatch.player;
    this.setLive(false);
    workspace.lendTo(Tenant.Nobody);
    this.rank = UNPLACED;
    this.bestBefore = NO_FIGURE;
    if (this.facts.isRanked) this.count(seat.game);
    if (!keepsEmptyReplay && seat.pieces == 0) recorder.abandon();
    recorder.finish(shownMatch, this.rank == 0 ? seat.game.mode.id + 1 : 0);
  }

  private count(game: Game): void {
    const best = bestOf(game.mode);
    if (best.count != 0 && isRankable(shownMatch) && hasResult(game)) {
      this.bestBefore = best.standings[0].figure(game.mode);
    }
    this.rank = countMatch(shownMatch);
    suspended.end();
  }

  private setLive(isLive: i32): void {
    this.isLive = isLive;
    const kind = this.facts.isRanked ? abi.LIVE_RANKED : abi.LIVE_PRACTICE;
    Port.write(abi.PORT_LIVE_GAME, isLive && !this.facts.isForShow ? kind : abi.LIVE_NONE);
  }
}

export const activity = changetype<CurrentActivity>(memory.data(offsetof<CurrentActivity>(), 4));
