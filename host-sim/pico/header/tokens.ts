// The first steps of reading C: joining continued lines, dropping comments and cutting out tokens.

export interface Token {
  readonly text: string;
  /** The file and line, for messages. */
  readonly place: string;
  /** Only a space tells `#define A (1)` from `#define A(x)`. */
  readonly followsSpace: boolean;
  /** The macros that this token came out of, which must not be expanded in it again. */
  readonly hidden?: ReadonlySet<string>;
}

/** A mistake in a header. */
export class HeaderError extends Error {
  constructor(place: string, cause: string) {
    super(`${place}: ${cause}`);
  }
}

/** C that a compiler may well take, but that this reader does not. */
export function notUnderstood({ place }: Token, name: string): HeaderError {
  return new HeaderError(place, `${name} is not understood in a board's header`);
}

const NAME = /[A-Za-z_$][\w$]*/;
const WHOLE_NAME = new RegExp(`^${NAME.source}$`);
/** Word processors and old editors leave some of these in a file: spaces of no width, and Ctrl-Z. */
const SPACE = /(?:[^\S\n]|[\u200b\u2060\cZ])+/;
const PIECE = new RegExp(
  [
    SPACE,
    /\/\/[^\n]*/,
    /\/\*/,
    /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/,
    NAME,
    /\.?\d(?:[eEpP][+-]|[\w.])*/,
    /\.\.\.|##|<<|>>|[<>=!]=|&&|\|\||[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

export function isName(text: string | undefined): text is string {
  return text !== undefined && WHOLE_NAME.test(text);
}

/** The tokens as they were typed, but for comments and the width of spaces. */
export function spell(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, followsSpace }, at) => (at && followsSpace ? ` ${text}` : text))
    .join('');
}

/** The text with continued lines joined, and the offset in it at which each typed line begins. */
function joinLines(typed: string): { text: string; lineStarts: number[] } {
  let text = '';
  const lineStarts = typed.split(/\r*\n|\r/).map((line) => {
    const start = text.length;
    const trimmed = line.trimEnd();
    text += trimmed.endsWith('\\') ? trimmed.slice(0, -1) : `${line}\n`;
    return start;
  });
  return { text, lineStarts };
}

/** The lines of a file that hold any tokens. */
export function linesOf(typed: string, file: string): Token[][] {
  // A header that was copied from a web page may have typeset signs.
  const plain = typed.replace(/[−–]/g, '-').replace(/[“”]/g, '"');
  const { text, lineStarts } = joinLines(plain);
  const lines: Token[][] = [[]];
  let [lineNumber, followsSpace] = [0, false];
  for (let at = 0; at < text.length;) {
    while ((lineStarts[lineNumber] ?? Infinity) <= at) lineNumber++;
    const place = `${file}:${lineNumber}`;
    PIECE.lastIndex = at;
    const piece = PIECE.exec(text)?.[0] ?? '\n';
    at += piece.length;
    if (piece === '/*') {
      at = text.indexOf('*/', at) + 2;
      if (at === 1) throw new HeaderError(place, 'this comment never ends');
    }
    const isSpace = /^\/[/*]/.test(piece) || SPACE.exec(piece)?.[0] === piece;
    if (piece === '\n') lines.push([]);
    else if (!isSpace) lines.at(-1)?.push({ text: piece, place, followsSpace });
    followsSpace = isSpace;
  }
  return lines.filter((line) => line.length > 0);
}
