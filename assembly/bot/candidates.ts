// The places that the search tries for one piece: straight drops, and tucks and T-spins from them.
// It is quick and not complete. The path finder has the last word on what can be reached.
import { FIELD_COLUMNS } from '../interface';
import { Field, NO_FIT } from '../engine/field';
import { Game } from '../engine/game';
import { spawnRow, tryTurn } from '../engine/piece';
import { Spin } from '../engine/position';
import { Turn } from '../engine/rotation';
import { CELLS_IN_PIECE, Kind, kindOf, turned } from '../engine/shapes';
import { List, Table } from '../memory/table';
import { fromTopOf, holesOf } from './outline';
import { NOWHERE, ON_THE_WAY, Place, Places, TUCKED, TUCKED_TWICE } from './place';
import { landingOf, loadProbe, probe, putProbe } from './probe';

/** How many turns of each kind look different: none, T, L, J, Z, S, O, I. */
const DISTINCT_TURNS = pack<List<u8>>([0, 4, 4, 4, 2, 2, 1, 2]);
/** One turn's drops, and what two tucks can add to them. */
const MOST_WAITING = FIELD_COLUMNS + 8;
export const CANDIDATES_BYTES = offsetof<Candidates>() + MOST_WAITING * sizeof<Place>();
/** `caveColumns` has room for boxes that begin left of the wall. */
const CAVE_MARGIN = 4;
// Columns about a piece's box, as bits from the one at its left; and the rows of the box.
const LEFT_HALF = 0b000111;
const RIGHT_HALF = 0b111000;
const COLUMNS_OF_T = 0b001110;
const ROWS_OF_BOX = 0b1111;

// What each job costs, in eighths of a pass of the judge.
export const PASS_COST = 8;
const DROPS_COST = 10;
const SLIDE_COST = 1;
const TURNS_COST = 12;

@unmanaged
export class Candidates {
  game: Game;
  outline: Field;
  /** The work done since the search last cleared this. */
  cost: i32;
  private kind: i32;
  private turnsLeft: i32;
  private count: i32;
  /** Where there are holes that open to the side. */
  private caveColumns: i32;
  private caveRows: i32;

  @inline
  private get waiting(): Table<Place> {
    return changetype<Table<Place>>(changetype<usize>(this) + offsetof<Candidates>());
  }

  @inline
  get isDone(): bool {
    return this.count == 0 && this.turnsLeft == 0;
  }

  /** Call when the outline has changed. */
  findCaves(seesCaves: i32): void {
    this.caveColumns = this.caveRows = 0;
    if (!seesCaves) return;
    for (let x = this.outline.width - 1; x >= 0; x--) {
      const column = this.outline.columns.from(x);
      const holes = holesOf(column[0]);
      if (holes == 0) continue;
      const caves = holes & ~(fromTopOf(column[-1]) & fromTopOf(column[1]));
      if (caves != 0) this.caveColumns |= 1 << (x + CAVE_MARGIN);
      this.caveRows |= caves;
    }
  }

  /** With kind 0, there is nothing to try. */
  begin(kind: i32): void {
    this.kind = kind;
    this.turnsLeft = DISTINCT_TURNS[kind];
    this.count = 0;
  }

  /** Does one small job. Returns a place to weigh, or NOWHERE if the job gave none. */
  next(): Place {
    if (this.count == 0) {
      this.addDrops(turned(this.kind, --this.turnsLeft));
      return NOWHERE;
    }
    const place = this.waiting[--this.count];
    if (this.caveRows != 0 && !(place & TUCKED_TWICE)) this.addTucks(place);
    return place & ON_THE_WAY ? NOWHERE : place;
  }

  private add(place: Place): void {
    assert(this.count < MOST_WAITING);
    this.waiting[this.count++] = place;
  }

  /** This is Field.clearance with the shape's cells read once, and a count of those supported. */
  private addDrops(piece: i32): void {
    const shape = this.game.shapeOf(piece);
    const outline = this.outline;
    const y = spawnRow(this.game);
    let used = 0;
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) used |= 1 << shape.column(cell);
    // A piece that roofs over two columns is never the best that can be done.
    const leastSupport = popcnt(used) - 1;
    const columns0 = outline.columns.from(shape.column(0));
    const columns1 = outline.columns.from(shape.column(1));
    const columns2 = outline.columns.from(shape.column(2));
    const columns3 = outline.columns.from(shape.column(3));
    const y0 = y + shape.row(0);
    const y1 = y + shape.row(1);
    const y2 = y + shape.row(2);
    const y3 = y + shape.row(3);
    const leftmost = -ctz(used);
    const rightmost = outline.width - 1 - (31 - clz(used));
    for (let x = rightmost; x >= leftmost; x--) {
      const below0 = columns0[x] >> y0;
      const below1 = columns1[x] >> y1;
      const below2 = columns2[x] >> y2;
      const below3 = columns3[x] >> y3;
      const stop = ctz(below0 | below1 | below2 | below3);
      if (stop == 0) continue;
      const bit = 1 << stop;
      const support = ((below0 & bit) + (below1 & bit) + (below2 & bit) + (below3 & bit)) >> stop;
      if (support >= leastSupport) this.add(Places.at(piece, x, y + stop - 1));
      else if (this.caveRows != 0) this.add(Places.at(piece, x, y + stop - 1) | ON_THE_WAY);
    }
    this.cost += DROPS_COST;
  }

  private addTucks(from: Place): void {
    const x = Places.x(from);
    const y = Places.y(from);
    const nearby = this.caveColumns >> (x + CAVE_MARGIN - 1);
    if (!(nearby & (LEFT_HALF | RIGHT_HALF)) || !((this.caveRows >> y) & ROWS_OF_BOX)) return;
    const marks = from & TUCKED ? TUCKED | TUCKED_TWICE : TUCKED;
    const piece = Places.piece(from);
    if (nearby & LEFT_HALF) this.addSlide(piece, x - 1, y, marks);
    if (nearby & RIGHT_HALF) this.addSlide(piece, x + 1, y, marks);
    if (kindOf(piece) != Kind.T || !(nearby & COLUMNS_OF_T)) return;
    loadProbe(this.game, this.outline);
    this.addSpin(from, Turn.Right);
    this.addSpin(from, Turn.Left);
    this.cost += TURNS_COST;
  }

  private addSpin(from: Place, turn: Turn): void {
    putProbe(from);
    tryTurn(probe, turn);
    const landing = landingOf(probe);
    if (Places.spin(landing) != Spin.None) this.add(landing | TUCKED | TUCKED_TWICE);
  }

  /** Adds a place only if it is under a roof, since a straight drop has reached any other. */
  private addSlide(piece: i32, x: i32, y: i32, marks: i32): void {
    const shape = this.game.shapeOf(piece);
    const outline = this.outline;
    this.cost += SLIDE_COST;
    const clearance = outline.clearance(shape, x, y);
    if (clearance == NO_FIT || outline.top + outline.clearance(shape, x, outline.top) >= y) return;
    this.add(Places.at(piece, x, y + clearance) | marks);
  }
}
