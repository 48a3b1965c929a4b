// AssemblyScript: a module that is nothing but assembly/audio/, for the tests to call directly.
import { TUNE_COUNT } from '../../assembly/audio/music';

export { startEffect, stepEffect } from '../../assembly/audio/effects';
export { silenceMusic, startMusic, stepMusic } from '../../assembly/audio/music';

export function tuneCount(): i32 {
  return TUNE_COUNT;
}
