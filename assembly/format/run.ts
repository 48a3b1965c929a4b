// A run is a count and then that many numbers, so that a later version can add to its end.
import { Rows } from '../memory/table';
import { Stream } from './stream';

/** One number of a run: where it lies in its record, and its range. */
@unmanaged
export class Value {
  at: usize;
  least: i32 = 0;
  most: i32 = 999_999_999;
  /** What it is when the run is too short to hold it. */
  missing: i32 = 0;
}

export function writeRun<T>(stream: Stream, record: T, values: Rows<Value>): void {
  writeValues(stream, changetype<usize>(record), values);
}

function writeValues(stream: Stream, record: usize, values: Rows<Value>): void {
  stream.writeNumber(values.count);
  for (let index = 0; index < values.count; index++) {
    stream.writeNumber(load<i32>(record + values[index].at));
  }
}

/** Format 1 stored no counts: its runs had `firstCount` numbers. */
export function readRun<T>(stream: Stream, record: T, values: Rows<Value>, firstCount: i32): void {
  const count = stream.version == 1 ? firstCount : stream.readCount();
  readValues(stream, changetype<usize>(record), values, count);
}

function readValues(stream: Stream, record: usize, values: Rows<Value>, count: i32): void {
  for (let index = 0; index < values.count; index++) {
    const value = values[index];
    const isThere = index < count;
    store<i32>(
      record + value.at,
      isThere ? stream.readNumber(value.least, value.most) : value.missing,
    );
    if (!isThere) stream.require(value.missing >= value.least);
  }
  for (; count > values.count; count--) stream.readAnyNumber();
}
