// Usage: firmware-constants.ts OUT.h
// Gives the firmware the constants that the TypeScript has, so that each is written down once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as abi from '../../assembly/interface.js';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { STOCK_GAME_ID } from '../pico/cart.js';
import * as map from '../pico/flash-map.js';
import * as link from '../pico/link-protocol.js';
import { writeWhole } from '../system/write-whole.js';

const [output] = process.argv.slice(2);
if (!output) throw new Error('usage: firmware-constants.ts OUT.h');

const manifest = readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8');
const constants = {
  PICOMINO_VERSION: (JSON.parse(manifest) as { version: string }).version,
  PICOMINO_STOCK_GAME_ID: STOCK_GAME_ID,
  ...abi,
  ...map,
  ...link,
};
const lines = Object.entries(constants).map(([name, value]) => {
  const literal = JSON.stringify(value);
  return `#define ${name} ${literal.startsWith('-') ? `(${literal})` : literal}\n`;
});
writeWhole(
  output,
  `// Generated from interface.ts, flash-map.ts and link-protocol.ts.\n#pragma once\n\n${lines.join('')}`,
);
