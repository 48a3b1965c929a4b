// Installs and builds whatever is missing or old, as make would.
// Plain JavaScript, since in a fresh clone nothing is installed that could run TypeScript.
/* eslint-disable @typescript-eslint/explicit-function-return-type */
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

const TOP = fileURLToPath(new URL('../..', import.meta.url));
const INSTALLED = 'node_modules/.package-lock.json';
const COMMAND = 'build/cli/picomino.cjs';
const HOST_SOURCES = [INSTALLED, 'package.json', 'assembly/interface.ts', 'host-sim'];
/** Other games, which nothing here is built from. */
const EXAMPLES = join('assembly', 'examples');

/** When a file, or anything in a folder, last changed; 0 if it is not there. */
function changedAt(path) {
  if (path === EXAMPLES) return 0;
  const status = statSync(join(TOP, path), { throwIfNoEntry: false });
  const inside = status?.isDirectory() ? readdirSync(join(TOP, path)) : [];
  return Math.max(status?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))));
}

function refresh(output, inputs, commandLine) {
  if (changedAt(output) >= Math.max(...inputs.map(changedAt))) return;
  process.stderr.write(`${commandLine}\n`);
  const { status } = spawnSync(commandLine, { cwd: TOP, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

export function install() {
  refresh(
    INSTALLED,
    ['package-lock.json'],
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  );
}

export function build() {
  refresh(
    'build/picomino.wasm',
    [INSTALLED, 'asconfig.json', 'assembly', 'host-sim/tools/compiler'],
    'node --import tsx host-sim/tools/compiler/build.ts',
  );
  refresh(COMMAND, HOST_SOURCES, 'node --import tsx host-sim/tools/bundle.ts');
}

export function buildLibrary() {
  refresh('build/lib/index.js', HOST_SOURCES, 'node --import tsx host-sim/tools/library.ts');
}
