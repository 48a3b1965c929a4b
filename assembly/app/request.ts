// How the current game was asked for, kept so that it can be started again.
import {
  INBOX,
  MAX_START_LEVEL,
  QUEUE_CAPACITY,
  REQUEST_FIELD,
  REQUEST_QUEUE,
  START_DEMO,
  START_FIXED_LEVEL,
  START_PRACTICE,
  START_SEEDED,
  START_WITH_FIELD,
} from '../interface';
import { Game } from '../engine/game';
import { MODE_COUNT } from '../engine/modes';
import { enqueue } from '../engine/queue';
import { addCells, addRubble, begin, prepare } from '../engine/setup';
import { KIND_COUNT } from '../engine/shapes';
import { Table } from '../memory/table';
import { SHIFT_DELAY, SHIFT_RATE, SOFT_DROP_FACTOR, settings } from '../storage/settings';

const REQUEST_BYTES = REQUEST_QUEUE - INBOX + QUEUE_CAPACITY;
const UNRANKED = START_PRACTICE | START_DEMO | START_FIXED_LEVEL;

/** The interface's REQUEST_ record. */
@unmanaged
export class Request {
  mode: u32;
  level: u32;
  seed: u32;
  flags: i32;
  queueLength: u32;

  @inline
  private bytesAt(inboxAddress: usize): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + (inboxAddress - INBOX));
  }

  /** Whether it gives pieces or a field of its own. */
  get isSetUp(): bool {
    return this.queueLength != 0 || (this.flags & START_WITH_FIELD) != 0;
  }

  get isRanked(): bool {
    return !this.isSetUp && (this.flags & UNRANKED) == 0;
  }

  get isInRange(): bool {
    return (
      this.mode < <u32>MODE_COUNT &&
      this.level - 1 < <u32>MAX_START_LEVEL &&
      this.queueLength <= <u32>QUEUE_CAPACITY
    );
  }

  copy(source: Request): void {
    this.bytesAt(INBOX).copy(source.bytesAt(INBOX), REQUEST_BYTES);
  }

  ask(mode: i32, level: i32, flags: i32): void {
    this.mode = mode;
    this.level = level;
    this.flags = flags;
    this.queueLength = 0;
  }

  /** Makes the game. False if the queue or the field does not suit it. */
  build(game: Game, freshSeed: u32): bool {
    game.clear();
    game.modeNumber = this.mode;
    game.startLevel = this.level;
    game.levelIsFixed = i32((this.flags & START_FIXED_LEVEL) != 0);
    game.seed = this.flags & START_SEEDED ? this.seed : freshSeed;
    useHandling(game);
    prepare(game);
    if (!(this.flags & START_WITH_FIELD)) addRubble(game);
    else if (!addCells(game, this.bytesAt(REQUEST_FIELD))) return false;
    if (game.field.fullRows() != 0) return false;
    for (let index = 0; index < <i32>this.queueLength; index++) {
      const kind = <i32>this.bytesAt(REQUEST_QUEUE)[index];
      if (kind < 1 || kind > KIND_COUNT) return false;
      enqueue(game, kind);
    }
    begin(game);
    return true;
  }
}

export const request = changetype<Request>(memory.data(REQUEST_BYTES, 4));
export const inboxRequest = changetype<Request>(INBOX);

export function useHandling(game: Game): void {
  game.shiftDelayMs = settings[SHIFT_DELAY];
  game.shiftRateMs = settings[SHIFT_RATE];
  game.softDropFactor = settings[SOFT_DROP_FACTOR];
}
