// The columns that matches have, in place of a score.
import { GRADE_COUNT, OPPONENT_PERSON } from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';
import type { Mode, Tally } from '../../module/records.js';
import { VERSUS } from '../../module/tbp/seats.js';
import { type PastGame, type Rival, sum } from './games.js';
import { formatRate, table } from './text.js';

export const ATTACK_HEADINGS = ['Atk/min', 'Atk/pc'];
export const MATCH_HEADINGS = ['Rival', 'Rounds', ...ATTACK_HEADINGS];
export const TALLY_HEADINGS = ['Won', 'Lost', 'Share'];

const GRADES = Array.from({ length: GRADE_COUNT }, (_, index) => index + 1);
const EVERYONE = 'everyone';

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
 * A row for each rival that has been met. `saved` has the save's tallies, which know of more matches
 * than `games` where their replays are on another device.
 */
export function rivalTable(
  heading: string,
  games: readonly PastGame[],
  saved: ReadonlyMap<Rival, Tally> = new Map(),
): string[] {
  const matches = realMatches(games);
  const rivals = new Set([
    ...GRADES,
    ...matches.flatMap(({ rival }) => rival ?? []),
    ...saved.keys(),
  ]);
  const countOf = ({ won, lost }: Tally): number => won + lost;
  const rows = [...rivals].flatMap((rival) => {
    const against = matches.filter((game) => rival === EVERYONE || game.rival === rival);
    const [own, other] = [tallyOf(against), saved.get(rival)];
    const tally = other && countOf(other) > countOf(own) ? other : own;
    if (against.length === 0 && countOf(tally) === 0) return [];
    const label = typeof rival === 'number' ? `rival ${rival}` : rival;
    return [[label, ...tallyCells(tally), ...attackCells(against)]];
  });
  const headings = [`<${heading}`, ...TALLY_HEADINGS, ...ATTACK_HEADINGS];
  return rows.length === 0 ? [] : table(headings, rows);
}

/** A save has a tally for each grade, and one for all duels. */
export function savedTallies(game: Picomino, { name, isDuel }: Mode): Map<Rival, Tally> {
  if (isDuel) return new Map([[EVERYONE, game.record(OPPONENT_PERSON)]]);
  return new Map(name === VERSUS ? GRADES.map((grade) => [grade, game.record(grade)]) : []);
}
