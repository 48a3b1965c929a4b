// The matches that wait to be resumed, as sections of the save, in the order in which they are
// offered. A stamp tells one from another in every copy of the game, however far it is played.
import { RESULT_OK, SAVE_CAPACITY } from '../interface';
import { mix } from '../engine/random';
import { readPositions, readSetup, writePositions, writeSetup } from '../format/snapshot';
import { Stream } from '../format/stream';
import { Match, scratchMatch, shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Table } from '../memory/table';
import { endedGames } from './ended';
import { countMatch } from './progress';
import { Sections, Tag, beginSection, endSection, openSection } from './sections';

const NOWHERE = -1;

const WAITING_BYTES = memory.data(SAVE_CAPACITY);
export const waiting = pack<Sections>({ bytes: WAITING_BYTES, capacity: SAVE_CAPACITY });
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Leaves the stream after the stamp. Format 1 had none, so there the bytes stand for it. */
function readStamp(section: Table<u8>): u32 {
  openSection(stream, section);
  return stream.version == 1 ? stream.hash(1, 0, stream.end) : stream.readWord();
}

/** Returns a RESULT_. */
function readMatch(section: Table<u8>, match: Match): i32 {
  readStamp(section);
  readSetup(stream, match);
  readPositions(stream, match);
  stream.require(!match.isOver && !match.player.game.isTimeUp);
  stream.require(stream.version != 1 || stream.left == 0);
  return stream.problem;
}

function find(stamp: u32): i32 {
  for (let at = 0; at < waiting.length; at = waiting.after(at)) {
    if (readStamp(waiting.bytes.from(at)) == stamp) return at;
  }
  return NOWHERE;
}

function remove(stamp: u32): void {
  const at = find(stamp);
  if (at != NOWHERE) waiting.remove(at);
}

function progressOf(section: Table<u8>): i32 {
  readMatch(section, scratchMatch);
  return scratchMatch.progress;
}

/** False if there is no room. */
function putFirst(stamp: u32, match: Match): bool {
  const room = waiting.capacity - waiting.length;
  const others = waiting.bytes.from(room);
  others.copy(waiting.bytes, waiting.length);
  beginSection(stream, waiting.bytes, room, Tag.Game);
  stream.writeWord(stamp);
  writeSetup(stream, match);
  writePositions(stream, match);
  const size = endSection(stream, waiting.bytes);
  waiting.bytes.from(size).copy(others, waiting.length);
  waiting.length += size;
  return size != 0;
}

@unmanaged
class Suspended {
  /** One has had to end for want of room, and the player has yet to be told. */
  hasOverflowed: i32;
  /** Another copy has ended the match on show, or played it further, so it must give way. */
  isOutdated: i32;
  /** Another copy and this one have both played it on, and it is now two matches. */
  hasForked: i32;

  // Of the match on show, if it is one of them.
  private isOnShow: i32;
  private stamp: u32;
  /** How far it had got when the other copies last had it from us. */
  private sharedProgress: i32;

  get isEmpty(): bool {
    return waiting.length == 0;
  }

  /** Suspends the match on show. It is the first to be offered. */
  store(): void {
    if (!this.isOnShow) this.chooseStamp();
    this.isOnShow = 1;
    this.sharedProgress = shownMatch.progress;
    remove(this.stamp);
    while (!putFirst(this.stamp, shownMatch) && this.giveUpLast());
  }

  /** Puts the first on show. It goes on under the latest rules. */
  restore(): void {
    readMatch(waiting.bytes, shownMatch);
    shownMatch.useLatestRules();
    this.isOnShow = 1;
    this.stamp = readStamp(waiting.bytes);
    this.sharedProgress = shownMatch.progress;
  }

  /** Another match is on show, and this one waits. */
  leave(): void {
    this.isOnShow = 0;
    this.isOutdated = 0;
  }

  /** The match on show has ended. */
  end(): void {
    if (!this.isOnShow) return;
    remove(this.stamp);
    endedGames.add(this.stamp);
    this.leave();
  }

  /** Ends the one that has waited longest, to make room. False if none may go. */
  giveUpLast(): bool {
    let last = NOWHERE;
    for (let at = 0; at < waiting.length; at = waiting.after(at)) {
      if (!this.showsStamp(readStamp(waiting.bytes.from(at)))) last = at;
    }
    if (last == NOWHERE) return false;
    this.giveUp(waiting.bytes.from(last));
    waiting.remove(last);
    return true;
  }

  /** Takes a game from the base of a merge. */
  noteBase(section: Table<u8>): void {
    if (this.showsStamp(readStamp(section))) this.sharedProgress = progressOf(section);
  }

  /** Takes a game from a save, unless it has ended or is as far on here. Returns a RESULT_. */
  takeIn(section: Table<u8>): i32 {
    const result = readMatch(section, scratchMatch);
    const progress = scratchMatch.progress;
    const stamp = readStamp(section);
    if (result != RESULT_OK || endedGames.has(stamp)) return result;
    if (this.showsStamp(stamp)) {
      if (progress <= this.sharedProgress) return result;
      this.yieldToOtherCopy();
    }
    let at = find(stamp);
    if (at == NOWHERE) at = waiting.length;
    else if (progress > progressOf(waiting.bytes.from(at))) waiting.remove(at);
    else return result;
    if (!waiting.insert(at, section)) this.giveUp(section);
    return result;
  }

  /** Call when `endedGames` has been merged. */
  dropEnded(): void {
    if (this.isOnShow && endedGames.has(this.stamp)) this.yieldToOtherCopy();
    for (let at = 0; at < waiting.length;) {
      if (endedGames.has(readStamp(waiting.bytes.from(at)))) waiting.remove(at);
      else at = waiting.after(at);
    }
  }

  private showsStamp(stamp: u32): bool {
    return this.isOnShow != 0 && stamp == this.stamp;
  }

  /** What has been played here since the copies agreed is kept, as a match of its own. */
  private yieldToOtherCopy(): void {
    this.isOnShow = 0;
    this.isOutdated = i32(shownMatch.progress == this.sharedProgress);
    if (this.isOutdated) return;
    remove(this.stamp);
    this.store();
    this.hasForked = 1;
  }

  private chooseStamp(): void {
    do this.stamp = mix(host.entropy ^ mix(host.uptimeMs + this.stamp + 1));
    while (endedGames.has(this.stamp) || find(this.stamp) != NOWHERE);
  }

  private giveUp(section: Table<u8>): void {
    readMatch(section, scratchMatch);
    countMatch(scratchMatch);
    endedGames.add(readStamp(section));
    this.hasOverflowed = 1;
  }
}

export const suspended = changetype<Suspended>(memory.data(offsetof<Suspended>(), 4));
