import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_FOLDER } from '../cli/package-files.js';

function licenceOf(folder: string): string {
  const path = join(PACKAGE_FOLDER, folder);
  const name = readdirSync(path).find((file) => /^licen[cs]e/i.test(file));
  const { license } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
  return `${folder}: ${license}\n\n${name ? readFileSync(join(path, name), 'utf8') : ''}`;
}

/** The licence of each package that went into a bundle. */
export function licencesOf({ inputs }: Metafile): string {
  const packages = Object.keys(inputs).flatMap(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  return [...new Set(packages)].map(licenceOf).join('\n\n');
}
