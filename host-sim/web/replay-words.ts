// What Files says of a replay, so that one game can be told from the next.
import type { Details, Report } from '../module/records.js';

type Result = Report & Details;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

function clockTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Such as "sprint, won" or "zen practice". */
export function headlineOf({ mode, practice, phase }: Result): string {
  const game = practice ? `${mode} practice` : mode;
  return phase === 'won' || phase === 'lost' ? `${game}, ${phase}` : game;
}

export function figuresOf({ score, lines, pieces, timeMs }: Result): string {
  const counts = [counted(score, 'point'), counted(lines, 'line'), counted(pieces, 'piece')];
  return [clockTime(timeMs), ...counts].join(' · ');
}
