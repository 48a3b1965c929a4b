// Many more programs than random-programs.test.ts. PROGRAMS=2000 tries more still.
import { compareRandomPrograms } from './support/compare-programs.js';

compareRandomPrograms(100, Number(process.env['PROGRAMS'] ?? 100));
