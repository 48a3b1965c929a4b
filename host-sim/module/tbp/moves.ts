// TBP, the protocol that falling-block bots speak, gives a place as a centre and an orientation.
// The module takes and gives four cells.
import type { Placed, SPINS } from '../records.js';

export const KINDS = ['T', 'L', 'J', 'Z', 'S', 'O', 'I'] as const;
export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

export type Kind = (typeof KINDS)[number];
export type Spin = (typeof SPINS)[number];
type Cell = [number, number];

export interface Location {
  readonly type: Kind;
  readonly orientation: (typeof ORIENTATIONS)[number];
  /** The centre, from the left and from the floor. */
  readonly x: number;
  readonly y: number;
}

export interface Move {
  readonly location: Location;
  readonly spin: Spin;
}

/** The protocol's pieces, facing north. Each turns about its cell at (0, 0). */
// prettier-ignore
const NORTH: Record<Kind, Cell[]> = {
  T: [[0, 0], [-1, 0], [1, 0], [0, 1]],
  L: [[0, 0], [-1, 0], [1, 0], [1, 1]],
  J: [[0, 0], [-1, 0], [1, 0], [-1, 1]],
  Z: [[0, 0], [1, 0], [0, 1], [-1, 1]],
  S: [[0, 0], [-1, 0], [0, 1], [1, 1]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  I: [[0, 0], [-1, 0], [1, 0], [2, 0]],
};

export function placedAt({ type, orientation, x, y }: Location): Placed {
  let cells = NORTH[type];
  for (let turns = ORIENTATIONS.indexOf(orientation); turns > 0; turns--) {
    cells = cells.map(([right, up]) => [up, -right]);
  }
  cells = cells.map(([right, up]) => [x + right, y + up]);
  return { kind: type, cells: cells.sort(([ax, ay], [bx, by]) => ay - by || ax - bx) };
}

export function isSamePlace(one: Placed | null, other: Placed): boolean {
  return one?.kind === other.kind && String(one.cells) === String(other.cells);
}

/** Of the locations that cover these cells, the one that is turned least. */
export function locationOf(placed: Placed): Location {
  const type = placed.kind as Kind;
  const location = ORIENTATIONS.flatMap((orientation) =>
    placed.cells.map(([x, y]) => ({ type, orientation, x, y })),
  ).find((candidate) => isSamePlace(placedAt(candidate), placed));
  if (!location) throw new Error(`no ${type} covers the cells ${JSON.stringify(placed.cells)}`);
  return location;
}

export function describeLocation({ type, orientation, x, y }: Location): string {
  return `${type} facing ${orientation} at x ${x}, y ${y}`;
}
