// The README and docs/, held against the project. tests/firmware/dist.test.ts checks a release's copy.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { QUOTED_FIGURE } from '../bench/report.js';
import { picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { deadLinks, linksOf, pagesIn } from './support/links.js';

const PAGES = ['README.md', ...pagesIn('docs')];
const MAKEFILES = ['Makefile', ...matchesOf(/^include (\S+)/gm, read('Makefile'))];
/** It has the reader write files that the project lacks, and a test of its own follows it. */
const TUTORIAL = join('docs', 'make-it-yours.md');

function read(...paths: string[]): string {
  return paths.map((path) => readFileSync(path, 'utf8')).join('\n');
}

/** Each different text of the pattern's group. A pattern that finds nothing would check nothing. */
function matchesOf(pattern: RegExp, text: string): string[] {
  const found = new Set(Array.from(text.matchAll(pattern), (match) => match[1]!));
  assert.ok(found.size > 0, `nothing matches ${pattern}`);
  return [...found];
}

test('a link to a missing file or heading is found', () => {
  const folder = newFolder();
  const page = join(folder, 'a.md');
  writeFileSync(page, '# The `uf2` file\n[a](#the-uf2-file) [b](a.md#other) ![c](c.png)\n');
  assert.deepEqual(deadLinks(folder, [page]), ['a.md: a.md#other', 'a.md: c.png']);
});

test('every link leads to a file, and to a heading in it', () => {
  assert.deepEqual(deadLinks('.', PAGES), []);
});

test('every page can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    for (const [path] of linksOf(page).map((link) => link.split('#'))) {
      if (path.endsWith('.md')) reached.add(join(page, '..', path));
    }
  }
  assert.deepEqual([...reached].sort(), [...PAGES].sort());
});

test('every source file or folder that is named exists', () => {
  const text = read(...PAGES.filter((page) => page !== TUTORIAL));
  const paths = matchesOf(/[` ]((?:assembly|boards|host-sim|tests)\/[a-z\d./_-]*)[` ]/g, text);
  assert.deepEqual(
    paths.filter((path) => !existsSync(path)),
    [],
  );
});

test('every make target and constant of the interface that is named exists', () => {
  const text = read(...PAGES);
  const targets = matchesOf(/^([a-z-]+):/gm, read(...MAKEFILES));
  const named = matchesOf(/(?:^|`)make ([a-z-]+)/gm, text);
  assert.deepEqual(
    named.filter((target) => !targets.includes(target)),
    [],
  );
  const constants = matchesOf(/\b((?:PORT|COMMAND|HOST|START|REQUEST|MODE)_[A-Z_]*[A-Z])\b/g, text);
  assert.deepEqual(
    constants.filter((name) => !(name in abi)),
    [],
  );
});

test("the README's figures are rows of the measured tables, which `make figures` writes", () => {
  const tables = read(join('docs', 'performance.md')).replace(/ +\|/g, ' |');
  const quoted = [...read('README.md').matchAll(QUOTED_FIGURE)];
  assert.ok(quoted.length > 0);
  for (const [, name, figure] of quoted)
    assert.ok(tables.includes(`| ${name} | ${figure} |`), name);
});

test('every command and option in the help is in the manual', () => {
  const text = read(...PAGES);
  const help = picomino(['--help']).stdout;
  const list = help.slice(help.indexOf('\nCommands:'), help.indexOf('\nExamples:'));
  const commands = matchesOf(/^ {2}(?!help )(\w+)/gm, list);
  const helps = [help, ...commands.map((command) => picomino([command, '--help']).stdout)];
  const options = matchesOf(/(?:^ {2}|, )(--[a-z-]+)/gm, helps.join('\n'));
  const names = [...commands.map((command) => `picomino ${command}`), ...options];
  assert.deepEqual(
    names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(text)),
    [],
  );
});
