import { timeStamp } from '../play/time-stamp.js';
import { FolderStore } from '../system/folder-store.js';
import { encodePng } from '../system/png.js';

const SCALE = 2;

/** Returns the new file's path. */
export function keepScreenshot(pixels: Uint16Array, rowLength?: number): string {
  const store = new FolderStore();
  const name = `screenshots/${timeStamp(Date.now())}.png`;
  store.write(name, encodePng(pixels, SCALE, rowLength));
  return store.placeOf(name);
}
