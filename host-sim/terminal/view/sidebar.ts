import type { Rectangle } from '../../module/raster.js';
import type { Captions } from '../../play/screen.js';
import { safeLine } from '../../system/messages.js';
import { CLEAR_TO_LINE_END, CSI, RESET_STYLE, moveTo } from '../codes.js';

const BOLD = `${CSI}1m`;
const FAINT = `${CSI}2m`;

/** Breaks at spaces where it can. */
export function wrap(line: string, width: number): string[] {
  const pieces = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{1,${width}}`, 'gu');
  return safeLine(line.replaceAll('\t', ' ')).match(pieces) ?? [];
}

/** The legend of keys, and notices below it. Long notices take its place. */
export class Sidebar {
  private shown: string[] = [];

  constructor(private readonly area: Rectangle) {}

  draw(text: Captions): string {
    const lines = this.compose(text);
    let output = '';
    for (let row = 0; row < Math.max(lines.length, this.shown.length); row++) {
      const line = lines[row] ?? '';
      if (line === (this.shown[row] ?? '')) continue;
      output +=
        moveTo(this.area.left, this.area.top + row) + RESET_STYLE + CLEAR_TO_LINE_END + line;
    }
    this.shown = lines;
    return output;
  }

  private compose({ legend, notices }: Captions): string[] {
    const { width, height } = this.area;
    const keyWidth = Math.max(...legend.map(([keys]) => keys.length)) + 2;
    const keyLines = legend.map(
      ([keys, meaning]) =>
        `${BOLD}${keys.padEnd(keyWidth)}${RESET_STYLE}` +
        `${FAINT}${meaning.slice(0, width - keyWidth)}${RESET_STYLE}`,
    );
    const noticeLines = notices.flatMap((notice) => wrap(notice, width));
    const all = ['', ...keyLines, ...(noticeLines.length > 0 ? ['', ...noticeLines] : [])];
    return all.length <= height ? all : noticeLines.slice(0, height);
  }
}
