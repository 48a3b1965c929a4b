// Takes a fumen string out of a link or a message, however chat has wrapped it.
import { plainText } from '../scenario/text.js';
import { type Version, structureOf } from './structure.js';

/** Some 30,000 pieces. */
export const MAX_FUMEN_CHARACTERS = 100_000;
/** A Markdown link has the data twice, and the visible copy may be shortened. */
const MOST_COPIES = 4;
/** Each link that carries another link encodes it once more. */
const MOST_ENCODINGS = 3;

/** The letter only picks a view. A line may break anywhere. */
const PREFIX = /[vmd]\n?(1\n?\d\n?\d)\n?@/gi;
/** A "?" is padding, unless it starts a parameter. */
const DATA_END = /[^A-Za-z0-9+/?\s]|\?[\w.-]{1,20}=/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

function unwrap(text: string): string {
  // A quoted message has a mark at the start of each line.
  let plain = plainText(text)
    .split('\n')
    .map((line) => line.replace(/^[ >]+/, '').trimEnd())
    .join('\n');
  for (let round = 0; round < MOST_ENCODINGS; round++) {
    plain = plain
      .replace(/%\n?([0-7])\n?([0-9a-f])/gi, (_, high: string, low: string) =>
        String.fromCharCode(parseInt(high + low, 16)),
      )
      .replace(/&#(x[0-7]?[0-9a-f]|\d{1,3});/gi, (_, code: string) =>
        String.fromCharCode(Number(`0${code}`)),
      )
      .replace(/&(amp|lt|gt|quot|nbsp);/g, (whole, name: string) => ENTITIES[name] ?? whole);
  }
  return plain.replace(/\\([?+/@])/g, '$1').replaceAll('\r', '');
}

/** Whether text has a fumen string in it, whole or not. */
export function hasFumen(text: string): boolean {
  return unwrap(text).search(PREFIX) >= 0;
}

/**
 * The data at the start of `text`. A space may be a line break, the end of the data, or a "+" that
 * was read as a form reads it, so the longest reading that gives whole pages is taken.
 */
function dataAtStart(text: string, version: Version): string {
  const [stretch = ''] = text.split(DATA_END, 1);
  let longest = '';
  let ranOut = false;
  for (const reading of [stretch, stretch.replaceAll(' ', '+')]) {
    const words = reading.replaceAll('?', '').split(/\s+/);
    const data = words.join('');
    if (data.length > MAX_FUMEN_CHARACTERS) {
      throw new Error(`the fumen is longer than the limit of ${MAX_FUMEN_CHARACTERS} characters`);
    }
    const wordEnds = new Set([data.replace(/\/$/, '').length]);
    let wordEnd = 0;
    for (const word of words) wordEnds.add((wordEnd += word.length));
    const end = structureOf(data, version).ends.findLast((each) => wordEnds.has(each)) ?? 0;
    if (end > longest.length) longest = data.slice(0, end);
    ranOut ||= [data, words[0] ?? ''].some((part) => structureOf(part, version).ranOut);
  }
  if (longest !== '') return longest;
  throw new Error(
    ranOut
      ? 'the fumen is cut short: copy the whole of it again'
      : 'the fumen is damaged: some of it is missing or changed',
  );
}

/** The bare string, as "v115@" and whole pages. Throws an Error that names the cause. */
export function findFumen(text: string): string {
  const plain = unwrap(text);
  let found: string | undefined;
  let firstError: unknown;
  for (const match of [...plain.matchAll(PREFIX)].slice(0, MOST_COPIES)) {
    try {
      const version = match[1]?.replaceAll('\n', '');
      if (version !== '115' && version !== '110') {
        throw new Error(`the fumen is of version ${version}, and only 115 and 110 can be read`);
      }
      const fumen = `v${version}@${dataAtStart(plain.slice(match.index + match[0].length), version)}`;
      if (fumen.startsWith(found ?? '')) found = fumen;
    } catch (error) {
      firstError ??= error;
    }
  }
  if (found !== undefined) return found;
  throw (
    firstError ??
    new Error(
      'there is no fumen in it, which would start "v115@"; if it is a short link, open it first',
    )
  );
}
