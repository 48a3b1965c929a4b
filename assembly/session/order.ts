// The interface's REQUEST_ record, and the match that it describes.
import * as abi from '../interface';
import { addAttack } from '../engine/attack';
import { CUSTOM_RULE_COUNT, RULE_SET_BYTES, RuleSet } from '../engine/custom';
import { FIELD_CELLS } from '../engine/field';
import { Game, MAX_COMBO } from '../engine/game';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { Goal, Revision } from '../engine/options';
import { enqueue } from '../engine/queue';
import { addCells, imposeTiming, prepare } from '../engine/setup';
import { KIND_COUNT } from '../engine/shapes';
import { Match, scratchMatch } from '../match/match';
import { Table } from '../memory/table';
import { Setting, chosenName, ownRules, settings, standardOf } from '../save/settings';

export const ORDER_BYTES = abi.REQUEST_RULES + RULE_SET_BYTES - abi.INBOX;
const EXTENSION_BYTES = abi.REQUEST_END - abi.REQUEST_HOLD;
const UNRANKED = abi.START_PRACTICE | abi.START_DEMO | abi.START_FIXED_LEVEL;

/** The part of the interface's REQUEST_ record from REQUEST_HOLD on. */
@unmanaged
class Extension {
  hold: u32;
  goal: u32;
  goalCount: u32;
  opponent: u32;
  attackCount: u32;
}

@unmanaged
export class Order {
  /** A place in MODES. */
  mode: u32;
  level: i32;
  seed: u32;
  flags: i32;
  queueLength: u32;

  /** Takes a REQUEST_ address. */
  @inline
  bytesAt(inboxAddress: usize): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + (inboxAddress - abi.INBOX));
  }

  @inline
  get extension(): Extension {
    return changetype<Extension>(this.bytesAt(abi.REQUEST_HOLD));
  }

  /** They count only in a custom mode. */
  @inline
  get rules(): RuleSet {
    return changetype<RuleSet>(this.bytesAt(abi.REQUEST_RULES));
  }

  /** Whether it gives a position of its own. */
  get isSetUp(): bool {
    const more = this.extension;
    const hasField = (this.flags & abi.START_WITH_FIELD) != 0;
    return hasField || this.queueLength != 0 || more.hold != 0 || more.attackCount != 0;
  }

  get isRanked(): bool {
    return !this.isSetUp && (this.flags & UNRANKED) == 0;
  }

  /** The RESULT_ for a host's record: OK if it gives a match. Finding out changes no match that matters. */
  check(): i32 {
    if (!(this.flags & abi.START_EXTENDED)) this.bytesAt(abi.REQUEST_HOLD).clear(EXTENSION_BYTES);
    if (!(this.flags & abi.START_WITH_RULES)) this.rules.copy(ownRules(), CUSTOM_RULE_COUNT);
    if (!this.isInRange || !this.build(scratchMatch, 0, 0)) return abi.RESULT_REFUSED;
    // A mode that cannot be lost sweeps away a field in which its piece has no room.
    const isSwept = this.givesCells && scratchMatch.player.game.occupiedRows == 0;
    return isSwept ? abi.RESULT_NO_ROOM : abi.RESULT_OK;
  }

  reset(mode: i32, level: i32, flags: i32): void {
    this.bytesAt(abi.INBOX).clear(ORDER_BYTES);
    this.mode = mode;
    this.level = level;
    this.flags = flags;
    this.rules.copy(ownRules(), CUSTOM_RULE_COUNT);
  }

  /** Makes the match. False if the position does not suit its mode. */
  build(match: Match, freshSeed: u32, extraLockMs: i32): bool {
    match.clear();
    // A win may change the menu's grade, and a restart is still against this one.
    match.opponent = this.extension.opponent = this.opponent;
    if (match.opponent != 0) match.seatCount++;
    match.flags = this.isRanked ? 0 : abi.GAME_PRACTICE;
    if (!(this.flags & abi.START_DEMO)) match.player.name = chosenName();
    if (this.flags & abi.START_SEEDED) match.flags |= abi.GAME_SEEDED;
    for (let number = 0; number < match.seatCount; number++) {
      const game = match.seat(number).game;
      game.options.seed = this.flags & abi.START_SEEDED ? this.seed : freshSeed;
      game.options.extraLockMs = extraLockMs;
      this.setOptions(game);
      if (!this.setPosition(game)) return false;
    }
    match.begin(!(this.flags & abi.START_WITH_FIELD));
    return true;
  }

  private get givesCells(): bool {
    if (!(this.flags & abi.START_WITH_FIELD)) return false;
    for (let cell = 0; cell < FIELD_CELLS; cell++) {
      if (this.bytesAt(abi.REQUEST_FIELD)[cell] != 0) return true;
    }
    return false;
  }

  private get isInRange(): bool {
    const more = this.extension;
    const mode = modeAt(this.mode);
    return (
      this.mode < <u32>MODES.count &&
      this.level >= mode.leastLevel &&
      this.level <= mode.mostLevel &&
      this.queueLength <= <u32>abi.QUEUE_CAPACITY &&
      this.rules.isInRange &&
      more.hold <= <u32>KIND_COUNT &&
      more.goal <= <u32>Goal.Empty &&
      (more.goal == 0 || this.queueLength != 0) &&
      more.goalCount <= <u32>MAX_COMBO &&
      more.opponent <= <u32>abi.OPPONENT_HOST &&
      more.attackCount <= <u32>(mode.has(Rule.Attacks) ? abi.ATTACK_CAPACITY : 0)
    );
  }

  /** 0 for nobody. */
  private get opponent(): i32 {
    if (!modeAt(this.mode).has(Rule.Attacks)) return 0;
    if (this.extension.opponent != abi.OPPONENT_USUAL) return this.extension.opponent;
    return this.isSetUp || this.flags & abi.START_PRACTICE ? 0 : settings[Setting.Grade];
  }

  private setOptions(game: Game): void {
    game.options.startLevel = this.level;
    game.options.levelIsFixed = i32((this.flags & abi.START_FIXED_LEVEL) != 0);
    game.options.revision = Revision.Latest;
    game.options.goal = this.extension.goal;
    game.options.goalCount = this.extension.goalCount;
    game.customRules.copy(this.rules, CUSTOM_RULE_COUNT);
    prepare(game, modeAt(this.mode));
    useHandling(game);
  }

  private setPosition(game: Game): bool {
    if (this.flags & abi.START_WITH_FIELD) {
      if (!addCells(game, this.bytesAt(abi.REQUEST_FIELD)) || game.field.fullRows() != 0)
        return false;
    }
    for (let index = 0; index < <i32>this.queueLength; index++) {
      const kind = <i32>this.bytesAt(abi.REQUEST_QUEUE)[index];
      if (kind < 1 || kind > KIND_COUNT) return false;
      enqueue(game, kind);
    }
    if (this.extension.hold != 0 && !game.mode.has(Rule.Hold)) return false;
    game.position.heldPiece = this.extension.hold;
    for (let index = 0; index < <i32>this.extension.attackCount; index++) {
      const attack = this.bytesAt(abi.REQUEST_ATTACKS).from(2 * index);
      if (attack[0] == 0 || <i32>attack[1] >= game.field.width) return false;
      addAttack(game, attack[0], attack[1], 0);
    }
    return true;
  }
}

export function useHandling(game: Game): void {
  game.handling.shiftDelayMs = settings[Setting.ShiftDelay];
  game.handling.shiftRateMs = settings[Setting.ShiftRate];
  game.handling.softDropFactor = settings[Setting.SoftDrop];
  const isDuel = game.mode.has(Rule.Duel);
  game.handling.clearMs = isDuel ? standardOf(Setting.ClearDelay) : settings[Setting.ClearDelay];
  game.handling.shiftCutMs = settings[Setting.ShiftCut];
  imposeTiming(game);
}

/** A host's opponent or a person does not outlive the match, so the bot stands in. */
export function replaceHostOpponent(match: Match): void {
  if (match.opponent > abi.GRADE_COUNT) match.replaceRival(settings[Setting.Grade]);
}
