// Plays a moment of the bundle that is named, with pipes standing in for a terminal, and keeps the
// bytecode of what ran. Loading that is quicker than loading all of it, or than parsing.
/* global require, process */
/* eslint-disable @typescript-eslint/no-require-imports -- it must load the bundle as launcher.cjs does */
'use strict';
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

const [filename, cachePath] = process.argv.splice(2, 2);
const script = new Script(readFileSync(filename, 'latin1'), { filename });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => undefined });
process.stdout.isTTY = true;
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => {
  // Answer as a terminal would, and stop once the legend has been drawn.
  if (text.includes('\x1b[c')) process.stdin.push('\x1b[1;2R\x1b[?1;2c');
  if (text.includes('quit')) process.exit();
  return write('');
};
process.on('exit', () => writeFileSync(cachePath, script.createCachedData()));
script.runInThisContext()(require, filename);
