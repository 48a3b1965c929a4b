// Puts files into a bundled page, from where web/cargo.ts takes them out.
import { constants, gzipSync } from 'node:zlib';

const OPENING = '<script id="cargo" type="application/json">';
export const EMPTY_CARGO = `${OPENING}</script>`;

export function pack(file: Uint8Array): string {
  return gzipSync(file, { level: constants.Z_BEST_COMPRESSION }).toString('base64');
}

export function withCargo(page: string, cargo: object): string {
  // A name may have "</script>" in it.
  const json = JSON.stringify(cargo).replaceAll('<', '\\u003c');
  return page.replace(EMPTY_CARGO, () => `${OPENING}${json}</script>`);
}
