// Bundles the command into build/cli/, from where it starts several times sooner than from source.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type Plugin, build } from 'esbuild';
import { writeWhole } from '../cli/files/write-whole.js';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { escapeCharacter } from '../cli/text/messages.js';
import { bundlePage } from './bundle-page.js';
import { licencesOf } from './licences.js';

const OUTPUT = join(PACKAGE_FOLDER, 'build', 'cli');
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

/** With every function compiled, and not only those that run at once. */
function bytecodeOf(source: string): Uint8Array {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // Bytecode is taken only under the flags that it was kept under.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

const { metafile, outputFiles } = await build({
  absWorkingDir: PACKAGE_FOLDER,
  entryPoints: { main: 'host-sim/main.ts', cli: 'host-sim/cli.ts' },
  outdir: OUTPUT,
  write: false,
  bundle: true,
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
writeWhole(join(OUTPUT, 'main.cache'), bytecodeOf(main));
writeWhole(join(OUTPUT, 'cli.cjs'), bundleOf('cli'));
writeWhole(join(OUTPUT, 'LICENCES.txt'), licencesOf(metafile));
writeWhole(join(OUTPUT, 'game.html'), await bundlePage('game'));
// Last, since it is by this file that make knows the whole to be built.
writeWhole(join(OUTPUT, 'picomino.cjs'), readFileSync(new URL('launcher.cjs', import.meta.url)));
chmodSync(join(OUTPUT, 'picomino.cjs'), 0o755);
