// Writes the package's entry point, and its types, to build/lib/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { PACKAGE_FOLDER } from '../cli/package-files.js';

const ENTRY = join(PACKAGE_FOLDER, 'host-sim', 'index.ts');
const OUTPUT = join(PACKAGE_FOLDER, 'build', 'lib');

rmSync(OUTPUT, { recursive: true, force: true });
const { config } = ts.readConfigFile(join(PACKAGE_FOLDER, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, PACKAGE_FOLDER);
const { emitSkipped } = ts
  .createProgram([ENTRY], {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: PACKAGE_FOLDER,
    outDir: OUTPUT,
  })
  .emit();
if (emitSkipped) throw new Error('the types cannot be written; `npx tsc --declaration` says why');

// Last, since it is by this file that make knows the whole to be built.
await build({
  entryPoints: [ENTRY],
  outdir: OUTPUT,
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
});
