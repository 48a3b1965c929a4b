// The one way in which a file is written. Afterwards, even after a failure, a kill or a power cut,
// it is wholly the new file or wholly the old.
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { draftName, sweepDrafts } from './drafts.js';
import { blockFor } from './read-limited.js';

/** On Windows a virus scanner may hold a new file for a moment. */
const RENAME_RETRIES = process.platform === 'win32' ? 20 : 0;
const RENAME_RETRY_MS = 25;
const MAX_LINKS = 40;

export type Write = (piece: Uint8Array | string) => void;

/** Follows links, so that a link stays one, even if its file is not there yet. */
function targetOf(path: string): string {
  for (let count = 0; count < MAX_LINKS; count++) {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path));
  }
  return path;
}

function withFile(path: string, flags: string, use: (file: number) => void): void {
  const file = fs.openSync(path, flags);
  try {
    use(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Unlike `writeSync`, `writeFileSync` goes on after a short write, and so meets the error. */
function writerTo(file: number): Write {
  return (piece) => fs.writeFileSync(file, piece);
}

function replace(draft: string, target: string): void {
  for (let retry = 0; ; retry++) {
    try {
      return fs.renameSync(draft, target);
    } catch (error) {
      if (retry === RENAME_RETRIES) throw error;
      blockFor(RENAME_RETRY_MS);
    }
  }
}

/** For contents that come in pieces. The file's folder must exist. */
export function writeInPieces(path: string, fill: (write: Write) => void): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, has no contents to protect, and must not be replaced.
  if (old && !old.isFile()) return withFile(path, 'w', (file) => fill(writerTo(file)));
  if (old) fs.accessSync(path, fs.constants.W_OK);

  const target = targetOf(path);
  sweepDrafts(dirname(target));
  const draft = join(dirname(target), draftName());
  try {
    withFile(draft, 'wx', (file) => {
      fill(writerTo(file));
      if (old && fs.fstatSync(file).mode !== old.mode) fs.fchmodSync(file, old.mode);
      fs.fsyncSync(file);
    });
    replace(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
    throw error;
  }
}

/** Makes the file's folder too, if need be. Only a name from the user may be a pipe or a device. */
export function writeWhole(
  path: string,
  contents: Uint8Array | string,
  { mayBeStream = true } = {},
): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile() && !mayBeStream) throw new Error('not a regular file');
  if (!fs.existsSync(dirname(path))) fs.mkdirSync(dirname(path), { recursive: true });
  writeInPieces(path, (write) => write(contents));
}
