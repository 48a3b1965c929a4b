import { cpSync, readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../../host-sim/cli/package-files.js';
import { newFolder } from './folders.js';

const NOT_SOURCES = ['.git', '.downloads', 'build', 'node_modules'];

/** A copy of the sources, with nothing built or installed. */
export function copyOfSources(): string {
  const copy = newFolder();
  for (const name of readdirSync(PACKAGE_FOLDER).filter((name) => !NOT_SOURCES.includes(name))) {
    cpSync(join(PACKAGE_FOLDER, name), join(copy, name), { recursive: true });
  }
  return copy;
}

/** The same, but it borrows this checkout's packages. */
export function copyOfCheckout(): string {
  const copy = copyOfSources();
  symlinkSync(join(PACKAGE_FOLDER, 'node_modules'), join(copy, 'node_modules'));
  // Or make would install them afresh, from under the other tests.
  utimesSync(join(copy, 'package-lock.json'), 0, 0);
  return copy;
}
