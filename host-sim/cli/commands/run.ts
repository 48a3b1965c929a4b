import { Picomino } from '../../module/picomino.js';
import { differences } from '../../module/scenario/expect.js';
import { playScenario } from '../../module/scenario/play.js';
import { listenToTraces } from '../../module/traces.js';
import { aboutFile } from '../../system/about-file.js';
import {
  EXIT_CHECK_FAILED,
  EXIT_REFUSED,
  print,
  printError,
  safeLine,
} from '../../system/messages.js';
import { withinTime } from '../../system/watchdog.js';
import { readScenario } from '../files/scenario-file.js';
import { StrictModule } from '../strict-module.js';

/** Plays every file, whatever becomes of the others, and returns the exit code. */
export function run(files: string[], options: { readonly module?: string }): number {
  listenToTraces((line) => printError(`trace: ${safeLine(line)}`));
  const strict = new StrictModule(options.module);
  const { module } = strict;
  const { modes } = aboutFile(strict.path, () =>
    strict.explaining(() => withinTime(() => new Picomino(module, { ownTape: true }))),
  );
  if (modes.length === 0) {
    throw new Error(
      `${safeLine(strict.path)}: it has no modes, so no scenario can be played on it`,
    );
  }
  let exitCode = 0;
  for (const path of files) {
    try {
      const scenario = readScenario(path, modes);
      const result = aboutFile(path, () => strict.explaining(() => playScenario(module, scenario)));
      print(JSON.stringify(result));
      for (const difference of differences(scenario, result)) {
        printError(`${safeLine(path)}: ${difference}`);
        exitCode = Math.max(exitCode, EXIT_CHECK_FAILED);
      }
    } catch (error) {
      printError(error);
      exitCode = EXIT_REFUSED;
    }
  }
  return exitCode;
}
