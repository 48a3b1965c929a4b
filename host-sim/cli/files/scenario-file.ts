import { existsSync } from 'node:fs';
import { hasFumen } from '../../module/fumen/link.js';
import type { Mode } from '../../module/records.js';
import { type Scenario, fumenScenario, parseScenario } from '../../module/scenario/parse.js';
import { decodeText } from '../../module/scenario/text.js';
import { aboutFile } from './about-file.js';
import { readLimited } from './read-limited.js';

const MAX_SCENARIO_BYTES = 1024 * 1024;

/** A file of that name comes first. */
export function isFumenArgument(source: string): boolean {
  return hasFumen(source) && !existsSync(source);
}

/**
 * Reads a scenario file, or a fumen string or link given in its place. Throws an Error that names
 * the file, the line and the cause. `fumenMode` is the mode for a string or a link.
 */
export function readScenario(source: string, modes: readonly Mode[], fumenMode?: string): Scenario {
  if (isFumenArgument(source)) return fumenScenario(source, modes, fumenMode);
  if (/^https?:\/\//i.test(source) && !existsSync(source)) {
    throw new Error(
      'the link has no "v115@" in it: if it is a short link, open it and copy the full one',
    );
  }
  const text = decodeText(readLimited(source, MAX_SCENARIO_BYTES));
  return aboutFile(source, () => parseScenario(text, modes));
}
