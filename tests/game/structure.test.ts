import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import binaryen from 'assemblyscript/binaryen';
import { FIXED_MEMORY_END } from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';

function importsUnder(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    files
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name))
      .map((file) => {
        const sources = [...readFileSync(file, 'utf8').matchAll(/from '(.+)';/g)];
        const resolve = (source: string) =>
          source.startsWith('.')
            ? `${join(dirname(file), source).replace(/\.js$/, '')}.ts`
            : source;
        return [file, sources.map(([, source]) => resolve(source))];
      }),
  );
}

test('the module has no import, float, global, table, start function or allocator', () => {
  const text = binaryen.readBinary(readModule()).emitText();
  assert.match(text, /\(export "update"/);
  assert.doesNotMatch(
    text.replace(/^ \(data .*$/gm, ''),
    /\((import|global|table|start)|f32|f64|memory\.(grow|size)/,
  );
});

test("the compiler's data begins where the interface's fixed memory ends", () => {
  const { options } = JSON.parse(readFileSync('asconfig.json', 'utf8'));
  assert.equal(options.memoryBase, FIXED_MEMORY_END);
});

const FEATURES = ['play', 'menus', 'practice', 'watch', 'duel'];

test('each folder of the game imports only from those under it, and no feature from another', () => {
  // prettier-ignore
  const layers = [
    'interface.ts', 'memory', 'video', 'audio', 'engine', 'bot', 'match', 'format', 'save', 'replay',
    'cable', 'ui', 'session', ...FEATURES, 'main', 'index.ts',
  ];
  const isApart = (folder: string, other: string) => {
    if (FEATURES.includes(folder)) return FEATURES.includes(other) && other !== folder;
    const isSilent = layers.indexOf(folder) < layers.indexOf('ui');
    return isSilent && ['video', 'audio'].includes(other) && other !== folder;
  };
  for (const [file, sources] of importsUnder('assembly')) {
    const [folder, ...others] = [file, ...sources].map((path) => path.split(/[\\/]/)[1]);
    if (['examples', 'macros.d.ts'].includes(folder)) continue;
    const allowed = layers.slice(0, layers.indexOf(folder) + 1);
    assert.ok(allowed.length > 0, `${folder} has no place among the layers`);
    for (const other of others) {
      assert.ok(allowed.includes(other) && !isApart(folder, other), `${file} imports ${other}`);
    }
  }
});

test('no two files of the game have one name', () => {
  const files = [...importsUnder('assembly').keys()].filter((file) => !file.includes('examples'));
  const names = files.map((file) => basename(file));
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});

test('only the activity switches the recorder, the workspace and the suspended game', () => {
  const switches =
    /recorder\.(begin|finish|abandon)\(|workspace\.lendTo|undoLog\.begin|suspended\.(store|restore|end|leave)\(|activity\.\w+ [|&]?= /;
  const files = [...importsUnder('assembly').keys()];
  assert.deepEqual(
    files.filter((file) => switches.test(readFileSync(file, 'utf8'))),
    [join('assembly', 'session', 'activity.ts')],
  );
});

test('no file imports itself, however indirectly', () => {
  const imports = new Map([...importsUnder('assembly'), ...importsUnder('host-sim')]);
  const cleared = new Set();
  const visit = (file: string, path: string[]) => {
    assert.ok(!path.includes(file), [...path, file].join(' -> '));
    if (cleared.has(file)) return;
    for (const source of imports.get(file) ?? []) visit(source, [...path, file]);
    cleared.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  assert.ok(cleared.size > 50);
});

test('the TypeScript that hosts the module needs nothing from Node', () => {
  const sources = [...importsUnder(join('host-sim', 'module')).values()].flat();
  const outside = sources.filter((source) => !/^(host-sim.module|assembly.interface)/.test(source));
  assert.deepEqual(new Set(outside), new Set(['@assemblyscript/loader', 'tetris-fumen']));
});
