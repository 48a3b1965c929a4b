import { closeSync, openSync, writeFileSync } from 'node:fs';
import { COMMAND_SEEK } from '../../assembly/interface.js';
import { GifEncoder } from '../image/gif.js';
import { encodePng } from '../image/png.js';
import type { Picomino } from '../module/picomino.js';
import { expandScreen } from '../module/picture.js';
import { causeOf, safeLine } from '../text/messages.js';
import { Progress } from '../text/progress.js';

const FRAME_MS = 40;
/** The last picture stays a while before the animation loops. */
const LAST_FRAME_MS = 1500;

/** Times are in ms from the replay's start. */
export interface ExportOptions {
  readonly from?: number;
  readonly to?: number;
  readonly at?: number;
  readonly speed?: number;
  readonly scale: number;
}

function writeImage(path: string, fill: (write: (bytes: Uint8Array) => void) => void): void {
  try {
    // `replay --gif game.pmr` is an easy slip, and would destroy the replay.
    if (/\.pmr$/i.test(path)) throw new Error('that is a name for a replay, not for a picture');
    const file = openSync(path, 'w');
    fill((bytes) => writeFileSync(file, bytes));
    closeSync(file);
  } catch (error) {
    throw new Error(`cannot write ${safeLine(path)}: ${causeOf(error)}`, { cause: error });
  }
}

export function exportPng(game: Picomino, path: string, options: ExportOptions): void {
  game.command(COMMAND_SEEK, Math.min(options.at ?? Infinity, game.report().replayMs));
  writeImage(path, (write) => write(encodePng(expandScreen(game.screen, game.art), options.scale)));
}

export function exportGif(game: Picomino, path: string, options: ExportOptions): void {
  const { from = 0, to = Infinity, speed = 1, scale } = options;
  const lengthMs = Math.min(to, game.report().replayMs) - from;
  game.command(COMMAND_SEEK, from);
  const startMs = game.nowMs;

  writeImage(path, (write) => {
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
