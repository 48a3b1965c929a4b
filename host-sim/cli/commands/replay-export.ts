import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { COMMAND_SEEK } from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';
import { expandScreen } from '../../module/picture.js';
import { causeOf, safeLine } from '../../system/messages.js';
import { encodePng } from '../../system/png.js';
import { type Write, writeInPieces } from '../../system/write-whole.js';
import { GifEncoder } from '../gif.js';
import { recordSound } from '../sound/record.js';
import { Progress } from '../text/progress.js';

const USUAL_SCALE = 2;
const FRAME_MS = 40;
/** The last picture stays a while before the animation loops. */
const LAST_FRAME_MS = 1500;

/** Times are in ms from the replay's start. */
export interface ExportOptions {
  readonly gif?: string;
  readonly png?: string;
  readonly wav?: string;
  readonly from?: number;
  readonly to?: number;
  readonly at?: number;
  readonly speed?: number;
  readonly scale?: number;
}

/** The same for every name and link of one file. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return resolve(path);
  }
}

/** `replay --gif game.pmr` is an easy slip, and would destroy the replay. */
export function checkOutputs(replayPath: string, options: ExportOptions): void {
  const taken = new Map<string, string>();
  for (const kind of ['gif', 'png', 'wav'] as const) {
    const path = options[kind];
    if (path === undefined) continue;
    if (/\.pmr$/i.test(path) || identityOf(path) === identityOf(replayPath)) {
      const output = kind === 'wav' ? 'a sound' : 'a picture';
      throw new Error(`${safeLine(path)}: that is a name for a replay, not for ${output}`);
    }
    const other = taken.get(identityOf(path));
    if (other) throw new Error(`--${other} and --${kind} name the same file`);
    taken.set(identityOf(path), kind);
  }
}

function writeOutput(path: string, fill: (write: Write) => void): void {
  try {
    writeInPieces(path, fill);
  } catch (error) {
    throw new Error(`cannot write ${safeLine(path)}: ${causeOf(error)}`, { cause: error });
  }
}

export function exportPng(game: Picomino, path: string, options: ExportOptions): void {
  const { at = Infinity, scale = USUAL_SCALE } = options;
  game.command(COMMAND_SEEK, Math.min(at, game.report().replayMs));
  writeOutput(path, (write) => write(encodePng(expandScreen(game.screen, game.art), scale)));
}

export function exportGif(game: Picomino, path: string, options: ExportOptions): void {
  const { from = 0, to = Infinity, speed = 1, scale = USUAL_SCALE } = options;
  const lengthMs = Math.min(to, game.report().replayMs) - from;
  game.command(COMMAND_SEEK, from);
  const startMs = game.nowMs;

  writeOutput(path, (write) => {
    const gif = new GifEncoder(scale, write);
    const progress = new Progress('Writing the GIF');
    const addFrame = (atMs: number, durationMs: number): void => {
      game.update(startMs + Math.round(atMs));
      gif.add(expandScreen(game.screen, game.art), durationMs);
    };
    for (let atMs = 0; atMs < lengthMs; atMs += FRAME_MS * speed) {
      addFrame(atMs, FRAME_MS);
      progress.set(atMs / lengthMs);
    }
    addFrame(lengthMs, LAST_FRAME_MS);
    gif.end();
    progress.end();
  });
}

export function exportWav(game: Picomino, path: string, options: ExportOptions): void {
  writeOutput(path, (write) => recordSound(game, options, write));
}
