// The interpreter against Node. Stock wasm3 gets some of these wrong.
import { compareRandomPrograms } from './support/compare-programs.js';

compareRandomPrograms(1, 8);
