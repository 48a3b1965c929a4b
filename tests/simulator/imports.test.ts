import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';

/** What each folder of host-sim/ may import besides itself and the interface's constants. */
const MAY_IMPORT: Record<string, string[]> = {
  module: [],
  play: ['module/'],
  system: ['module/', 'play/'],
  terminal: ['module/', 'play/', 'system/'],
  pico: ['module/', 'system/'],
  emulator: ['module/', 'pico/'],
  network: ['module/', 'play/'],
  web: ['module/', 'play/', 'pico/', 'network/guest.js'],
  cli: ['module/', 'play/', 'system/', 'web/', 'terminal/', 'pico/', 'emulator/', 'network/'],
  tools: ['module/', 'play/', 'system/', 'web/', 'terminal/', 'pico/', 'emulator/', 'cli/'],
};

function sourcesIn(folder: string): string[] {
  return readdirSync(`host-sim/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `host-sim/${folder}/${name.replaceAll('\\', '/')}`);
}

/** Paths from host-sim/, of files in the project. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.relative('host-sim', posix.join(posix.dirname(file), fileName)));
}

test('imports between the folders of host-sim/ run one way', () => {
  const folders = readdirSync('host-sim', { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const wrong = folders.flatMap(({ name }) => {
    assert.ok(MAY_IMPORT[name], `say what ${name}/ may import`);
    const allowed = [
      `${name}/`,
      '../assembly/interface.js',
      '../package.json',
      ...MAY_IMPORT[name],
    ];
    return sourcesIn(name).flatMap((file) =>
      importsOf(file)
        .filter((source) => !allowed.some((start) => source.startsWith(start)))
        .map((source) => `${file} imports ${source}`),
    );
  });
  assert.deepEqual(wrong, []);
});

test('module/ and play/ compile with nothing of Node or of a page', () => {
  const program = ts.createProgram([...sourcesIn('module'), ...sourcesIn('play')], {
    module: ts.ModuleKind.NodeNext,
    // A worker has WebAssembly and text encoding, and no document or window.
    lib: ['lib.es2023.d.ts', 'lib.webworker.d.ts'],
    types: [],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  });
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  assert.deepEqual(errors, []);
  assert.ok(!program.getSourceFiles().some(({ fileName }) => fileName.includes('@types/node')));
});
