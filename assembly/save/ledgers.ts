// A ledger is a list of numbers that only ever grow, such as totals or the puzzles that are solved.
// Merging two saves takes the larger of each pair, so doing it twice changes nothing.
import { GRADE_COUNT } from '../interface';
import { MAX_COUNT } from '../engine/game';
import { Stream } from '../format/stream';
import { Rows, Table } from '../memory/table';
import {
  DRILL_RECORD,
  LOSSES,
  SOLVED,
  SOLVED_WORDS,
  TOTALS,
  Totals,
  WINS,
} from '../state/progress';

@unmanaged
export class Ledger {
  /** Part of its tag, so it never changes. */
  @unique @range(0, 31) number: i32;
  values: Table<i32>;
  count: i32;
  /** Its numbers are sets of bits, and merge as a union. */
  holdsBits: i32 = false;
}

export const LEDGERS = pack<Rows<Ledger>>([
  { number: 0, values: TOTALS, count: <i32>(offsetof<Totals>() / sizeof<i32>()) },
  { number: 1, values: WINS, count: GRADE_COUNT },
  { number: 2, values: LOSSES, count: GRADE_COUNT },
  { number: 8, values: SOLVED, count: SOLVED_WORDS, holdsBits: true },
  { number: 9, values: DRILL_RECORD, count: 1 },
]);

export function clearLedgers(): void {
  for (let index = 0; index < LEDGERS.count; index++) {
    LEDGERS[index].values.clear(LEDGERS[index].count);
  }
}

export function writeLedger(stream: Stream, ledger: Ledger): void {
  stream.writeNumber(ledger.count);
  for (let index = 0; index < ledger.count; index++) stream.writeNumber(ledger.values[index]);
}

export function mergeLedger(stream: Stream, ledger: Ledger): void {
  const values = ledger.values;
  for (let index = 0, count = min(stream.readCount(), ledger.count); index < count; index++) {
    const value = ledger.holdsBits ? stream.readAnyNumber() : stream.readNumber(0, MAX_COUNT);

    if (stream.problem) return;
    values[index] = ledger.holdsBits ? values[index] | value : max(values[index], value);
  }
}
