// Turns art/inks.txt into the interface's INK_ records: every ink of one theme, then the next.
import * as abi from '../../../assembly/interface.js';

export interface PackedInks {
  /** Within a theme. */
  readonly numbers: Map<string, number>;
  readonly themeNames: string[];
  readonly bytes: Uint8Array;
}

type Ink = readonly string[];
const WORDS_IN_INK = 8;
const MOST_INKS = 256;

function toRgb565(hex: string): number {
  if (!/^[0-9a-f]{6}$/i.test(hex)) throw new Error(`"${hex}" in inks.txt is no RGB colour`);
  const rgb = parseInt(hex, 16);
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}

function splitThemes(lines: Ink[]): Map<string, Ink[]> {
  const themes = new Map<string, Ink[]>();
  let inks: Ink[] | undefined;
  for (const words of lines) {
    if (words[0] === 'theme') themes.set(words.slice(1).join(' '), (inks = []));
    else if (!inks) throw new Error('inks.txt must begin with a line "theme NAME"');
    else if (words.length === WORDS_IN_INK) inks.push(words);
    else throw new Error(`the ink "${words[0]}" needs four colours, a mark and two numbers`);
  }
  return themes;
}

/** An ink that a theme leaves out keeps its colours, on the theme's own background. */
function complete(theme: Ink[], first: Ink[]): Ink[] {
  const stranger = theme.find(([name]) => !first.some((ink) => ink[0] === name));
  if (stranger) throw new Error(`the first theme of inks.txt has no ink "${stranger[0]}"`);
  const own = (name = ''): Ink | undefined => theme.find((ink) => ink[0] === name);
  const [oldText = []] = first;
  const newText = own(oldText[0]) ?? oldText;
  const rebased = (ink: Ink): Ink =>
    ink[1] === oldText[1] ? ink.with(1, newText[1] ?? '').with(-1, newText.at(-1) ?? '') : ink;
  return first.map((ink) => own(ink[0]) ?? rebased(ink));
}

export function packInks(lines: Ink[]): PackedInks {
  const themes = splitThemes(lines);
  const [first = []] = themes.values();
  const inks = [...themes.values()].flatMap((theme) => complete(theme, first));
  if (inks.length > MOST_INKS) throw new Error(`all themes together have over ${MOST_INKS} inks`);
  const view = new DataView(new ArrayBuffer(inks.length * abi.INK_BYTES));
  inks.forEach((words, index) => {
    const at = index * abi.INK_BYTES;
    const [mark = '', basicMain, basicBackground] = words.slice(5);
    words.slice(1, 5).forEach((hex, shade) => {
      view.setUint16(at + abi.INK_COLOURS + 2 * shade, toRgb565(hex), true);
    });
    view.setUint8(at + abi.INK_MARK, mark.replace('_', ' ').charCodeAt(0));
    view.setUint8(at + abi.INK_BASIC_MAIN, Number(basicMain));
    view.setUint8(at + abi.INK_BASIC_BACKGROUND, Number(basicBackground));
  });
  return {
    numbers: new Map(first.map(([name = ''], index) => [name, index])),
    themeNames: [...themes.keys()],
    bytes: new Uint8Array(view.buffer),
  };
}
