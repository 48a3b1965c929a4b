// Whether a module suits the Pico, as far as can be told without one.
import { runInNewContext } from 'node:vm';
import { FIXED_MEMORY_END, PORT_MEMORY_END } from '../../assembly/interface.js';
import { Picomino } from '../module/picomino.js';
import { causeOf } from '../cli/text/messages.js';
import * as map from './flash-map.js';

export const MAX_MODULE_BYTES = map.FLASH_MODULE_BYTES - map.CART_HEADER_BYTES;

const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;
const EXPORTS = ['memory', 'boot', 'update', 'command'];
const BOOT_TIMEOUT_MS = 2000;

export interface Usage {
  readonly codeBytes: number;
  readonly memoryBytes: number;
}

/** Of a valid module. Each section is an id, a length in LEB128, and that many bytes. */
function codeSectionBytes(wasm: Uint8Array): number {
  for (let at = PREAMBLE_BYTES; at < wasm.length;) {
    const id = wasm[at++];
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm[at++] ?? 0;
      length |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return length;
    at += length;
  }
  return 0;
}

function checkLimit(what: string, bytes: number, limit: number): number {
  if (bytes <= limit) return bytes;
  throw new Error(`${what} is ${bytes} bytes, ${bytes - limit} over the limit of ${limit}`);
}

function compile(wasm: Uint8Array): WebAssembly.Module {
  const bytes = new Uint8Array(wasm);
  if (!WebAssembly.validate(bytes)) throw new Error('not a valid WebAssembly module');
  const module = new WebAssembly.Module(bytes);
  const [wanted] = WebAssembly.Module.imports(module);
  if (wanted) {
    throw new Error(`the module imports ${wanted.module}.${wanted.name}; the Pico offers nothing`);
  }
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const lacking = EXPORTS.filter((name) => !exported.includes(name));
  if (lacking.length > 0) throw new Error(`the module does not export ${lacking.join(', ')}`);
  return module;
}

function boot(module: WebAssembly.Module): Picomino {
  const start = (): Picomino => new Picomino(module, { ownTape: true });
  try {
    return runInNewContext('start()', { start }, { timeout: BOOT_TIMEOUT_MS }) as Picomino;
  } catch (error) {
    throw new Error(`the module does not start: ${causeOf(error)}`, { cause: error });
  }
}

/** Starts the module and measures it. Throws an Error that names what does not fit. */
export function checkBudgets(wasm: Uint8Array): Usage {
  checkLimit('the module', wasm.length, MAX_MODULE_BYTES);
  const module = compile(wasm);
  const codeBytes = checkLimit('the code section', codeSectionBytes(wasm), map.MAX_CODE_BYTES);
  const game = boot(module);
  const memoryBytes = checkLimit('linear memory', game.port(PORT_MEMORY_END), map.MAX_MEMORY_BYTES);
  if (memoryBytes < FIXED_MEMORY_END || game.memory.subarray(memoryBytes).some(Boolean)) {
    throw new Error(`the module uses memory beyond its PORT_MEMORY_END, ${memoryBytes}`);
  }
  return { codeBytes, memoryBytes };
}

export function describeUsage({ codeBytes, memoryBytes }: Usage): string {
  return (
    `code ${codeBytes} of ${map.MAX_CODE_BYTES} bytes, ` +
    `linear memory ${memoryBytes} of ${map.MAX_MEMORY_BYTES}`
  );
}
