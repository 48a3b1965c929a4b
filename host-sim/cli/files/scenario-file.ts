import type { Mode } from '../../module/records.js';
import { aboutFile } from './about-file.js';
import { readLimited } from './read-limited.js';
import { type Scenario, parseScenario } from '../../module/scenario/parse.js';
import { decodeText } from '../../module/scenario/sections.js';

const MAX_SCENARIO_BYTES = 1024 * 1024;

/** Throws an Error that names the file, the line and the cause. */
export function readScenario(path: string, modes: readonly Mode[]): Scenario {
  const text = decodeText(readLimited(path, MAX_SCENARIO_BYTES));
  return aboutFile(path, () => parseScenario(text, modes));
}
