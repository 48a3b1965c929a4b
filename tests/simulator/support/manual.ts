// Reads a page of the manual as its reader would: edits to make, and commands to run.
import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Block {
  readonly language: string;
  readonly text: string;
  /** The file that the sentence before it ends with, if it does. */
  readonly file: string | undefined;
}

export function blocksOf(page: string): Block[] {
  const blocks = readFileSync(page, 'utf8').matchAll(
    /(?:`([\w/.-]+)`[^`.]*:\n\n)?^```(\w+)\n([^]*?)^```$/gm,
  );
  return [...blocks].map(([, file, language, text]) => ({
    file,
    language: language!,
    text: text!,
  }));
}

/** As editors do it: a new file takes the old one's name. What is replaced must stand there once. */
export function replaceIn(path: string, before: string, after: string): void {
  const parts = readFileSync(path, 'utf8').split(before);
  assert.equal(parts.length - 1, 1, `${path} should have this once:\n${before}`);
  writeFileSync(`${path}~`, parts.join(after));
  renameSync(`${path}~`, path);
}

/** A diff changes its file, and any other block is the whole of a new one. */
export function applyBlock(folder: string, { file, language, text }: Block): void {
  assert.ok(file, `no file is named for:\n${text}`);
  if (language !== 'diff') return writeFileSync(join(folder, file), text, { flag: 'wx' });
  const without = (mark: string): string =>
    `\n${text.replace(new RegExp(`^[${mark}].*\n`, 'gm'), '').replace(/^./gm, '')}`;
  replaceIn(join(folder, file), without('+'), without('-'));
}
