// The page, with the files beside it that let a phone keep it on its home screen and play offline.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { SITE_FILES } from '../web/offline.js';
import { PACKAGE_FOLDER } from './package-files.js';

const BUNDLED_WORKER = join(PACKAGE_FOLDER, 'build', 'cli', 'offline-worker.js');

const ICON_PIXELS = 512;
const BLOCK_PIXELS = 104;
const GAP_PIXELS = 10;
const PAPER = '#12141f';
const PURPLE = '#b050e8';
/** The logo's T, as columns and rows. A phone may cut all but the middle of an icon away. */
const BLOCKS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
] as const;

function icon(): Uint8Array {
  const rowBytes = 3 * ICON_PIXELS;
  const data = Buffer.alloc(rowBytes * ICON_PIXELS, PAPER.slice(1), 'hex');
  const side = BLOCK_PIXELS - GAP_PIXELS;
  const startOf = (place: number, count: number): number =>
    (ICON_PIXELS - count * BLOCK_PIXELS + GAP_PIXELS) / 2 + place * BLOCK_PIXELS;
  for (const [column, row] of BLOCKS) {
    for (let y = 0; y < side; y++) {
      const at = (startOf(row, 2) + y) * rowBytes + 3 * startOf(column, 3);
      data.fill(PURPLE.slice(1), at, at + 3 * side, 'hex');
    }
  }
  return encode({ width: ICON_PIXELS, height: ICON_PIXELS, data, channels: 3 });
}

function manifest(name: string): string {
  const sizes = `${ICON_PIXELS}x${ICON_PIXELS}`;
  return JSON.stringify({
    name,
    start_url: './',
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: [{ src: SITE_FILES.icon, sizes, type: 'image/png', purpose: 'any maskable' }],
  });
}

/** By their names. `page` must have `isSite` in its cargo. */
export function siteFiles(page: string, name: string): Map<string, string | Uint8Array> {
  const allowed = "manifest-src 'self'; worker-src 'self'; img-src 'self' data:";
  const files = new Map<string, string | Uint8Array>([
    [SITE_FILES.page, page.replace('img-src data:', allowed)],
    [SITE_FILES.manifest, manifest(name)],
    [SITE_FILES.icon, icon()],
  ]);
  const hash = createHash('sha256');
  for (const contents of files.values()) hash.update(contents);
  // The page goes by its folder's address: some servers redirect index.html to that.
  const kept = JSON.stringify(['./', SITE_FILES.manifest, SITE_FILES.icon]);
  const facts = `const FILES = ${kept};\nconst VERSION = '${hash.digest('hex')}';\n`;
  return files.set(SITE_FILES.worker, facts + readFileSync(BUNDLED_WORKER, 'utf8'));
}
