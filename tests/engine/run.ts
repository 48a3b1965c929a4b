// as-pect exits 0 when no spec matches, and has no least coverage, so its report is checked here.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const LEAST_COVERAGE = 95;

/** Takes "kicks", "kicks.spec.ts" or a path to it. */
function specNamed(word: string): string {
  const names = readdirSync('tests/engine').flatMap(
    (file) => /^(.*)\.spec\.ts$/.exec(file)?.[1] ?? [],
  );
  const name = basename(word).replace(/(\.spec)?(\.ts)?$/, '');
  if (names.includes(name)) return `tests/engine/${name}.spec.ts`;
  console.error(`There is no spec "${name}". The specs are ${names.join(', ')}.`);
  process.exit(2);
}

const chosen = process.argv.slice(2).map(specNamed);
const leastCoverage = chosen.length > 0 ? 0 : LEAST_COVERAGE;

const { status, stdout } = spawnSync(
  process.execPath,
  ['--import', 'tsx', 'node_modules/@as-pect/cli/lib/test.js'],
  // The compiler drops the "./" from a transform's path, and then looks for a package.
  {
    env: { ...process.env, NODE_PATH: '.', SPECS: chosen.join() || undefined },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const report = stripVTControlCharacters(stdout).replace(/^[^]*?(?=⚡)/u, '');
const [, passed = 0, total = 0] = (
  /\[Summary\]\s*\[Tests\]: (\d+) \/ (\d+)/.exec(report) ?? []
).map(Number);
const coverage = Number(/│ total\s*│ ([\d.]+)%/.exec(report)?.[1] ?? 0);

console.log(chosen.length > 0 ? report.replace(/^[┌│├└].*\n|^Coverage Report.*\n/gm, '') : report);
if (chosen.length === 0)
  console.log(`Engine coverage: ${coverage}% (at least ${LEAST_COVERAGE}% is required)`);
console.log(`${passed} passed, ${total - passed} failed`);
if (status !== 0 || total === 0 || passed < total || coverage < leastCoverage) process.exit(1);
