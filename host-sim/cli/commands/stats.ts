import { Picomino } from '../../module/picomino.js';
import { FolderStore } from '../../system/folder-store.js';
import { print } from '../../system/messages.js';
import { ASCII_PEN, type Pen, UNICODE_PEN, drawChart, mean, sparkline } from '../history/chart.js';
import { type PastGame, readGames, sum } from '../history/games.js';
import * as matches from '../history/matches.js';
import { type Series, seriesAmong } from '../history/series.js';
import {
  counted,
  formatPace,
  formatRate,
  formatSpan,
  localDay,
  localTime,
  paragraphs,
  table,
} from '../history/text.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

const RECENT_GAMES = 10;
const SPARKLINE_WIDTH = 20;
const CHART_WIDTH = { least: 40, most: 78 };

function choosePen({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): Pen {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return !locale || /utf-?8/i.test(locale) ? UNICODE_PEN : ASCII_PEN;
}

function totals(games: readonly PastGame[]): string {
  const counts = [counted(sum(games, 'lines'), 'line'), counted(sum(games, 'pieces'), 'piece')];
  return `${counted(games.length, 'game')} in ${formatSpan(sum(games, 'timeMs'))}: ${counts.join(', ')}`;
}

function rulesLine({ rules }: Series): string[] {
  return rules === undefined ? [] : [`Rules: ${rules || 'the defaults'}`];
}

/** A row for each series, with some columns of its own kind. */
function summary(
  all: readonly Series[],
  headings: readonly string[],
  cellsOf: (series: Series) => string[],
  pen: Pen,
): string[] {
  if (all.length === 0) return [];
  const rows = all.map((series) => [
    series.mode.name,
    `${series.games.length}`,
    formatSpan(sum(series.games, 'timeMs')),
    ...cellsOf(series),
    sparkline(
      series.figures.map((figure) => series.meritOf(figure)),
      SPARKLINE_WIDTH,
      pen,
    ),
  ]);
  const [top = '', ...lines] = table(['<Mode', 'Games', 'Played', ...headings, '<Progress'], rows);
  const notes = all.map((series) => rulesLine(series).map((line) => `  ${line}`));
  return [top, ...lines.flatMap((line, row) => [line, ...(notes[row] ?? [])])];
}

function overview(all: readonly Series[], pen: Pen): string {
  const aloneCells = (series: Series): string[] => [
    series.formatBest(),
    series.format(mean(series.figures.slice(-RECENT_GAMES))),
  ];
  const matchCells = ({ games }: Series): string[] => {
    const real = matches.realMatches(games);
    return [...matches.tallyCells(matches.tallyOf(real)), ...matches.attackCells(real)];
  };
  const alone = all.filter(({ mode }) => !mode.hasAttacks);
  const against = all.filter(({ mode }) => mode.hasAttacks);
  return paragraphs(
    summary(alone, ['Best', `Last ${RECENT_GAMES}`], aloneCells, pen),
    summary(against, [...matches.TALLY_HEADINGS, ...matches.ATTACK_HEADINGS], matchCells, pen),
    [
      totals(all.flatMap(({ games }) => games)),
      "`picomino stats MODE` lists a mode's games, with a chart.",
    ],
  );
}

function gameList(series: Series): string[] {
  const { mode, games, records } = series;
  const note = (game: PastGame): string => {
    if (game.practice) return 'practice';
    if (records.includes(game)) return 'record';
    return mode.hasAttacks || series.figureOf(game) === undefined ? game.ending : '';
  };
  const [headings, cellsOf] = mode.hasAttacks
    ? [
        [...matches.MATCH_HEADINGS, 'Pieces/s'],
        (game: PastGame) => [...matches.matchCells(game), formatPace(game)],
      ]
    : [['Score', 'Lines', 'Pieces/s', 'Keys/pc', 'Faults'], playCells];
  const rows = games.map((game) => [
    localTime(game.date),
    formatTime(game.timeMs),
    ...cellsOf(game),
    note(game),
  ]);
  return table(['<Date', 'Time', ...headings, '<'], rows);
}

function playCells(game: PastGame): string[] {
  const { score, lines, keys, pieces, finesseFaults } = game;
  const keysForPiece = keys === null ? '-' : formatRate(keys, pieces);
  return [`${score}`, `${lines}`, formatPace(game), keysForPiece, `${finesseFaults ?? '-'}`];
}

function chartOf(series: Series, pen: Pen): string[] {
  const { games, figures } = series;
  if (figures.length < 2) return [];
  const days = games.filter((game) => series.figureOf(game) !== undefined).map(({ date }) => date);
  const chart = {
    figures,
    lessIsBetter: series.isRace,
    format: (figure: number): string => series.format(figure),
    from: localDay(days.at(0) ?? ''),
    to: localDay(days.at(-1) ?? ''),
    width: Math.max(CHART_WIDTH.least, Math.min(CHART_WIDTH.most, process.stdout.columns || 80)),
  };
  return [...(series.mode.hasAttacks ? ['Attack in a minute'] : []), ...drawChart(chart, pen)];
}

function progress(series: Series): string[] {
  const { figures, records } = series;
  const count = Math.min(RECENT_GAMES, Math.floor(figures.length / 2));
  const [first, last] = [figures.slice(0, count), figures.slice(-count)].map((run) =>
    series.format(mean(run)),
  );
  const sentences = [
    ...(records.length === 0 ? [] : [`Best ${series.formatBest()}.`]),
    ...(count < 2 ? [] : [`Mean of the first ${count}: ${first}; of the last: ${last}.`]),
  ];
  return sentences.length === 0 ? [] : [sentences.join(' ')];
}

/** The chart comes after the list, so that it is what stays on the screen. */
function details(series: Series, pen: Pen): string {
  return paragraphs(
    [...rulesLine(series), ...gameList(series)],
    matches.rivalTable('Against', series.games),
    chartOf(series, pen),
    [...progress(series), totals(series.games)],
  );
}

export function stats(name: string | undefined, options: { readonly json?: boolean }): void {
  const viewer = new Picomino(readModule());
  const modes = name === undefined ? viewer.modes : [viewer.modeNamed(name.toLowerCase())];
  const games = readGames(new FolderStore(), viewer, modes);
  if (options.json) {
    const lists = modes.map(({ name }) => [name, games.filter(({ mode }) => mode === name)]);
    return print(JSON.stringify(Object.fromEntries(lists)));
  }

  const all = seriesAmong(games, modes);
  if (all.length === 0)
    return print(`No finished game${name ? ` of ${name.toLowerCase()}` : ''} yet.`);
  const pen = choosePen(process.env);
  print(
    name === undefined ? overview(all, pen) : all.map((each) => details(each, pen)).join('\n\n'),
  );
}
