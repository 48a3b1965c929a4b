// One match of a duel: its start, its pauses, its rounds and its end.
import { BUTTON_B, GAME_PRACTICE } from '../interface';
import { contact } from '../cable/contact';
import { Message, compose, post, tell } from '../cable/messages';
import { MAX_COUNT } from '../engine/game';
import { mix } from '../engine/random';
import { Stream } from '../format/stream';
import { MOST_ROUNDS_TO_WIN, shownMatch } from '../match/match';
import { NO_NAME } from '../match/name';
import { Controller, MOST_SHIELD } from '../match/seat';
import { host } from '../memory/host';
import { recorder } from '../replay/recorder';
import { Code } from '../replay/tape';
import { Setting, settings } from '../save/settings';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { finish, pause, switchTo } from '../session/flow';
import { request } from '../session/request';
import { seatHostsBot } from '../session/seating';
import { announceEnd } from '../ui/feedback';
import { Page } from '../ui/pages';
import { Scene, stage } from '../ui/stage';
import { games } from './games';
import { terms } from './terms';

/** Why a match has ended. Those up to Differed can be told to the rival. */
export const enum Ending {
  /** The sender has given up. */
  Quit,
  /** Someone left while the cable was silent. */
  CutOff,
  /** The two copies of a game were not the same. */
  Differed,
  RivalQuit,
  /** Another has taken the rival's place on the cable. */
  RivalGone,
  PlayedOut,
}

/** B is both hard drop and back, so for this long after the rival has paused it resumes nothing. */
const SURPRISE_MS: u32 = 1000;
const MOST_IDLE_ROUNDS = 3;

@unmanaged
class Bout {
  /** As far as the rival knows. The host may have begun another activity since. */
  isOn: bool;
  ending: Ending;
  /** The bot that plays this side, or 0. */
  grade: i32;
  /** Matches begun with this rival, and those of them that each side has won. */
  count: i32;
  wins: i32;
  losses: i32;

  /** It is odd during a pause. Each side takes the higher count, so crossing presses agree. */
  private pauses: i32;
  private toldPauses: i32;
  isPausedByRival: bool;
  private heardPauseAtMs: u32;
  /** This side stands still, for a pause or for silence. */
  private isHeld: bool;
  /** In a row, with no press on either side. */
  private idleRounds: i32;

  get isPaused(): bool {
    return (this.pauses & 1) != 0;
  }

  forgetRival(): void {
    this.count = this.wins = this.losses = 0;
  }

  /** The first side's doing, once both are ready. */
  start(): void {
    const message = compose(Message.Start);
    message.writeNumber(settings[Setting.DuelRounds]);
    message.writeNumber(settings[Setting.Shield]);
    message.writeNumber(terms.rivalsShield);
    post();
    this.begin(settings[Setting.DuelRounds], settings[Setting.Shield], terms.rivalsShield);
  }

  /** A change that crossed with this comes too late, and waits for the next match. */
  hearStart(message: Stream): void {
    const roundsToWin = message.readNumber(1, MOST_ROUNDS_TO_WIN);
    const rivalsShield = message.readNumber(0, MOST_SHIELD);
    const shield = message.readNumber(0, MOST_SHIELD);
    if (!contact.isFirst && !message.problem) this.begin(roundsToWin, shield, rivalsShield);
  }

  /** Takes a message that comes while the match is on. */
  hear(kind: Message, message: Stream): void {
    if (kind == Message.Round) this.hearRound(message);
    else if (kind == Message.Pauses) this.hearPauses(message);
    else if (kind == Message.End) this.hearEnd(message);
  }

  /** The rival may be the first to go on to the next round. */
  private hearRound(message: Stream): void {
    const round = message.readAnyNumber();
    if (round == shownMatch.round) return;
    message.require(shownMatch.roundIsOver && round == shownMatch.round + 1);
    if (message.problem) return;
    this.nextRound();
    if (!this.isHeld) this.goOn();
  }

  private hearPauses(message: Stream): void {
    const pauses = message.readNumber(0, MAX_COUNT);
    if (pauses <= this.pauses) return;
    this.pauses = this.toldPauses = pauses;
    this.isPausedByRival = true;
    this.heardPauseAtMs = host.uptimeMs;
  }

  private hearEnd(message: Stream): void {
    const ending = message.readNumber(Ending.Quit, Ending.Differed);
    this.end(ending == Ending.Quit ? Ending.RivalQuit : ending);
  }

  /** The player has paused, unless `follow` has. */
  notePause(): void {
    if (this.isHeld || stage.scene != Scene.Pause) return;
    this.isHeld = true;
    this.isPausedByRival = false;
    if (!this.isPaused) this.pauses++;
  }

  /** The player has chosen to resume, or the break after a round has run out. */
  resume(): void {
    const isSurprised = host.uptimeMs - this.heardPauseAtMs < SURPRISE_MS;
    if (this.isPaused && isSurprised && host.held & BUTTON_B) return;
    if (this.isPaused) this.pauses++;
    else if (!this.isHeld) this.goOn();
  }

  /** Call after anything that may have decided a round, or stopped or freed the match. */
  follow(): void {
    games.stopIfDecided();
    if (shownMatch.awaitsVerdict) this.judge();
    if (!this.isOn) return;
    if (this.pauses != this.toldPauses && !contact.isSilent) {
      tell(Message.Pauses, (this.toldPauses = this.pauses));
    }
    const mustWait = this.isPaused || contact.isSilent;
    if (mustWait == this.isHeld) return;
    this.isHeld = mustWait;
    if (mustWait) pause();
    else this.goOn();
  }

  /** While the cable is silent nobody can tell who has left whom, so it counts for nobody. */
  quit(): void {
    this.breakOff(contact.isSilent ? Ending.CutOff : Ending.Quit);
  }

  breakOff(ending: Ending): void {
    tell(Message.End, ending);
    this.end(ending);
  }

  end(ending: Ending): void {
    this.isOn = false;
    this.ending = ending;
    if (activity.kind != Activity.Duel) return;
    if (ending == Ending.Quit || ending == Ending.RivalQuit) {
      activity.forfeit(ending == Ending.Quit ? shownMatch.player : shownMatch.rival);
      this.takeEnd();
    }
    if (shownMatch.isWon) this.wins++;
    else if (shownMatch.isOver) this.losses++;
    finish(Page.Rematch);
  }

  private begin(roundsToWin: i32, shield: i32, rivalsShield: i32): void {
    terms.useUp();
    games.beginMatch();
    this.isOn = true;
    this.isHeld = false;
    this.pauses = this.toldPauses = this.idleRounds = 0;
    switchTo(Activity.Duel);
    request.askForDuel();
    request.build(shownMatch, mix(contact.sharedSeed + this.count++));
    shownMatch.roundsToWin = roundsToWin;
    shownMatch.player.shield = shield;
    shownMatch.rival.shield = rivalsShield;
    shownMatch.rival.name = terms.rivalsName;
    shownMatch.rival.controller = Controller.Cable;
    this.seatBot();
    activity.recordFromStart();
    this.goOn();
  }

  private seatBot(): void {
    if (this.grade == 0) return;
    shownMatch.flags |= GAME_PRACTICE;
    shownMatch.player.name = NO_NAME;
    seatHostsBot(this.grade);
  }

  private nextRound(): void {
    activity.nextRound();
    this.seatBot();
    tell(Message.Round, shownMatch.round);
  }

  private goOn(): void {
    if (shownMatch.roundIsOver) this.nextRound();
    if (!shownMatch.player.isStopped) activity.takeHandling();
    games.tellHandling();
    stage.go(Scene.Countdown);
  }

  private judge(): void {
    recorder.record(shownMatch.player, Code.Verdict);
    shownMatch.judge();
    this.takeEnd();
    if (shownMatch.isOver) this.end(Ending.PlayedOut);
    else if (!this.isHeld) stage.go(Scene.Lingering);
    this.noteIdleness();
  }

  /** Two games that are left alone draw for ever, and would keep both panels lit. */
  private noteIdleness(): void {
    const keys = shownMatch.player.game.position.keys + shownMatch.rival.game.position.keys;
    this.idleRounds = keys == 0 ? this.idleRounds + 1 : 0;
    if (this.idleRounds >= MOST_IDLE_ROUNDS && !this.isPaused) this.pauses++;
  }

  private takeEnd(): void {
    shownMatch.player.takeEvents();
    shownMatch.rival.takeEvents();
    announceEnd(shownMatch.player.game);
  }
}

export const bout = changetype<Bout>(memory.data(offsetof<Bout>(), 4));
