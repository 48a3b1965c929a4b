// The benchmarks print Markdown tables. With --write, for `make figures`, each also takes the place
// of the table in docs/performance.md whose heading starts with the same cell, and gives its figures
// to the README, wherever that has <!-- figure: NAME OF A ROW -->…<!-- / -->.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { writeWhole } from '../../host-sim/system/write-whole.js';

const PAGE = 'docs/performance.md';
const README = 'README.md';
export const QUOTED_FIGURE = /<!-- figure: (.+?) -->(.*?)<!-- \/ -->/gs;

type Row = readonly string[];

/** Laid out as Prettier would. */
function tableOf(heading: Row, rows: readonly Row[]): string {
  const widths = heading.map((_, at) =>
    Math.max(...[heading, ...rows].map((row) => row[at]!.length)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |\n`)
    .join('');
}

function quoteInReadme(rows: readonly Row[]): void {
  const text = readFileSync(README, 'utf8').replace(QUOTED_FIGURE, (whole, name: string) => {
    const [, figure] = rows.find(([first]) => first === name) ?? [];
    return figure === undefined ? whole : `<!-- figure: ${name} -->${figure}<!-- / -->`;
  });
  writeWhole(README, text);
}

export function report(heading: Row, rows: readonly Row[]): void {
  const table = tableOf(heading, rows);
  console.log(table);
  if (!process.argv.includes('--write')) return;
  const page = readFileSync(PAGE, 'utf8');
  const old = page.match(/^(\|.*\n)+/gm)?.find((one) => one.split('|')[1]!.trim() === heading[0]);
  assert.ok(old, `${PAGE} has no table headed "${heading[0]}"`);
  writeWhole(
    PAGE,
    page.replace(old, () => table),
  );
  quoteInReadme(rows);
}
