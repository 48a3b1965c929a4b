// The two games of a round. Each side runs its own and tells every event of it, and plays a copy of
// the other's from what it is told. An attack is an event of the side that gets it.
import { Message, composeEvent, post, tellEvent } from '../cable/messages';
import { MOST_ROWS_IN_ATTACK } from '../engine/attack';
import { Event } from '../engine/events';
import { FIELD_CELLS } from '../engine/field';
import { Game, MAX_COUNT } from '../engine/game';
import { mix } from '../engine/random';
import { advance, untilNextTimer } from '../engine/timers';
import { readHandling, writeHandling } from '../format/snapshot';
import { Stream } from '../format/stream';
import { shownMatch } from '../match/match';
import { QUARTERS, Seat } from '../match/seat';
import { Table } from '../memory/table';
import { recorder } from '../replay/recorder';
import { Code, MOST_ACTIONS } from '../replay/tape';
import { Setting, standardOf } from '../save/settings';
import { followMatch } from '../session/live';
import { stage } from '../ui/stage';

/** So much of the rival's game is played at once, and never more than one lock. */
const STEPS_IN_SLICE = 12;
const HASH_MASK = 0x3fff;

function hashOf(game: Game): i32 {
  const words = changetype<Table<u32>>(game.field.row(0));
  let hash = <u32>game.position.pieces;
  for (let index = 0; index < FIELD_CELLS / 4; index++) hash = rotl(hash, 5) + words[index];
  return mix(hash) & HASH_MASK;
}

@unmanaged
class Games {
  /** Quarters of a row that the shield has let through, and that have yet to make a whole one. */
  private quarters: i32;
  private stepsLeft: i32;

  beginMatch(): void {
    this.quarters = 0;
  }

  /** Call before play goes on, since the settings may have changed. */
  tellHandling(): void {
    const player = shownMatch.player;
    if (player.isStopped) return;
    writeHandling(composeEvent(Message.Handling, player.game), player.game);
    post();
  }

  /** Without this the copy would stand still between presses. */
  tellTime(): void {
    if (!stage.isMoving || shownMatch.player.isStopped) return;
    composeEvent(Message.Time, shownMatch.player.game);
    post();
  }

  /** The rival's copy of this game makes the lock's attack, so that needs no telling. */
  tellLock(): void {
    const player = shownMatch.player;
    if (!player.isStopped) tellEvent(Message.Check, player.game, hashOf(player.game));
  }

  /** The player's game stops when it is lost, or has outlasted one that is. */
  stopIfDecided(): void {
    const player = shownMatch.player;
    const rival = shownMatch.rival.game;
    const hasOutlasted = rival.isOver && player.game.elapsedMs > rival.elapsedMs;
    if (player.isStopped || !(player.game.isOver || hasOutlasted)) return;
    this.stop(player);
    composeEvent(Message.Stop, player.game);
    post();
  }

  beginSlice(): void {
    this.stepsLeft = STEPS_IN_SLICE;
  }

  /**
   * Brings the rival's game up to the event's time, and plays it. False if the slice ran out first.
   * An event that the copy cannot have had is the message's problem.
   */
  play(kind: Message, message: Stream): bool {
    const rival = shownMatch.rival;
    const game = rival.game;
    const atMs = message.readNumber(game.elapsedMs, MAX_COUNT);
    message.require(!rival.isStopped);
    if (message.problem) return true;
    while (this.stepsLeft > 0 && !game.isOver && game.elapsedMs < atMs) {
      advance(game, min<u32>(untilNextTimer(game), atMs - game.elapsedMs));
      this.followRival();
    }
    if (this.stepsLeft <= 0) return false;
    message.require(game.elapsedMs == atMs);
    this.apply(kind, message, rival);
    // An event can make a timer due at once, and a replay runs that before whatever follows.
    if (!message.problem && !rival.isStopped && untilNextTimer(game) == 0) advance(game, 0);
    this.followRival();
    return true;
  }

  private apply(kind: Message, message: Stream, rival: Seat): void {
    const game = rival.game;
    if (kind == Message.Actions) {
      const actions = message.readNumber(0, MOST_ACTIONS);
      recorder.recordActions(rival, actions);
      shownMatch.act(rival, actions);
    } else if (kind == Message.Rows) {
      this.receive(rival, message.readNumber(1, MOST_ROWS_IN_ATTACK));
    } else if (kind == Message.Handling) {
      readHandling(message, game);
      message.require(game.handling.clearMs == standardOf(Setting.ClearDelay));
      if (!message.problem) recorder.record(rival, Code.Handling);
    } else if (kind == Message.Check) {
      message.require(message.readAnyNumber() == hashOf(game));
    } else if (kind == Message.Stop) {
      const own = shownMatch.player.game;
      message.require(game.isOver || (own.isOver && game.elapsedMs > own.elapsedMs));
      this.stop(rival);
    } else {
      message.require(kind == Message.Time);
    }
  }

  private followRival(): void {
    const rival = shownMatch.rival;
    this.stepsLeft = rival.takeEvents() & Event.Locked ? 0 : this.stepsLeft - 1;
    const sent = rival.game.events.outgoing;
    rival.game.events.outgoing = 0;
    if (sent != 0) this.takeAttack(sent);
  }

  private takeAttack(sent: i32): void {
    const player = shownMatch.player;
    if (player.isDone) return;
    this.quarters += sent * (QUARTERS - player.shield);
    const rows = this.quarters / QUARTERS;
    this.quarters %= QUARTERS;
    if (rows == 0) return;
    this.receive(player, rows);
    tellEvent(Message.Rows, player.game, rows);
    followMatch();
  }

  private receive(seat: Seat, rows: i32): void {
    recorder.recordRows(seat, rows);
    seat.receive(rows);
  }

  private stop(seat: Seat): void {
    recorder.record(seat, Code.Stop);
    seat.isStopped = true;
  }
}

export const games = changetype<Games>(memory.data(offsetof<Games>(), 4));
