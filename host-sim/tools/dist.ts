// Usage: dist.ts FOLDER FILE...
// Gathers all that someone with no toolchain needs: the files named, the npm package, the boards'
// headers, the manual, and the notices that must travel with the firmware.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { writeWhole } from '../system/write-whole.js';

const [folder = '', ...files] = process.argv.slice(2);
if (!folder) throw new Error('usage: dist.ts FOLDER FILE...');

/** Where a file of the project goes. The manual's pages lie at the top, beside the README. */
function placeOf(path: string): string {
  return path.replace(/^docs\//, '');
}

/** A link to a source file, which is not shipped, is left as its text. */
function relink(page: string): string {
  const text = readFileSync(page, 'utf8');
  return text.replace(
    /\[([^\]]*)\]\(([^)#:\s]+)(#[^)\s]*)?\)/g,
    (_, label: string, target: string, anchor = '') => {
      const place = placeOf(posix.join(posix.dirname(page), target));
      const fromPage = posix.relative(posix.dirname(placeOf(page)), place) || '.';
      return existsSync(join(folder, place)) ? `[${label}](${fromPage}${anchor})` : label;
    },
  );
}

function checksumLine(name: string): string {
  return `${createHash('sha256')
    .update(readFileSync(join(folder, name)))
    .digest('hex')}  ${name}\n`;
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of [...files, 'LICENSE', 'README.md', 'build/licences']) {
  cpSync(file, join(folder, basename(file)), { recursive: true });
}
cpSync('docs', folder, { recursive: true });
for (const header of readdirSync('boards').filter((name) => name.endsWith('.h'))) {
  cpSync(join('boards', header), join(folder, 'boards', header));
}

const docs = readdirSync('docs').map((name) => `docs/${name}`);
for (const page of ['README.md', ...docs].filter((name) => name.endsWith('.md'))) {
  writeWhole(join(folder, placeOf(page)), relink(page));
}

execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], {
  stdio: 'pipe',
});
const products = readdirSync(folder)
  .filter((name) => /\.(uf2|tgz|html)$/.test(name))
  .sort();
writeWhole(join(folder, 'SHA256SUMS'), products.map(checksumLine).join(''));
console.log(`${folder} holds the manual, the boards' headers, licences, checksums and:`);
for (const name of products) console.log(`  ${name}`);
