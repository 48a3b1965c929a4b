// The matches that wait to be resumed, as sections of the save. One is this copy's own. Others come
// from copies of the game that share the save, and are offered once that one has ended.
import { RESULT_OK } from '../interface';
import { Revision } from '../engine/options';
import { mix } from '../engine/random';
import { readPositions, readSetup, writePositions, writeSetup } from '../format/snapshot';
import { Stream } from '../format/stream';
import { Table } from '../memory/table';
import { enterMatch } from '../state/best';
import { host } from '../state/host';
import { Match, scratchMatch } from '../state/match';
import { Sections, Tag, beginSection, endSection, openSection } from './sections';

const OWN_BYTES = 1280;
const OTHERS_BYTES = 1024;
const ENDED_COUNT = 8;

export const ownGame = changetype<Sections>(memory.data(offsetof<Sections>() + OWN_BYTES, 4));
export const otherGames = changetype<Sections>(memory.data(offsetof<Sections>() + OTHERS_BYTES, 4));
/** The stamps of our last few games, newest first. The stored save may still hold them. */
const endedStamps = changetype<Table<u32>>(memory.data(ENDED_COUNT * sizeof<u32>(), 4));
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** A stamp tells one suspended game from another, whichever copy holds it. */
@unmanaged
class Suspended {
  private stamp: u32;
  /** Of the section last read. */
  private readStamp: u32;

  /** Makes this our suspended match, in place of any other. */
  store(match: Match): void {
    // Two copies may play on from one position, so each stored one gets a stamp of its own.
    this.forget();
    this.stamp = mix(host.entropy ^ mix(host.uptimeMs + this.stamp));
    beginSection(stream, ownGame.bytes, OWN_BYTES, Tag.Game);
    stream.writeWord(this.stamp);
    writeSetup(stream, match);
    writePositions(stream, match);
    ownGame.length = endSection(stream, ownGame.bytes);
  }

  forget(): void {
    if (ownGame.length == 0) return;
    ownGame.length = 0;
    endedStamps.from(1).copy(endedStamps, ENDED_COUNT - 1);
    endedStamps[0] = this.stamp;
  }

  /** False if we have none. It goes on under the latest rules. */
  restore(match: Match): bool {
    if (ownGame.length == 0) return false;
    this.read(ownGame.bytes, match);
    this.stamp = this.readStamp;
    match.player.game.options.revision = Revision.Latest;
    return true;
  }

  /** If we have none of our own, takes the first of the others. */
  adopt(): void {
    if (ownGame.length != 0 || otherGames.length == 0) return;
    ownGame.add(otherGames.bytes, OWN_BYTES);
    otherGames.removeFirst();
  }

  /** Takes a game from a save. Returns a RESULT_. One that there is no room for keeps its score. */
  takeIn(section: Table<u8>): i32 {
    const result = this.read(section, scratchMatch);
    if (result != RESULT_OK || this.knows(this.readStamp)) return result;
    if (!otherGames.add(section, OTHERS_BYTES)) enterMatch(scratchMatch);
    return result;
  }

  private knows(stamp: u32): bool {
    for (let index = 0; index < ENDED_COUNT; index++) if (endedStamps[index] == stamp) return true;
    return ownGame.length != 0 && stamp == this.stamp;
  }

  private read(section: Table<u8>, match: Match): i32 {
    openSection(stream, section);
    const hasStamp = stream.version != 1;
    this.readStamp = hasStamp ? stream.readWord() : stream.hash(1, 0, stream.end);
    readSetup(stream, match);
    readPositions(stream, match);
    stream.require(!match.isOver && (hasStamp || stream.left == 0));
    return stream.problem;
  }
}

export const suspended = changetype<Suspended>(memory.data(offsetof<Suspended>(), 4));
