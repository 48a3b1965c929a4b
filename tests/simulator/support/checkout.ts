import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../../host-sim/cli/package-files.js';
import { newFolder } from './folders.js';

const SOURCES = [
  'package.json',
  'LICENSE',
  'Makefile',
  'asconfig.json',
  '.gitignore',
  'assembly',
  'host-sim',
  'docs',
];

/** A copy of the sources with nothing built, that borrows this checkout's packages. */
export function copyOfCheckout(): string {
  const copy = newFolder();
  for (const name of SOURCES) {
    cpSync(join(PACKAGE_FOLDER, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE_FOLDER, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}
