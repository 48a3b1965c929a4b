// The best games of each mode.
import { BEST_COUNT, GAME_PRACTICE, GAME_SEEDED } from '../interface';
import { MASTER_GRADE, arcadeGradeOf } from '../engine/arcade-grade';
import { Game, Phase, SPLIT_COUNT } from '../engine/game';
import { Levels, Rule } from '../engine/mode';
import { MODES, Mode, placeOfMode } from '../engine/modes';
import { Match } from '../match/match';
import { LAST_NAME, Name } from '../match/name';
import { Records, Table } from '../memory/table';

/** A bit of a standing's `marks`, beside GAME_SEEDED. */
export const MASTERED = 0x100;
const NAME_SHIFT = 12;
export const UNPLACED = -1;

@unmanaged
export class Standing {
  score: i32;
  lines: i32;
  level: i32;
  timeMs: i32;
  marks: i32;

  /** It lies among the marks, where it takes no room unless there is one. */
  get name(): Name {
    return min(this.marks >> NAME_SHIFT, LAST_NAME);
  }

  /** What its mode ranks it by. */
  figure(mode: Mode): i32 {
    return mode.ranksByTime ? this.timeMs : this.score;
  }
}

const SPLITS_AT = offsetof<Best>();
const STANDINGS_AT = SPLITS_AT + SPLIT_COUNT * sizeof<i32>();
const BEST_BYTES = STANDINGS_AT + BEST_COUNT * offsetof<Standing>();

/** One mode's table. Its lists follow the named fields. */
@unmanaged
export class Best {
  count: i32;

  /** Those of the first place, or all 0 where they are not known. */
  @inline
  get splits(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + SPLITS_AT);
  }

  /** Best first. */
  @inline
  get standings(): Records<Standing> {
    return changetype<Records<Standing>>(changetype<usize>(this) + STANDINGS_AT);
  }
}

const TABLES_BYTES = countOf(MODES) * BEST_BYTES;
const TABLES = memory.data(TABLES_BYTES, 4);

/** Fill it in, then call `enterCandidate`. */
export const candidate = changetype<Standing>(memory.data(offsetof<Standing>(), 4));

export function placeOf(mode: Mode): i32 {
  return placeOfMode(mode.id);
}

export function bestOf(mode: Mode): Best {
  return changetype<Best>(TABLES + placeOf(mode) * BEST_BYTES);
}

export function forgetBest(): void {
  memory.fill(TABLES, 0, TABLES_BYTES);
}

function isSameGame(one: Standing, other: Standing): bool {
  return one.score == other.score && one.lines == other.lines && one.timeMs == other.timeMs;
}

/** Returns its rank from 0, or UNPLACED. One that is there already is not entered twice. */
export function enterCandidate(mode: Mode): i32 {
  const best = bestOf(mode);
  let rank = 0;
  for (; rank < best.count; rank++) {
    const standing = best.standings[rank];
    if (isSameGame(standing, candidate)) return rank;
    const lead = candidate.figure(mode) - standing.figure(mode);
    if (mode.ranksByTime ? lead < 0 : lead > 0) break;
  }
  if (rank == BEST_COUNT) return UNPLACED;
  const address = changetype<usize>(best.standings[rank]);
  const size = offsetof<Standing>();
  memory.copy(address + size, address, (BEST_COUNT - 1 - rank) * size);
  memory.copy(address, changetype<usize>(candidate), size);
  best.count = min(best.count + 1, BEST_COUNT);
  if (rank == 0) best.splits.clear(SPLIT_COUNT);
  return rank;
}

/** Whether a game has a result that its mode ranks. One given up needs a line. */
export function hasResult(game: Game): bool {
  if (game.mode.ranksByTime) return game.phase == Phase.Won;
  return game.position.score > 0 && (game.isOver || game.position.lines > 0);
}

export function isRankable(match: Match): bool {
  const game = match.player.game;
  if (game.mode.has(Rule.Custom)) return false;
  const levelIsOffered =
    <u32>(game.options.startLevel - game.mode.leastLevel) < <u32>game.mode.menuLevels;
  return levelIsOffered && !match.hasRival && !(match.flags & GAME_PRACTICE);
}

/** Enters the player's game if it belongs among the best. Returns its rank, or UNPLACED. */
export function enterMatch(match: Match): i32 {
  const game = match.player.game;
  if (!isRankable(match) || !hasResult(game)) return UNPLACED;
  candidate.score = game.position.score;
  candidate.lines = game.position.lines;
  candidate.level = game.level;
  candidate.timeMs = game.elapsedMs;
  candidate.marks = (match.flags & GAME_SEEDED) | (match.player.name << NAME_SHIFT);
  if (game.mode.levels == Levels.Arcade && arcadeGradeOf(game) == MASTER_GRADE) {
    candidate.marks |= MASTERED;
  }
  const rank = enterCandidate(game.mode);
  if (rank == 0 && game.mode.ranksByTime) bestOf(game.mode).splits.copy(game.splits, SPLIT_COUNT);
  return rank;
}
