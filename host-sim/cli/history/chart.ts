// Progress as text: figures in the order in which they were played.

export interface Pen {
  readonly point: string;
  readonly record: string;
  readonly tick: string;
  readonly axis: string;
  readonly corner: string;
  /** From lowest to highest. */
  readonly bars: string;
}

export const UNICODE_PEN: Pen = {
  point: '•',
  record: '─',
  tick: '┤',
  axis: '│',
  corner: '└',
  bars: '▁▂▃▄▅▆▇█',
};
export const ASCII_PEN: Pen = {
  point: 'o',
  record: '-',
  tick: '+',
  axis: '|',
  corner: '+',
  bars: '_.-=*#',
};

const ROWS = 9;
const LABEL_EVERY_ROWS = 2;
const WIDEST_STEP = 4;
/** The share of the worst points that may lie off the scale, so that they do not flatten the rest. */
const OUTLIERS = 0.05;

export interface Chart {
  readonly figures: readonly number[];
  readonly lessIsBetter: boolean;
  readonly format: (figure: number) => string;
  /** Under the two ends of the axis. */
  readonly from: string;
  readonly to: string;
  readonly width: number;
}

export function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

/** Into `count` runs at most, whose lengths differ by one at most. */
function split(figures: readonly number[], count: number): number[][] {
  const runs = Math.min(count, figures.length);
  const edge = (run: number): number => Math.floor((run * figures.length) / runs);
  return Array.from({ length: runs }, (_, run) => figures.slice(edge(run), edge(run + 1)));
}

/** Which of `steps` a figure is nearest, on a scale from `low` to `high`. */
function stepOf(figure: number, low: number, high: number, steps: number): number {
  return Math.round((high === low ? 0.5 : (figure - low) / (high - low)) * (steps - 1));
}

/** One line, in which higher is better. */
export function sparkline(merits: readonly number[], width: number, { bars }: Pen): string {
  const means = split(merits, width).map(mean);
  const [low, high] = [Math.min(...means), Math.max(...means)];
  return means.map((merit) => bars.charAt(stepOf(merit, low, high, bars.length))).join('');
}

export function drawChart(chart: Chart, pen: Pen): string[] {
  const { figures, lessIsBetter, format } = chart;
  const better = (a: number, b: number): number => (lessIsBetter ? Math.min(a, b) : Math.max(a, b));
  const labelWidth = format(figures.reduce((a, b) => Math.max(a, b))).length;
  const columns = chart.width - labelWidth - 2;
  const runs = split(figures, columns);
  const step = Math.min(WIDEST_STEP, Math.floor(columns / runs.length));

  const best = figures.reduce(better);
  const fromWorst = runs.map(mean).sort((a, b) => (lessIsBetter ? b - a : a - b));
  const worst = fromWorst[Math.floor(runs.length * OUTLIERS)] ?? best;
  const [low, high] = [Math.min(best, worst), Math.max(best, worst)];
  const rowCount = high === low ? 1 : ROWS;

  const rows = Array.from({ length: rowCount }, () => Array<string>(runs.length * step).fill(' '));
  const rowOf = (figure: number): string[] =>
    rows[Math.max(0, Math.min(rowCount - 1, stepOf(figure, low, high, rowCount)))] ?? [];
  let record: number | undefined;
  runs.forEach((run, index) => {
    record = run.reduce(better, record ?? mean(run));
    rowOf(record).fill(pen.record, index * step, (index + 1) * step);
    const point = mean(run);
    rowOf(point)[index * step] = point > high ? '^' : point < low ? 'v' : pen.point;
  });

  const plot = rows.map((cells, row) => {
    const isLabelled = row % LABEL_EVERY_ROWS === 0;
    const label = isLabelled ? format(low + ((high - low) * row) / (ROWS - 1)) : '';
    return `${label.padStart(labelWidth)} ${isLabelled ? pen.tick : pen.axis}${cells.join('')}`;
  });
  const margin = ' '.repeat(labelWidth + 1);
  const length = Math.max(runs.length * step, chart.from.length + chart.to.length + 1);
  const each = figures.length / runs.length;
  const point = each === 1 ? 'a game' : `the mean of about ${Math.max(2, Math.round(each))} games`;
  return [
    ...plot.reverse(),
    margin + pen.corner + pen.record.repeat(length),
    `${margin} ${chart.from}${chart.to.padStart(length - chart.from.length)}`,
    `${margin} ${pen.point} ${point}   ${pen.record} the best so far`,
  ].map((line) => line.trimEnd());
}
