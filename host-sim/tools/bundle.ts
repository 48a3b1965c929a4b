// Bundles the command into build/cli/, from where it starts several times sooner than from source.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { writeWhole } from '../system/write-whole.js';
import { bundlePage, bundleScript } from './bundle-page.js';
import { licencesOf } from './licences.js';

const OUTPUT = join(PACKAGE_FOLDER, 'build', 'cli');
const COMMAND = join(OUTPUT, 'picomino.cjs');
/** Not needed for the first screen, so they stay in node_modules until something asks for them. */
const LOADED_LATE = [
  'fast-png',
  'omggif',
  'proper-lockfile',
  'rp2040js',
  'rp2350js',
  'serialport',
  'sixel',
  'uf2',
  'ws',
];

const { metafile, outputFiles } = await build({
  absWorkingDir: PACKAGE_FOLDER,
  entryPoints: ['host-sim/cli.ts'],
  write: false,
  bundle: true,
  // Less to read at each start. Names stay, for the stack of a crash.
  minifyWhitespace: true,
  minifySyntax: true,
  external: LOADED_LATE,
  platform: 'node',
  target: 'node20',
  // CommonJS throughout, since Node's ES module loader is slow to start.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: [
      '#!/usr/bin/env node',
      "'use strict';",
      "const bundleUrl = require('node:url').pathToFileURL(__filename);",
    ].join('\n'),
  },
  metafile: true,
  logLevel: 'warning',
});

writeWhole(join(OUTPUT, 'LICENCES.txt'), licencesOf(metafile));
writeWhole(join(OUTPUT, 'game.html'), await bundlePage('game'));
writeWhole(join(OUTPUT, 'offline-worker.js'), await bundleScript('offline-worker.ts'));
// Last, since it is by this file that make knows the whole to be built.
writeWhole(COMMAND, outputFiles[0]?.text ?? '');
chmodSync(COMMAND, 0o755);
