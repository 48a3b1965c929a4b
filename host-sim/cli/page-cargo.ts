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

/** For a page that is served: it may connect to where it came from, and still to nowhere else. */
export function allowingSocket(page: string): string {
  return page.replace("default-src 'none'", "$&; connect-src 'self'");
}
