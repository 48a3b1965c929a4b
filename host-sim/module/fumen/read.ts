// The position that a fumen string shows.
import { type Page, decoder } from 'tetris-fumen';
import { QUEUE_CAPACITY } from '../../../assembly/interface.js';
import { findFumen } from './link.js';

export const FUMEN_WIDTH = 10;

export interface Position {
  /** Rows in CELL_LETTERS, from the highest that is not empty. */
  readonly field: string[];
  readonly queue: string;
  readonly hold?: string;
}

const QUIZ = /^#Q=\[([TLJZSOI]?)\]\(([TLJZSOI]?)\)([TLJZSOI]*)/i;

function piecesOf(pages: Page[]): Omit<Position, 'field'> {
  const locks = ({ flags, operation }: Page): boolean => flags.lock && operation !== undefined;
  for (const page of pages) {
    const [, hold = '', current = '', next = ''] =
      QUIZ.exec(page.comment.replace(/\s/g, '').toUpperCase()) ?? [];
    const queue = current + next;
    if (queue !== '') return hold === '' ? { queue } : { queue, hold };
    if (hold !== '') return { queue: hold };
    // A quiz that starts later is about another field.
    if (locks(page)) break;
  }
  return {
    queue: pages
      .filter(locks)
      .map((page) => page.operation?.type)
      .join(''),
  };
}

function fieldOf(page: Page | undefined): string[] {
  const drawn = page?.field.str({ garbage: false }) ?? '';
  const rows = drawn.replaceAll('X', '#').replaceAll('_', '.').split('\n');
  const kept = rows.filter((row) => row.includes('.'));
  const top = kept.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : kept.slice(top);
}

/** Reads a fumen string, or a link or a message with one in it. Throws an Error with the cause. */
export function readFumen(text: string): Position {
  const fumen = findFumen(text);
  try {
    const pages = decoder.decode(fumen);
    const pieces = piecesOf(pages);
    return { field: fieldOf(pages[0]), ...pieces, queue: pieces.queue.slice(0, QUEUE_CAPACITY) };
  } catch (error) {
    throw new Error('the fumen is damaged: it has a cell or a piece of no kind', { cause: error });
  }
}
