import { existsSync } from 'node:fs';
import { hasFumen } from '../../module/fumen/link.js';
import type { Mode } from '../../module/records.js';
import {
  type FumenOptions,
  MAX_SCENARIO_BYTES,
  type Scenario,
  fumenScenario,
  parseScenario,
} from '../../module/scenario/parse.js';
import { decodeText } from '../../module/scenario/text.js';
import { aboutFile } from '../../system/about-file.js';
import { readLimited } from '../../system/read-limited.js';

/** Whether an argument is a fumen string or a link. A file of that name comes first. */
export function isLink(source: string): boolean {
  return (hasFumen(source) || /^https?:\/\//i.test(source)) && !existsSync(source);
}

/** Throws an Error that names the file, the line and the cause. */
export function scenarioInFile(path: string, bytes: Uint8Array, modes: readonly Mode[]): Scenario {
  return aboutFile(path, () => {
    if (bytes.length <= MAX_SCENARIO_BYTES) return parseScenario(decodeText(bytes), modes);
    throw new Error(`larger than the limit of ${MAX_SCENARIO_BYTES} bytes`);
  });
}

/** Reads a scenario file, or a fumen string or link in its place. Only those take `options`. */
export function readScenario(
  source: string,
  modes: readonly Mode[],
  options: FumenOptions = {},
): Scenario {
  if (isLink(source)) return fumenScenario(source, modes, options);
  const given = (['mode', 'rules', 'level', 'seed'] as const).find(
    (name) => options[name] !== undefined,
  );
  if (given)
    throw new Error(`--${given} cannot be used with a scenario file: give it a "${given}:" line`);
  return scenarioInFile(source, readLimited(source, MAX_SCENARIO_BYTES), modes);
}
