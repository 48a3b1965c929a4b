// Bundles the command into build/cli/, from where it starts several times sooner than from source.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, type Plugin, build } from 'esbuild';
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

const OPTIONS = {
  absWorkingDir: PACKAGE_FOLDER,
  write: false,
  bundle: true,
  // Less to read at each start. Names stay, for the stack of a crash.
  minifyWhitespace: true,
  minifySyntax: true,
  external: [...LOADED_LATE, './commands.cjs'],
  platform: 'node',
  target: 'node20',
  // CommonJS throughout, since Node's ES module loader is slow to start.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: `'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename);` },
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

// Node parses all of a file, so the commands other than play go in a second one.
const otherCommands = new Set<string>();
const KEEP_COMMANDS_APART: Plugin = {
  name: 'keep-commands-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/cli\/commands\// }, ({ path, kind }) => {
      if (kind !== 'dynamic-import' || path.endsWith('/play.js')) return undefined;
      otherCommands.add(path);
      return { path, namespace: 'apart' };
    });
    bundler.onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({
      contents: `module.exports = require('./commands.cjs')['${path}']();`,
    }));
  },
};

const first = await build({
  ...OPTIONS,
  entryPoints: ['host-sim/cli.ts'],
  plugins: [KEEP_COMMANDS_APART],
});
const loaders = [...otherCommands].sort().map((path) => `'${path}': () => require('${path}')`);
const second = await build({
  ...OPTIONS,
  stdin: {
    contents: `module.exports = { ${loaders.join()} };`,
    resolveDir: join(PACKAGE_FOLDER, 'host-sim'),
  },
});

const inputs = { ...first.metafile.inputs, ...second.metafile.inputs };
writeWhole(join(OUTPUT, 'LICENCES.txt'), licencesOf({ inputs, outputs: {} }));
writeWhole(join(OUTPUT, 'game.html'), await bundlePage('game'));
writeWhole(join(OUTPUT, 'offline-worker.js'), await bundleScript('offline-worker.ts'));
writeWhole(join(OUTPUT, 'commands.cjs'), second.outputFiles[0]?.text ?? '');
// Last, since it is by this file that make knows the whole to be built.
writeWhole(COMMAND, `#!/usr/bin/env node\n${first.outputFiles[0]?.text}`);
chmodSync(COMMAND, 0o755);
