// Usage: build-example.ts SOURCE.ts OUTPUT.wasm
// Compiles a game of assembly/examples/, with the macros that give it the font and the inks.
import asc from 'assemblyscript/asc';
import { printError } from '../../system/messages.js';
import { messagesOf } from './compile.js';
import Macros from './macros.js';

const [source = '', output = ''] = process.argv.slice(2);
const { error, stderr } = await asc.main(
  [source, '--config', 'assembly/examples/asconfig.json', '--outFile', output],
  { transforms: [Macros] as never },
);
if (error) {
  printError(messagesOf(stderr.toString(), error));
  process.exitCode = 1;
}
