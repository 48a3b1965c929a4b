import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../../host-sim/cli/package-files.js';
import { newFolder } from './folders.js';

const NOT_SOURCES = ['.git', '.downloads', 'build', 'node_modules'];
/** By its date, make knows that the packages need no installing. */
const INSTALLED = '.package-lock.json';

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
  const [theirs, ours] = [join(PACKAGE_FOLDER, 'node_modules'), join(copy, 'node_modules')];
  mkdirSync(ours);
  for (const name of readdirSync(theirs).filter((name) => name !== INSTALLED)) {
    symlinkSync(join(theirs, name), join(ours, name));
  }
  cpSync(join(theirs, INSTALLED), join(ours, INSTALLED));
  return copy;
}
