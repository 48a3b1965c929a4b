import { Picomino } from '../../module/picomino.js';
import { readScenario } from '../files/scenario-file.js';
import { differences } from '../../module/scenario/expect.js';
import { playScenario } from '../../module/scenario/play.js';
import { aboutFile } from '../files/about-file.js';
import { readModule } from '../package-files.js';
import { EXIT_CHECK_FAILED, EXIT_REFUSED, print, printError, safeLine } from '../text/messages.js';

/** Plays every file, whatever becomes of the others, and returns the exit code. */
export function run(files: string[]): number {
  const module = new WebAssembly.Module(readModule());
  const { modes } = new Picomino(module, { ownTape: true });
  let exitCode = 0;
  for (const path of files) {
    try {
      const scenario = readScenario(path, modes);
      const result = aboutFile(path, () => playScenario(module, scenario));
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
