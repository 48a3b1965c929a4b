import type { Mode } from '../module/records.js';
import { readLimited } from '../storage/read-limited.js';
import { safeLine } from '../text/messages.js';
import { type Scenario, parseScenario } from './parse.js';
import { ScenarioError, decodeText } from './sections.js';

const MAX_SCENARIO_BYTES = 1024 * 1024;

/** Runs `work`, and puts the file's name and the line into any ScenarioError. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new Error(`${safeLine(path)}: line ${error.line}: ${error.message}`, { cause: error });
  }
}

/** Throws an Error that names the file, the line and the cause. */
export function readScenario(path: string, modes: readonly Mode[]): Scenario {
  const text = decodeText(readLimited(path, MAX_SCENARIO_BYTES));
  return inFile(path, () => parseScenario(text, modes));
}
