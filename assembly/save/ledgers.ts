// A ledger is a list of numbers that only ever grow, such as totals or the puzzles that are solved.
import { GRADE_COUNT } from '../interface';
import { MAX_COUNT, addUpTo } from '../engine/game';
import { Stream } from '../format/stream';
import { Rows, Table } from '../memory/table';
import {
  DRILL_RECORD,
  DUEL_RECORD,
  LOSSES,
  SOLVED,
  SOLVED_WORDS,
  TOTALS,
  TOTAL_COUNT,
  Totals,
  WINS,
} from './progress';

const LONGEST_LEDGER = 8;

@unmanaged
export class Ledger {
  /** Part of its tag, so it never changes. */
  @unique @range(0, 31) number: i32;
  values: Table<i32>;
  @range(1, LONGEST_LEDGER) count: i32;
  /** So many of its first numbers are counts, which add up. Of the rest, the larger stands. */
  sums: i32 = 0;
  /** Its numbers are sets of bits, and merge as a union. */
  holdsBits: i32 = false;
}

const TOTAL_SUMS = <i32>(offsetof<Totals>('longestCombo') / sizeof<i32>());

export const LEDGERS = pack<Rows<Ledger>>([
  { number: 0, values: TOTALS, count: TOTAL_COUNT, sums: TOTAL_SUMS },
  { number: 1, values: WINS, count: GRADE_COUNT, sums: GRADE_COUNT },
  { number: 2, values: LOSSES, count: GRADE_COUNT, sums: GRADE_COUNT },
  { number: 3, values: DUEL_RECORD, count: 2, sums: 2 },
  { number: 8, values: SOLVED, count: SOLVED_WORDS, holdsBits: true },
  { number: 9, values: DRILL_RECORD, count: 1 },
]);

const BASE_COUNT = countOf(LEDGERS) * LONGEST_LEDGER;
/** The ledgers as they were in the base of a merge. */
const bases = changetype<Table<i32>>(memory.data(BASE_COUNT * sizeof<i32>(), 4));

export function clearLedgers(): void {
  for (let index = 0; index < LEDGERS.count; index++) {
    LEDGERS[index].values.clear(LEDGERS[index].count);
  }
}

export function writeLedger(stream: Stream, ledger: Ledger): void {
  stream.writeNumber(ledger.count);
  for (let index = 0; index < ledger.count; index++) stream.writeNumber(ledger.values[index]);
}

export function clearLedgerBases(): void {
  bases.clear(BASE_COUNT);
}

/** Takes a place in LEDGERS. */
export function readLedgerBase(stream: Stream, place: i32): void {
  const base = bases.from(place * LONGEST_LEDGER);
  const count = min(stream.readCount(), LEDGERS[place].sums);
  for (let index = 0; index < count; index++) base[index] = stream.readNumber(0, MAX_COUNT);
}

/** Without a base, nothing tells which games both sides have counted, so the larger count stands. */
export function mergeLedger(stream: Stream, place: i32, hasBase: bool): void {
  const ledger = LEDGERS[place];
  const base = bases.from(place * LONGEST_LEDGER);
  for (let index = 0, count = min(stream.readCount(), ledger.count); index < count; index++) {
    const ours = ledger.values[index];
    const theirs = ledger.holdsBits ? stream.readAnyNumber() : stream.readNumber(0, MAX_COUNT);
    if (stream.problem) return;
    const addedHere = hasBase && index < ledger.sums ? max(ours - base[index], 0) : 0;
    ledger.values[index] = ledger.holdsBits ? ours | theirs : max(ours, addUpTo(theirs, addedHere));
  }
}
