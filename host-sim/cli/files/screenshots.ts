import { join } from 'node:path';
import { encodePng } from '../image/png.js';
import { dataFolder, timeStamp } from './data-folder.js';
import { writeWhole } from './write-whole.js';

const SCALE = 2;

/** Returns the new file's path. */
export function keepScreenshot(pixels: Uint16Array): string {
  const path = join(dataFolder(), 'screenshots', `${timeStamp()}.png`);
  writeWhole(path, encodePng(pixels, SCALE));
  return path;
}
