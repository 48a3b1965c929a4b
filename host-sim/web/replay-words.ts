// What Files says of a replay, so that one game can be told from the next.
import { GRADE_COUNT } from '../../assembly/interface.js';
import type { Details, Report } from '../module/records.js';

type Result = Report & Details;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

function clockTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function kindOf({ mode, practice, isPuzzle }: Result): string {
  if (isPuzzle) return `${mode} puzzle`;
  return practice ? `${mode} practice` : mode;
}

function rivalOf({ opponent, rivalName }: Result): string | null {
  return rivalName ?? (opponent >= 1 && opponent <= GRADE_COUNT ? `rival ${opponent}` : null);
}

function outcomeOf({ phase, isPuzzle }: Result): string | null {
  if (isPuzzle) return phase === 'won' ? 'solved' : 'not solved';
  return phase === 'won' || phase === 'lost' ? phase : null;
}

/** Such as "sprint, won", "zen practice" or "versus against rival 3, lost". */
export function headlineOf(result: Result): string {
  const game = [kindOf(result), rivalOf(result)].filter(Boolean).join(' against ');
  return [game, outcomeOf(result)].filter(Boolean).join(', ');
}

export function figuresOf({ score, lines, pieces, timeMs, opponent }: Result): string {
  const counts = [counted(score, 'point'), counted(lines, 'line'), counted(pieces, 'piece')];
  const figures = [clockTime(timeMs), ...counts].join(' · ');
  // The rest of a match is known only by playing it through.
  return opponent === 0 ? figures : `Last round: ${figures}`;
}
