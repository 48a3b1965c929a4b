// File names, file contents and serial output are other people's text. All of it passes through
// here on its way to a terminal, so that none of it can act as a control code.
import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../module/words.js';

export const EXIT_CHECK_FAILED = 1;
export const EXIT_REFUSED = 2;

const STDOUT = 1;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells a character as JSON would. */
function escapeCharacter(character: string): string {
  return character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}

/** Spells out every control character, line breaks too. JSON stays the same JSON. */
export function safeLine(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** As `safeLine`, but keeps line breaks. */
export function safeText(text: string): string {
  return text.split(/\r?\n/).map(safeLine).join('\n');
}

/** An error's message; for a system error, only its plain cause, such as "permission denied". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? error.message;
}

/** Prints a result on standard output. */
export function print(text: string): void {
  const line = `${safeText(text)}\n`;
  if (!fstatSync(STDOUT).isFile()) return void process.stdout.write(line);
  try {
    // Into a file, process.stdout takes a short write for a whole one.
    writeFileSync(STDOUT, line);
  } catch (error) {
    throw new Error(`standard output: ${causeOf(error)}`, { cause: error });
  }
}

/** Prints an error or a warning on standard error. */
export function printError(error: unknown): void {
  process.stderr.write(`picomino: ${safeText(messageOf(error))}\n`);
}

/** Ends a command that could not do what it was asked. */
export function refuse(error: unknown): void {
  printError(error);
  process.exitCode = EXIT_REFUSED;
}
