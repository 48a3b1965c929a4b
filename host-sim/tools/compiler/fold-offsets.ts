// An AssemblyScript transform that lets Binaryen fold `load(x + 8)` into `load(x, offset 8)`, which
// is shorter and saves the Pico a step. The two differ only where x is negative and the sum wraps,
// so nothing in the first kilobyte of memory may be reached by a negative index.
import binaryen from 'assemblyscript/binaryen';

export class FoldOffsets {
  afterCompile(): void {
    binaryen.setLowMemoryUnused(true);
  }
}
