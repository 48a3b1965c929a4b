// Games that can be compared with one another: those of one mode and, in `custom`, of the same rules.
import type { Mode } from '../../module/records.js';
import type { PastGame } from './games.js';
import { formatRate } from './text.js';
import { formatTime } from '../text/time.js';

export class Series {
  /** Of the games that compare, in order. */
  readonly figures: readonly number[];
  /** Those that beat every game before them. The last is the best. A match is never one. */
  readonly records: readonly PastGame[];
  readonly isRace: boolean;

  constructor(
    readonly mode: Mode,
    readonly games: readonly PastGame[],
    readonly rules?: string,
  ) {
    const has = (rule: string): boolean => rules?.includes(`${rule}=`) ?? false;
    this.isRace = mode.ranksByTime || ((has('lines') || has('dig')) && !has('time'));
    this.figures = games.flatMap((game) => this.figureOf(game) ?? []);
    this.records = mode.hasAttacks ? [] : this.findRecords();
  }

  /** A race's time, a match's attack in a minute, or the score. Undefined if the game does not compare. */
  figureOf({ practice, ending, score, timeMs, attack = 0 }: PastGame): number | undefined {
    if (practice) return undefined;
    if (this.mode.hasAttacks) return timeMs === 0 ? undefined : (60_000 * attack) / timeMs;
    if (!this.isRace) return score;
    return ending === 'won' ? timeMs : undefined;
  }

  /** Higher is better. */
  meritOf(figure: number): number {
    return this.isRace ? -figure : figure;
  }

  format(figure = NaN): string {
    if (Number.isNaN(figure)) return '-';
    if (this.mode.hasAttacks) return formatRate(figure, 1, 1);
    return this.isRace ? formatTime(Math.round(figure)) : `${Math.round(figure)}`;
  }

  formatBest(): string {
    const best = this.records.at(-1);
    return this.format(best && this.figureOf(best));
  }

  private findRecords(): PastGame[] {
    let bestMerit = this.isRace ? -Infinity : 0;
    return this.games.filter((game) => {
      const merit = this.meritOf(this.figureOf(game) ?? NaN);
      if (!(merit > bestMerit)) return false;
      bestMerit = merit;
      return true;
    });
  }
}

/** In the order of the modes. None is empty. */
export function seriesAmong(all: readonly PastGame[], modes: readonly Mode[]): Series[] {
  return modes.flatMap((mode) => {
    const games = all.filter((game) => game.mode === mode.name);
    return [...new Set(games.map(({ rules }) => rules))].map((rules) => {
      const alike = games.filter((game) => game.rules === rules);
      return new Series(mode, alike, rules);
    });
  });
}
