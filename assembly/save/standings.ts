// A mode's best games as a section of the save.
import { MAX_LEVEL } from '../engine/game';
import { Mode } from '../engine/modes';
import { Value, readRun, writeRun } from '../format/run';
import { readSplits, writeSplits } from '../format/snapshot';
import { Stream } from '../format/stream';
import { Rows } from '../memory/table';
import { Standing, bestOf, candidate, enterCandidate } from './best';

const FIRST_STANDING = 4;
const STANDING = pack<Rows<Value>>([
  { at: offsetof<Standing>('score') },
  { at: offsetof<Standing>('lines') },
  { at: offsetof<Standing>('level'), most: MAX_LEVEL },
  { at: offsetof<Standing>('timeMs') },
  { at: offsetof<Standing>('marks') },
]);

/** What follows the mode's id. */
export function writeStandings(stream: Stream, mode: Mode): void {
  const best = bestOf(mode);
  stream.writeNumber(best.count);
  for (let rank = 0; rank < best.count; rank++) writeRun(stream, best.standings[rank], STANDING);
  writeSplits(stream, best.splits);
}

/** Enters each game. One with a value out of range is passed over, and the others still count. */
export function mergeStandings(stream: Stream, mode: Mode): void {
  const count = stream.version == 1 ? i32.MAX_VALUE : stream.readCount();
  let problem = stream.problem;
  let bringsFirstPlace = false;
  for (let index = 0; index < count && stream.left > 0; index++) {
    stream.problem = 0;
    readRun(stream, candidate, STANDING, FIRST_STANDING);
    if (stream.problem) problem = stream.problem;
    else if (enterCandidate(mode) == 0) bringsFirstPlace = index == 0;
  }
  stream.problem = problem;
  const splits = bestOf(mode).splits;
  if (stream.version != 1 && bringsFirstPlace && splits[0] == 0) readSplits(stream, splits);
}
