import { Picomino } from '../../module/picomino.js';
import type { Mode } from '../../module/records.js';
import { FolderStore } from '../../system/folder-store.js';
import { print } from '../../system/messages.js';
import { ASCII_PEN, type Pen, UNICODE_PEN, drawChart, mean, sparkline } from '../history/chart.js';
import { type PastGame, figureOf, readGames, recordsAmong } from '../history/games.js';
import { counted, formatSpan, localDay, localTime, table } from '../history/text.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

const RECENT_GAMES = 10;
const SPARKLINE_WIDTH = 24;
const CHART_WIDTH = { least: 40, most: 78 };

interface History {
  readonly mode: Mode;
  readonly games: readonly PastGame[];
  /** Of the games that compare. */
  readonly figures: readonly number[];
  readonly records: readonly PastGame[];
}

function historyOf(mode: Mode, all: readonly PastGame[]): History {
  const games = all.filter((game) => game.mode === mode.name);
  const figures = games.flatMap((game) => figureOf(game, mode) ?? []);
  return { mode, games, figures, records: recordsAmong(games, mode) };
}

function choosePen({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): Pen {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return !locale || /utf-?8/i.test(locale) ? UNICODE_PEN : ASCII_PEN;
}

function formatFigure({ ranksByTime }: Mode, figure: number | undefined): string {
  if (figure === undefined || Number.isNaN(figure)) return '-';
  return ranksByTime ? formatTime(Math.round(figure)) : `${Math.round(figure)}`;
}

function formatBest({ mode, records }: History): string {
  const best = records.at(-1);
  return formatFigure(mode, best && figureOf(best, mode));
}

function sum(games: readonly PastGame[], figure: 'timeMs' | 'lines' | 'pieces'): number {
  return games.reduce((total, game) => total + game[figure], 0);
}

function totals(games: readonly PastGame[]): string {
  const counts = [counted(sum(games, 'lines'), 'line'), counted(sum(games, 'pieces'), 'piece')];
  return `${counted(games.length, 'game')} in ${formatSpan(sum(games, 'timeMs'))}: ${counts.join(', ')}`;
}

function overview(histories: readonly History[], pen: Pen): string[] {
  const rows = histories.map((history) => {
    const { mode, games, figures } = history;
    const merits = figures.map((figure) => (mode.ranksByTime ? -figure : figure));
    return [
      mode.name,
      `${games.length}`,
      formatSpan(sum(games, 'timeMs')),
      formatBest(history),
      formatFigure(mode, mean(figures.slice(-RECENT_GAMES))),
      sparkline(merits, SPARKLINE_WIDTH, pen),
    ];
  });
  const headings = ['<Mode', 'Games', 'Played', 'Best', `Last ${RECENT_GAMES}`, '<Progress'];
  return [
    ...table(headings, rows),
    '',
    totals(histories.flatMap(({ games }) => games)),
    "`picomino stats MODE` lists a mode's games, with a chart.",
  ];
}

function gameList({ mode, games, records }: History): string[] {
  const ratio = (count: number | null, of: number): string =>
    count === null || of === 0 ? '-' : (count / of).toFixed(2);
  const note = (game: PastGame): string => {
    if (game.practice) return 'practice';
    if (records.includes(game)) return 'record';
    return figureOf(game, mode) === undefined ? game.ending : '';
  };
  const rows = games.map((game) => [
    localTime(game.date),
    formatTime(game.timeMs),
    `${game.score}`,
    `${game.lines}`,
    ratio(game.pieces, game.timeMs / 1000),
    ratio(game.keys, game.pieces),
    `${game.finesseFaults ?? '-'}`,
    note(game),
  ]);
  return table(['<Date', 'Time', 'Score', 'Lines', 'Pieces/s', 'Keys/pc', 'Faults', '<'], rows);
}

function progress(history: History, pen: Pen): string[] {
  const { mode, games, figures } = history;
  if (figures.length === 0) return [];
  const days = games.filter((game) => figureOf(game, mode) !== undefined).map(({ date }) => date);
  const chart = {
    figures,
    lessIsBetter: mode.ranksByTime,
    format: (figure: number): string => formatFigure(mode, figure),
    from: localDay(days.at(0) ?? ''),
    to: localDay(days.at(-1) ?? ''),
    width: Math.max(CHART_WIDTH.least, Math.min(CHART_WIDTH.most, process.stdout.columns || 80)),
  };
  const count = Math.min(RECENT_GAMES, Math.floor(figures.length / 2));
  const [first, last] = [figures.slice(0, count), figures.slice(-count)].map((run) =>
    formatFigure(mode, mean(run)),
  );
  const change = count < 2 ? '' : ` Mean of the first ${count}: ${first}; of the last: ${last}.`;
  return [
    ...(figures.length > 1 ? [...drawChart(chart, pen), ''] : []),
    `Best ${formatBest(history)}.${change}`,
  ];
}

export function stats(name: string | undefined, options: { readonly json?: boolean }): void {
  const viewer = new Picomino(readModule());
  const modes = viewer.modes.filter((mode) => (name?.toLowerCase() ?? mode.name) === mode.name);
  if (modes.length === 0) {
    const names = viewer.modes.map((mode) => mode.name).join(', ');
    throw new Error(`there is no mode ${JSON.stringify(name)}; the modes are ${names}`);
  }
  const all = readGames(new FolderStore(), viewer);
  const histories = modes.map((mode) => historyOf(mode, all));
  if (options.json) {
    const lists = histories.map(({ mode, games }) => [mode.name, games]);
    return print(JSON.stringify(Object.fromEntries(lists)));
  }

  const played = histories.filter(({ games }) => games.length > 0);
  const [only] = played;
  if (!only) return print(`No finished game${name ? ` of ${name.toLowerCase()}` : ''} yet.`);
  const pen = choosePen(process.env);
  // The chart comes last, so that it is what stays on the screen after a long list.
  const lines =
    name === undefined
      ? overview(played, pen)
      : [...gameList(only), '', ...progress(only, pen), totals(only.games)];
  print(lines.join('\n'));
}
