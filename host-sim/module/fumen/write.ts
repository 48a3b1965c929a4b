// Positions and locked pieces as fumen strings.
import { type EncodePage, Field, Mino, encoder } from 'tetris-fumen';
import type { Placed } from '../records.js';
import type { Position } from './read.js';

/** A piece, and the rows that it locked on. */
export interface Move {
  readonly field: readonly string[];
  readonly piece: Placed;
}

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

function fieldOf(rows: readonly string[]): Field {
  return Field.create(rows.join('').replaceAll('#', 'X').replaceAll('.', '_'));
}

/** Rotation systems differ, but each shape is one of fumen's about one of its cells. */
function minoOf({ kind, cells }: Placed): Mino {
  const covered = new Set(cells.map(String));
  const mino = ROTATIONS.flatMap((rotation) =>
    cells.map(([x, y]) => Mino.from({ type: kind as Mino['type'], rotation, x, y })),
  ).find((each) => each.positions().every(({ x, y }) => covered.has(String([x, y]))));
  if (!mino) throw new Error(`fumen has no ${kind} of the shape that this game has`);
  return mino;
}

function quizOf({ queue, hold = '' }: Omit<Position, 'field'>): string | undefined {
  return queue + hold === '' ? undefined : `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}`;
}

/** One page, with the pieces as a quiz. */
export function positionAsFumen(position: Position): string {
  return encoder.encode([{ field: fieldOf(position.field), comment: quizOf(position) }]);
}

/** A page for each move. `dealt` becomes a quiz. */
export function movesAsFumen(moves: readonly Move[], dealt?: Omit<Position, 'field'>): string {
  return encoder.encode(
    moves.map(({ field, piece }, index): EncodePage => ({
      field: fieldOf(field),
      operation: minoOf(piece),
      comment: index === 0 && dealt ? quizOf(dealt) : undefined,
    })),
  );
}
