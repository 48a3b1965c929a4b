// Whether a module suits the Pico, as far as can be told without one.
import { FIXED_MEMORY_END, PORT_MEMORY_END } from '../../assembly/interface.js';
import { lookUpCell } from '../module/art.js';
import { Picomino } from '../module/picomino.js';
import { checkedModule } from '../module/strictness.js';
import { SECTION, contentsOf, dataRangesOf } from '../module/wasm/binary.js';
import { guard, withFixedMemory } from '../module/wasm/guard.js';
import { causeOf } from '../system/messages.js';
import { withinTime } from '../system/watchdog.js';
import * as map from './flash-map.js';

export const MAX_MODULE_BYTES = map.FLASH_MODULE_BYTES - map.CART_HEADER_BYTES;

const BOOT_TIMEOUT_MS = 2000;

export interface Usage {
  readonly codeBytes: number;
  readonly memoryBytes: number;
}

function checkLimit(what: string, bytes: number, limit: number): number {
  if (bytes <= limit) return bytes;
  throw new Error(`${what} is ${bytes} bytes, ${bytes - limit} over the limit of ${limit}`);
}

function boot(module: WebAssembly.Module): Picomino {
  const start = (): Picomino => new Picomino(module, { ownTape: true });
  try {
    return withinTime(start, BOOT_TIMEOUT_MS);
  } catch (error) {
    throw new Error(`the module does not start: ${causeOf(error)}`, { cause: error });
  }
}

/** Starts the module and measures it. Throws an Error that names what does not fit. */
export function checkBudgets(wasm: Uint8Array): Usage {
  checkLimit('the module', wasm.length, MAX_MODULE_BYTES);
  checkedModule(wasm);
  const codeBytes = checkLimit(
    'the code section',
    contentsOf(wasm, SECTION.code).length,
    map.MAX_CODE_BYTES,
  );
  const game = boot(new WebAssembly.Module(new Uint8Array(withFixedMemory(wasm, 0))));
  const memoryBytes = checkLimit('linear memory', game.port(PORT_MEMORY_END), map.MAX_MEMORY_BYTES);
  if (
    memoryBytes < FIXED_MEMORY_END ||
    dataRangesOf(wasm).some(({ end }) => end > memoryBytes) ||
    game.memory.subarray(memoryBytes).some(Boolean)
  ) {
    throw new Error(
      `the module uses memory beyond its PORT_MEMORY_END, ${memoryBytes}; set that port to __heap_base`,
    );
  }
  for (const cell of game.screen) lookUpCell(game.art, cell);
  // Only a guarded module shows a read, or a write of 0, beyond its memory.
  boot(new WebAssembly.Module(guard(wasm, 0).wasm));
  return { codeBytes, memoryBytes };
}

export function describeUsage({ codeBytes, memoryBytes }: Usage): string {
  return (
    `code ${codeBytes} of ${map.MAX_CODE_BYTES} bytes, ` +
    `linear memory ${memoryBytes} of ${map.MAX_MEMORY_BYTES}`
  );
}
