import manifest from '../../../package.json' with { type: 'json' };
import { Picomino } from '../../module/picomino.js';
import { Adviser } from '../../module/tbp/adviser.js';
import { LineReader, ProtocolError, readGameMessage } from '../../module/tbp/messages.js';
import { print, printError } from '../../system/messages.js';
import { readModule } from '../package-files.js';

/** Speaks TBP until it is told to quit, or its input ends. */
export async function bot({ grade }: { grade: number }): Promise<void> {
  const adviser = new Adviser(new Picomino(readModule(), { ownTape: true }), grade);
  const name = `Picomino grade ${grade}`;
  const { version } = manifest;
  print(JSON.stringify({ type: 'info', name, version, author: 'Picomino', features: [] }));

  /** Returns false for "quit". */
  function hear(line: string): boolean {
    try {
      const message = readGameMessage(line);
      const answer = message && adviser.hear(message);
      if (answer) print(JSON.stringify(answer));
      return message?.type !== 'quit';
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      // Moves for a position that may have changed would be worse than none.
      adviser.forget();
      printError(`the game sent ${error.message}; no moves until the next "start"`);
      return true;
    }
  }

  const reader = new LineReader();
  for await (const text of process.stdin.setEncoding('utf8')) {
    if (!reader.read(text as string).every(hear)) return;
  }
  reader.read('\n').every(hear);
}
