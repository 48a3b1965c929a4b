// How the history's figures are written.

/** A heading that begins with "<" has its column on the left; the others are on the right. */
export function table(headings: readonly string[], rows: readonly string[][]): string[] {
  const lines = [headings.map((heading) => heading.replace(/^</, '')), ...rows];
  const widths = headings.map((_, column) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    cell[headings[column]?.startsWith('<') ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd());
}

function twoDigits(count: number): string {
  return `${count}`.padStart(2, '0');
}

/** As 2025-12-25 18:05, by this computer's time zone. */
export function localTime(isoDate: string): string {
  const date = new Date(isoDate);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
  return `${day} ${[date.getHours(), date.getMinutes()].map(twoDigits).join(':')}`;
}

export function localDay(isoDate: string): string {
  return localTime(isoDate).replace(/ .*/, '');
}

/** As h:mm:ss. */
export function formatSpan(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits);
  return [Math.floor(seconds / 3600), ...rest].join(':');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Cut short, not rounded, as the game's screens have it. */
export function formatRate(count: number, per: number, decimals = 2): string {
  const scale = 10 ** decimals;
  return per === 0 ? '-' : (Math.floor((count * scale) / per) / scale).toFixed(decimals);
}

/** Pieces a second. */
export function formatPace({ pieces, timeMs }: { pieces: number; timeMs: number }): string {
  return formatRate(1000 * pieces, timeMs);
}

/** With a blank line between those that have any lines. */
export function paragraphs(...all: (readonly string[])[]): string {
  return all.flatMap((lines) => (lines.length === 0 ? [] : lines.join('\n'))).join('\n\n');
}
