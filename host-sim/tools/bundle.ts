// Bundles the command into build/cli/, from where it starts several times sooner than from source.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Plugin, build } from 'esbuild';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { escapeCharacter } from '../system/messages.js';
import { writeWhole } from '../system/write-whole.js';
import { bundlePage } from './bundle-page.js';
import { licencesOf } from './licences.js';

const OUTPUT = join(PACKAGE_FOLDER, 'build', 'cli');
const WARM_UP_MS = 60_000;
/** Not needed for the first screen, so they stay in node_modules until something asks for them. */
const LOADED_LATE = [
  'fast-png',
  'omggif',
  'proper-lockfile',
  'rp2040js',
  'serialport',
  'sixel',
  'uf2',
];

const KEEP_CLI_APART: Plugin = {
  name: 'keep-cli-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/cli\.js$/ }, () => ({ path: './cli.cjs', external: true }));
  },
};

/** Of the functions that lead to the first screen. With no game to play yet, of fewer. */
function bytecodeOf(bundle: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'picomino-'));
  try {
    const cache = join(folder, 'main.cache');
    const warmUp = fileURLToPath(new URL('warm-up.cjs', import.meta.url));
    const scenario = join(folder, 'scenario.txt');
    writeWhole(scenario, 'mode: zen\nqueue: T\nfield:\n#########.\nkeys: drop\n');
    spawnSync(process.execPath, [warmUp, bundle, cache, '--scenario', scenario], {
      env: { COLORTERM: 'truecolor', PICOMINO_DATA_DIR: folder },
      timeout: WARM_UP_MS,
    });
    return readFileSync(cache);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const { metafile, outputFiles } = await build({
  absWorkingDir: PACKAGE_FOLDER,
  entryPoints: { main: 'host-sim/main.ts', cli: 'host-sim/cli.ts' },
  outdir: OUTPUT,
  write: false,
  bundle: true,
  // Less to read at each start. Names stay, for the stack of a crash.
  minifyWhitespace: true,
  minifySyntax: true,
  external: LOADED_LATE,
  plugins: [KEEP_CLI_APART],
  platform: 'node',
  target: 'node20',
  // CommonJS throughout, since Node's ES module loader is slow to start.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: `'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename);`,
  },
  metafile: true,
  logLevel: 'warning',
});

const bundleOf = (entry: string): string =>
  outputFiles.find(({ path }) => path === join(OUTPUT, `${entry}.js`))?.text ?? '';
// ASCII is the quickest to read, and esbuild leaves other characters in regular expressions.
const main = `(function (require, __filename) {${bundleOf('main')}})`.replace(
  /[^\0-~]/g,
  escapeCharacter,
);
writeWhole(join(OUTPUT, 'main.js'), main);
writeWhole(join(OUTPUT, 'main.cache'), bytecodeOf(join(OUTPUT, 'main.js')));
writeWhole(join(OUTPUT, 'cli.cjs'), bundleOf('cli'));
writeWhole(join(OUTPUT, 'LICENCES.txt'), licencesOf(metafile));
writeWhole(join(OUTPUT, 'game.html'), await bundlePage('game'));
// Last, since it is by this file that make knows the whole to be built.
writeWhole(join(OUTPUT, 'picomino.cjs'), readFileSync(new URL('launcher.cjs', import.meta.url)));
chmodSync(join(OUTPUT, 'picomino.cjs'), 0o755);
