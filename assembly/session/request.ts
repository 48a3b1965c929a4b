// How the match on show was asked for, kept so that it can be started again.
import * as abi from '../interface';
import { setActions } from '../engine/controls';
import { CUSTOM_RULE_COUNT, modeWith } from '../engine/custom';
import { Rule } from '../engine/mode';
import { DUEL_ID, modeAt, placeOfMode } from '../engine/modes';
import { MATCH_BYTES, Match } from '../match/match';
import { clearRecord } from '../memory/table';
import { placeOf } from '../save/best';
import { Activity } from './facts';
import { ORDER_BYTES, Order, replaceHostOpponent, useHandling } from './order';

const order = changetype<Order>(memory.data(ORDER_BYTES, 4));
/** A position that was taken from a replay. */
const takenMatch = changetype<Match>(memory.data(MATCH_BYTES, 4));

@unmanaged
class Request {
  activity: Activity;
  /** Added to the lock delay, for those who are learning. */
  extraLockMs: i32;
  /** The match is `takenMatch`, and `order` only resembles it. */
  private isTaken: i32;
  /** The seed was chosen for one game: a restart keeps it, and the next game does not. */
  private isSeededOnce: i32;

  @inline
  get order(): Order {
    return order;
  }

  /** Whether it gives a position of its own. */
  get isSetUp(): bool {
    return this.isTaken != 0 || order.isSetUp;
  }

  get needsCountdown(): bool {
    return this.isTaken != 0 || modeWith(order.mode, order.rules).isTimed;
  }

  get needsRival(): bool {
    return this.activity == Activity.Ranked && modeAt(order.mode).has(Rule.Duel);
  }

  ask(activity: Activity, mode: i32, level: i32, flags: i32): void {
    clearRecord(this);
    this.activity = activity;
    order.reset(mode, level, flags);
  }

  /** Returns a RESULT_. Nothing is changed if the inbox's record gives no match. */
  takeFromInbox(): i32 {
    const source = changetype<Order>(abi.INBOX);
    const result = source.check();
    if (result != abi.RESULT_OK) return result;
    clearRecord(this);
    this.activity = source.isRanked ? Activity.Ranked : Activity.Practice;
    order.bytesAt(abi.INBOX).copy(source.bytesAt(abi.INBOX), ORDER_BYTES);
    return result;
  }

  /** Asks for this match from its beginning. It has new pieces, unless its seed was chosen. */
  askLike(match: Match): void {
    const game = match.player.game;
    this.ask(Activity.Ranked, placeOf(game.mode), game.options.startLevel, 0);
    order.extension.opponent = match.opponent;
    if (game.mode.has(Rule.Custom)) order.rules.copy(game.customRules, CUSTOM_RULE_COUNT);
    if (match.flags & abi.GAME_SEEDED) this.useSeed(game.options.seed);
  }

  askForDuel(): void {
    const place = placeOfMode(DUEL_ID);
    this.ask(Activity.Duel, place, modeAt(place).leastLevel, 0);
    order.extension.opponent = abi.OPPONENT_PERSON;
  }

  /** Asks for this match from where it stands, as practice. */
  askFrom(match: Match): void {
    takenMatch.copy(match);
    takenMatch.flags |= abi.GAME_PRACTICE;
    takenMatch.useLatestRules();
    for (let number = 0; number < match.seatCount; number++) {
      setActions(takenMatch.seat(number).game, 0);
    }
    replaceHostOpponent(takenMatch);
    this.askLike(takenMatch);
    this.activity = Activity.Practice;
    this.isTaken = 1;
  }

  useSeed(seed: u32): void {
    if (!(order.flags & abi.START_SEEDED)) this.isSeededOnce = 1;
    order.flags |= abi.START_SEEDED;
    order.seed = seed;
  }

  /** Makes it the request for the next game of its kind. */
  moveOn(): void {
    if (this.isSeededOnce) order.flags &= ~abi.START_SEEDED;
    this.isSeededOnce = 0;
  }

  /** A position from a replay would bring its own opponent back, so this is a match of its own. */
  moveOnTo(grade: i32): void {
    this.moveOn();
    order.extension.opponent = grade;
    if (this.isTaken) this.activity = Activity.Ranked;
    this.isTaken = 0;
  }

  build(match: Match, freshSeed: u32): void {
    if (this.isTaken) {
      match.copy(takenMatch);
      useHandling(match.player.game);
    } else {
      const isBuilt = order.build(match, freshSeed, this.extraLockMs);
      assert(isBuilt, 'a request was not checked');
    }
  }
}

export const request = changetype<Request>(memory.data(offsetof<Request>(), 4));
