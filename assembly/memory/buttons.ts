// Which buttons the host has, and so how they are made to do.
import * as abi from '../interface';
import { Port } from './ports';
import { List, Table } from './table';

export const ALL_BUTTONS = 2 * abi.BUTTON_A - 1;
const COUNT = 9;
const FOUR = 4;
const SIX = 6;
const MOST_THAT_SHIFT = 7;

export const enum Scheme {
  /** A button for each thing, or keys. */
  Plain,
  /** Six or seven. In play, A with another button gives the controls that have none. */
  Shifted,
  /** Four or five. Each has one job in play and one in menus, and some have two. */
  Four,
}

/** The jobs of Scheme.Four. */
export const enum Job {
  Left,
  Right,
  Turn,
  Drop,
  Choose,
  Back,
  Previous,
  Next,
}

/**
 * Who is asked first, by Job. Of A and B down the left of a panel and X and Y down its right, the
 * lower two move.
 */
// prettier-ignore
const CANDIDATES = pack<List<List<u16>>>([
  [abi.BUTTON_LEFT, abi.BUTTON_B],
  [abi.BUTTON_RIGHT, abi.BUTTON_Y],
  [abi.BUTTON_A, abi.BUTTON_UP],
  [abi.BUTTON_B, abi.BUTTON_X, abi.BUTTON_DOWN],
  [abi.BUTTON_A, abi.BUTTON_PRESS, abi.BUTTON_RIGHT],
  [abi.BUTTON_B, abi.BUTTON_LEFT],
  [abi.BUTTON_UP, abi.BUTTON_LEFT, abi.BUTTON_X],
  [abi.BUTTON_DOWN, abi.BUTTON_RIGHT, abi.BUTTON_Y],
]);
/** What menus and play need of six buttons or more. A spare one stands in for any that is missing. */
const WANTED =
  abi.BUTTON_UP |
  abi.BUTTON_DOWN |
  abi.BUTTON_LEFT |
  abi.BUTTON_RIGHT |
  abi.BUTTON_A |
  abi.BUTTON_B;

const workers = changetype<Table<u16>>(memory.data(countOf(CANDIDATES) * sizeof<u16>(), 2));
/** For each real button, the one that the game takes it for. */
const parts = changetype<Table<u16>>(memory.data(COUNT * sizeof<u16>(), 2));

export function firstOf(bits: i32): i32 {
  return bits & -bits;
}

/** Gives out four jobs, each to another button. Returns the button that is left, if any. */
function giveJobs(first: Job, real: i32): i32 {
  let free = real;
  for (let job = first; job < first + FOUR; job++) {
    let worker = firstOf(free);
    for (let place = CANDIDATES[job].count - 1; place >= 0; place--) {
      if (free & CANDIDATES[job][place]) worker = CANDIDATES[job][place];
    }
    workers[job] = <u16>worker;
    free &= ~worker;
  }
  return free;
}

/** Returns the buttons that the game then has. */
function castStandIns(real: i32): i32 {
  let cast = real;
  for (let lacking = WANTED & ~real; lacking != 0; lacking &= lacking - 1) {
    const spare = firstOf(cast & ~WANTED);
    parts[ctz(spare)] = <u16>firstOf(lacking);
    cast ^= spare | firstOf(lacking);
  }
  return cast;
}

@unmanaged
class Buttons {
  scheme: Scheme;
  /** Those that the game may bind and name. Scheme.Four keeps all of its own to itself. */
  known: i32;
  /** The one that Scheme.Four has no other job for in play, and so holds; or 0. */
  fifth: i32;
  /** Whether what is held must be translated. */
  areTooFew: bool;

  /** Call when the host has said what it lacks. */
  count(): void {
    const real = ALL_BUTTONS & ~Port.read(abi.PORT_MISSING_BUTTONS);
    const count = popcnt(real);
    for (let button = 0; button < COUNT; button++) parts[button] = <u16>((<i32>1) << button);
    this.scheme = Scheme.Plain;
    this.known = real;
    if (count >= SIX) {
      this.known = castStandIns(real);
      if (count <= MOST_THAT_SHIFT) this.scheme = Scheme.Shifted;
    } else if (count >= FOUR) {
      this.scheme = Scheme.Four;
      this.known = 0;
      this.fifth = giveJobs(Job.Left, real);
      giveJobs(Job.Choose, real);
    }
    this.areTooFew = this.scheme != Scheme.Plain || this.known != real;
  }

  /** The real button that has a job. */
  workerFor(job: Job): i32 {
    return workers[job];
  }

  /** What the game takes a real button for. */
  partOf(real: i32): i32 {
    return parts[ctz(real)];
  }

  /** The real button that the game takes for this one. */
  realFor(part: i32): i32 {
    for (let button = 0; button < COUNT; button++) {
      if (<i32>parts[button] == part && 1 << button != part) return 1 << button;
    }
    return part;
  }
}

export const buttons = changetype<Buttons>(memory.data(offsetof<Buttons>(), 4));
