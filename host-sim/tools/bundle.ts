// Bundles the command into build/cli/, from where it starts several times sooner than from source.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, build } from 'esbuild';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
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

const { metafile } = await build({
  absWorkingDir: PACKAGE_FOLDER,
  entryPoints: { picomino: 'host-sim/main.ts', cli: 'host-sim/cli.ts' },
  outdir: OUTPUT,
  outExtension: { '.js': '.cjs' },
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
    js: `#!/usr/bin/env node\n'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename);`,
  },
  metafile: true,
  logLevel: 'warning',
});

writeFileSync(join(OUTPUT, 'LICENCES.txt'), licencesOf(metafile));
writeFileSync(join(OUTPUT, 'game.html'), await bundlePage('game'));
