// A sitting lasts from the opening of the lobby until the player leaves. This keeps its cable going,
// and passes on what the rival says.
import * as abi from '../interface';
import { Effect } from '../audio/effects';
import { Caller, contact } from '../cable/contact';
import { inbox, outbox } from '../cable/mail';
import { Message, compose, post } from '../cable/messages';
import { cableIn } from '../cable/rings';
import { Phase } from '../engine/game';
import { mix } from '../engine/random';
import { Stream } from '../format/stream';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { Alarm, alarms } from '../ui/alarms';
import { sound } from '../ui/sound';
import { Scene, stage } from '../ui/stage';
import { Ending, bout } from './bout';
import { games } from './games';
import { terms } from './terms';

/** Presses are sent together, this often. */
const BEAT_MS = 40;
/** What cannot wait is still sent from an update of its own, so that it holds up no press. */
const AT_ONCE_MS = 1;
const LEAVING_MS = 1000;
/** In one update, whatever the rival sends. */
const MOST_MESSAGES = 16;

const message = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

@unmanaged
class Sitting {
  /** The rival that this side had has left, or been replaced. */
  hasLostRival: bool;
  private hasRival: bool;
  private isLeaving: bool;
  private leftAtMs: u32;
  // What the screen last said of the cable.
  private shownKind: i32;
  private shownCaller: Caller;
  private shownRival: bool;
  /** Something has happened that a dimmed panel should wake for. */
  private hasNews: bool;

  /** Does nothing to one that is open. */
  open(): void {
    if (contact.isOpen && !this.isLeaving) return;
    host.entropy = mix(host.entropy ^ mix(host.uptimeMs));
    contact.open(host.entropy);
    this.isLeaving = this.hasRival = this.hasLostRival = false;
    terms.forgetRival();
    bout.forgetRival();
  }

  /** Call after anything that the player has done. The rival hears of it at once. */
  act(): void {
    this.follow();
    alarms.set(Alarm.Cable, AT_ONCE_MS);
  }

  /** Call when bytes have come. */
  listen(): void {
    while (!cableIn.isEmpty) {
      contact.listen(host.uptimeMs);
      this.followContact();
    }
    this.readMessages();
    if (!alarms.isSet(Alarm.Cable) && contact.caller != Caller.Nobody)
      alarms.set(Alarm.Cable, BEAT_MS);
  }

  ring(): void {
    contact.noteSilence(host.uptimeMs);
    if (contact.isOpen || contact.caller != Caller.Nobody) alarms.set(Alarm.Cable, BEAT_MS);
    this.readMessages();
    if (!contact.isOpen) return;
    const game = shownMatch.player.game;
    const isLively =
      bout.isOn && stage.isMoving && (game.actions != 0 || game.phase == Phase.Waiting);
    if (!isLively && !contact.hasToSpeak(host.uptimeMs)) return;
    if (bout.isOn && !outbox.hasUnsent) games.tellTime();
    contact.speak(host.uptimeMs);
  }

  takeNews(): bool {
    const hasNews = this.hasNews;
    this.hasNews = false;
    return hasNews;
  }

  /** Call after a change of activity. Any other than the duel's own is the player's leaving. */
  followActivity(): void {
    if (!contact.isOpen || this.isLeaving || activity.kind == Activity.Duel) return;
    if (bout.isOn) bout.quit();
    if (activity.kind != Activity.Lobby) {
      this.isLeaving = true;
      bout.grade = 0;
      this.leftAtMs = host.uptimeMs;
      compose(Message.Leave);
      post();
      // A host that is about to exit takes these bytes, and waits for no more.
      if (contact.isJoined) contact.speak(host.uptimeMs);
    }
    this.act();
  }

  private followContact(): void {
    if (contact.isJoined == this.hasRival) return;
    this.hasRival = contact.isJoined;
    this.hasLostRival = !contact.isJoined;
    if (this.isLeaving) return contact.close();
    if (bout.isOn) bout.end(Ending.RivalGone);
    terms.forgetRival();
    if (!this.hasRival) return;
    bout.forgetRival();
    sound(Effect.Ready);
  }

  private loseRival(): void {
    contact.dropRival(host.uptimeMs);
    this.followContact();
  }

  /** Does one slice, and asks for another if any are left. */
  private readMessages(): void {
    games.beginSlice();
    for (let count = 0; count < MOST_MESSAGES && !this.isLeaving && inbox.hasMessage; count++) {
      inbox.open(message);
      if (!this.read(message.readByte())) break;
      if (!bout.isOn) continue;
      if (message.problem) bout.breakOff(Ending.Differed);
      else bout.follow();
    }
    if (outbox.hasOverflowed) this.loseRival();
    if (inbox.hasMessage && !this.isLeaving) alarms.set(Alarm.Cable, AT_ONCE_MS);
    this.follow();
  }

  /** False if the message must wait for the next slice. What is left of an ended match is passed over. */
  private read(kind: Message): bool {
    if (kind >= Message.Time && bout.isOn && !games.play(kind, message)) return false;
    inbox.drop(message);
    if (kind < Message.Time) this.noteNews();
    if (kind == Message.Terms) terms.hearChanges(message);
    else if (kind == Message.Leave) this.loseRival();
    else if (bout.isOn) bout.hear(kind, message);
    else if (kind == Message.Ready) terms.hearReady(message);
    else if (kind == Message.Start) bout.hearStart(message);
    return true;
  }

  /** Does what now follows from where both sides stand. */
  private follow(): void {
    if (this.isLeaving) {
      const isSaid = !contact.isJoined || outbox.isDelivered;
      if (isSaid || host.uptimeMs - this.leftAtMs >= <u32>LEAVING_MS) contact.close();
      this.isLeaving = contact.isOpen;
    } else if (bout.isOn) {
      bout.follow();
    } else {
      terms.tellChanges();
      if (bout.grade != 0 && bout.count == 0) terms.sayReady();
      if (contact.isFirst && terms.isReady && terms.rivalIsReady) bout.start();
    }
    Port.write(abi.PORT_DUEL, this.state);
    this.followCable();
  }

  private get state(): i32 {
    if (!contact.isOpen) return abi.DUEL_CLOSED;
    if (this.isLeaving) return abi.DUEL_LEAVING;
    if (bout.isOn) return contact.isSilent ? abi.DUEL_SILENT : abi.DUEL_PLAYING;
    if (activity.kind == Activity.Duel) return abi.DUEL_OVER;
    return terms.areOnTheTable ? abi.DUEL_MET : abi.DUEL_WAITING;
  }

  private followCable(): void {
    const kind = Port.read(abi.PORT_CABLE_KIND);
    const isSame =
      kind == this.shownKind &&
      contact.caller == this.shownCaller &&
      terms.areOnTheTable == this.shownRival;
    this.shownKind = kind;
    this.shownCaller = contact.caller;
    this.shownRival = terms.areOnTheTable;
    // A lobby on the wire disturbs nothing but the title, its demo and a pause.
    const isAtRest =
      stage.scene == Scene.Title || stage.scene == Scene.Pause || activity.facts.isForShow != 0;
    if (!isSame && (contact.isOpen || isAtRest)) this.noteNews();
  }

  private noteNews(): void {
    this.hasNews = true;
    if (!stage.isMoving) stage.needsRedraw = 1;
  }
}

export const sitting = changetype<Sitting>(memory.data(offsetof<Sitting>(), 4));
