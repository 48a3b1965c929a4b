// as-pect exits 0 when no spec matches, and has no least coverage, so its report is checked here.
import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';

const LEAST_COVERAGE = 95;

const { status, stdout } = spawnSync(
  process.execPath,
  ['--import', 'tsx', 'node_modules/@as-pect/cli/lib/test.js'],
  // The compiler drops the "./" from a transform's path, and then looks for a package.
  {
    env: { ...process.env, NODE_PATH: '.' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const report = stripVTControlCharacters(stdout).replace(/^[^]*?(?=⚡)/u, '');
const [, passed = 0, total = 0] = (
  /\[Summary\]\s*\[Tests\]: (\d+) \/ (\d+)/.exec(report) ?? []
).map(Number);
const coverage = Number(/│ total\s*│ ([\d.]+)%/.exec(report)?.[1] ?? 0);

console.log(report);
console.log(`Engine coverage: ${coverage}% (at least ${LEAST_COVERAGE}% is required)`);
console.log(`${passed} passed, ${total - passed} failed`);
if (status !== 0 || total === 0 || passed < total || coverage < LEAST_COVERAGE) process.exit(1);
