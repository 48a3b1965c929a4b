// The `picomino` command. Each action imports its code when it runs, so that none slows the others.
import { Command } from 'commander';
import { printError, safeText } from './text/messages.js';

/** Exit code 1 is left for a check that ran and failed. */
const EXIT_REFUSED = 2;

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

const program = new Command('picomino')
  .description('A falling-block game for the terminal and the Raspberry Pi Pico.')
  .enablePositionalOptions()
  .configureOutput({ outputError: (text, write) => write(safeText(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_REFUSED));

program
  .command('run')
  .description('play scenario files and print each result as a line of JSON')
  .argument('<file...>', 'scenario files')
  .addHelpText('after', examples('picomino run spin-triple.txt'))
  .action(async (files: string[]) => {
    process.exitCode = (await import('./commands/run.js')).run(files);
  });

program.parseAsync().catch((error: unknown) => {
  printError(error);
  process.exitCode = EXIT_REFUSED;
});
