// The columns that matches have, in place of a score.
import { GRADE_COUNT } from '../../../assembly/interface.js';
import type { Tally } from '../../module/records.js';
import { type PastGame, sum } from './games.js';
import { formatRate, table } from './text.js';

export const ATTACK_HEADINGS = ['Atk/min', 'Atk/pc'];
export const MATCH_HEADINGS = ['Rival', 'Rounds', ...ATTACK_HEADINGS];
export const TALLY_HEADINGS = ['Won', 'Lost', 'Share'];

export function attackCells(games: readonly PastGame[]): string[] {
  const attack = sum(games, 'attack');
  return [
    formatRate(60_000 * attack, sum(games, 'timeMs'), 1),
    formatRate(attack, sum(games, 'pieces')),
  ];
}

export function matchCells(game: PastGame): string[] {
  const { rival, roundsWon, roundsLost } = game;
  const rounds = rival === undefined ? '-' : `${roundsWon}-${roundsLost}`;
  return [`${rival ?? '-'}`, rounds, ...attackCells([game])];
}

/** As the game counts them: a match against a grade that is given up is lost once a round has been. */
function isLost({ ending, rival, roundsLost = 0 }: PastGame): boolean {
  return ending === 'lost' || (ending === 'stopped' && typeof rival === 'number' && roundsLost > 0);
}

export function tallyOf(games: readonly PastGame[]): Tally {
  const won = games.filter(({ ending }) => ending === 'won');
  return { won: won.length, lost: games.filter(isLost).length };
}

export function tallyCells({ won, lost }: Tally): string[] {
  return [
    `${won}`,
    `${lost}`,
    won + lost === 0 ? '-' : `${Math.round((100 * won) / (won + lost))}%`,
  ];
}

export function realMatches(games: readonly PastGame[]): PastGame[] {
  return games.filter(({ rival, practice }) => rival !== undefined && !practice);
}

/**
 * A row for each rival that has been met. `saved` gives the save's tally against a grade, which
 * knows of more matches than `games` where their replays are on another device.
 */
export function rivalTable(
  heading: string,
  games: readonly PastGame[],
  saved?: (grade: number) => Tally,
): string[] {
  const matches = realMatches(games);
  const grades = Array.from({ length: GRADE_COUNT }, (_, index) => index + 1);
  const rivals = new Set([...grades, ...matches.flatMap(({ rival }) => rival ?? [])]);
  const countOf = ({ won, lost }: Tally): number => won + lost;
  const rows = [...rivals].flatMap((rival) => {
    const against = matches.filter((game) => game.rival === rival);
    const isGrade = typeof rival === 'number';
    const [own, other] = [tallyOf(against), isGrade ? saved?.(rival) : undefined];
    const tally = other && countOf(other) > countOf(own) ? other : own;
    if (against.length === 0 && countOf(tally) === 0) return [];
    return [[isGrade ? `rival ${rival}` : rival, ...tallyCells(tally), ...attackCells(against)]];
  });
  return rows.length === 0
    ? []
    : table([`<${heading}`, ...TALLY_HEADINGS, ...ATTACK_HEADINGS], rows);
}
