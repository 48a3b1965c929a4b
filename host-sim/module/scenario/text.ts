// Undoes what editors, word processors and chat do to plain text.

/** Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. Node 20's decoder lacks them. */
const WINDOWS_SIGNS = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => {
    const code = view.getUint32(4 * index, isLittleEndian);
    return String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
  }).join('');
}

function decodeBytewise(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasMark) return new TextDecoder().decode(bytes);
    return Array.from(
      bytes,
      (byte) => WINDOWS_SIGNS[byte - 0x80] ?? String.fromCharCode(byte),
    ).join('');
  }
}

/**
 * UTF-16 and UTF-32 show themselves by their marks or, since the format is ASCII, by zero bytes.
 * Released versions read all of these, and no one library call does. Add no other.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if (first === 0 && second === 0) return decodeUtf32(bytes, false);
  if (third === 0 && fourth === 0) return decodeUtf32(bytes, true);
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  const isUtf16 = (first === 0xff && second === 0xfe) || second === 0;
  return isUtf16 ? new TextDecoder('utf-16le').decode(bytes) : decodeBytewise(bytes);
}

/** Gives typeset signs, spaces and line ends as typed. Drops colour codes and what is invisible. */
export function plainText(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚‛‹›′]/g, "'")
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(/\p{Cf}/gu, '');
}
