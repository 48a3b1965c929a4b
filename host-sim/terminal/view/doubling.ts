// How a character looks at twice the size: four characters, in reading order.
import type { Glyph } from '../../module/art.js';

/** By the quarters that each fills: 1 is the top left, 2 the top right, 4 and 8 those below. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const WITH_RIGHT_ARM = '─╭╰┌└├┬┴┼';
const WITH_DOWN_ARM = '│╭╮┌┐├┤┬┼';
const SHADES = '░▒▓';

export function doubled(glyph: Glyph, shown: string, ascii: boolean): string[] {
  const { unicode, marked } = glyph;
  if (marked || unicode === '█' || SHADES.includes(unicode)) return [shown, shown, shown, shown];
  const quarters = QUARTERS.indexOf(unicode);
  if (quarters > 0) return [1, 2, 4, 8].map((bit) => (quarters & bit ? (ascii ? '8' : '█') : ' '));
  const right = WITH_RIGHT_ARM.includes(unicode) ? (ascii ? '-' : '─') : ' ';
  const down = WITH_DOWN_ARM.includes(unicode) ? (ascii ? '|' : '│') : ' ';
  return [shown, right, down, ' '];
}
