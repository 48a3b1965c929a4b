// An emulated Pico's flash, kept on disk as its plain bytes.
import { existsSync } from 'node:fs';
import { aboutFile } from '../../system/about-file.js';
import { readLimited } from '../../system/read-limited.js';
import { writeWhole } from '../../system/write-whole.js';

const MIB = 1024 * 1024;
const SIZES = [2, 4, 8, 16].map((count) => count * MIB);

export class FlashFile {
  /** Empty if the file is new. */
  readonly bytes: Uint8Array;

  constructor(private readonly path: string) {
    this.bytes = existsSync(path) ? readLimited(path, Math.max(...SIZES)) : new Uint8Array();
    aboutFile(path, () => {
      const isUf2 = new TextDecoder().decode(this.bytes.subarray(0, 4)) === 'UF2\n';
      if (this.bytes.length === 0 || (SIZES.includes(this.bytes.length) && !isUf2)) return;
      throw new Error('it is not an image of a flash of 2, 4, 8 or 16 MB, and is left alone');
    });
  }

  /** What lies beyond the end of a smaller board's flash stays in the file. */
  write(flash: Uint8Array): void {
    const whole = Buffer.concat([flash, this.bytes.subarray(flash.length)]);
    aboutFile(this.path, () => writeWhole(this.path, whole));
  }
}
