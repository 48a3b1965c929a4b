// The smallest module that keeps to the interface, with room for a test to make it misbehave.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { packCart } from '../../../host-sim/pico/cart.js';
import { FLASH_MODULE } from '../../../host-sim/pico/flash-map.js';
import { writeUf2 } from '../../../host-sim/pico/uf2.js';

export const TOY_MEMORY_BYTES = 0x4000;

const COMPILED = 'build/toys';
const OPTIONS = { runtime: 'stub', use: 'abort=', initialMemory: 1 };

/** Lines of AssemblyScript. `paint(ink)` fills the screen, and there are two inks. */
export interface Toy {
  /** Runs at the end of `boot`. */
  readonly boot?: string;
  /** Runs in `update` at each press, with the buttons that went down in `pressed`. */
  readonly press?: string;
  /** Runs in every `update`. */
  readonly update?: string;
  readonly declarations?: string;
  readonly optimizeLevel?: number;
}

function sourceOf({ boot, press, update, declarations }: Toy): string {
  return `
    ${readFileSync('assembly/interface.ts', 'utf8').replaceAll('export const', 'const')}
    const GLYPHS = FIXED_MEMORY_END;
    const INKS = GLYPHS + GLYPH_COUNT * GLYPH_BYTES;
    const HELD = INKS + 2 * INK_BYTES;
    /** A word for the test's own use. */
    const SPARE = HELD + 4;

    function paint(ink: i32): void {
      store<u16>(SCREEN, ink << 8);
      for (let bytes = 2; bytes < 2 * SCREEN_COLUMNS * SCREEN_ROWS; bytes *= 2) {
        memory.copy(SCREEN + bytes, SCREEN, min(bytes, 2 * SCREEN_COLUMNS * SCREEN_ROWS - bytes));
      }
    }
    ${declarations ?? ''}

    export function boot(nowMs: u32, entropy: u32): void {
      store<u32>(PORT_INTERFACE_VERSION, INTERFACE_VERSION);
      store<u32>(PORT_MEMORY_END, ${TOY_MEMORY_BYTES});
      store<u32>(PORT_GLYPHS, GLYPHS);
      store<u32>(PORT_GLYPH_TEXT, GLYPHS);
      store<u32>(PORT_INKS, INKS);
      store<u32>(PORT_INK_COUNT, 2);
      store<u32>(PORT_BACKLIGHT, 255);
      store<u32>(PORT_STALL_IS_HARMLESS, 1);
      for (let row = 0; row < CELL_HEIGHT; row++) store<u16>(GLYPHS + 2 * row, row & 2 ? 0x0e4 : 0x390);
      for (let shade = 0; shade < 4; shade++) {
        store<u16>(INKS + 2 * shade, 0x1234 * (shade + 1));
        store<u16>(INKS + INK_BYTES + 2 * shade, 0x1234 * (shade + 5));
      }
      ${boot ?? ''}
    }

    export function update(nowMs: u32, held: u32): i32 {
      const pressed = held & ~load<u32>(HELD);
      store<u32>(HELD, held);
      if (pressed != 0) { ${press ?? ''} }
      ${update ?? ''}
      return NO_DEADLINE;
    }

    export function command(nowMs: u32, id: i32, argument: i32): i32 {
      return RESULT_REFUSED;
    }`;
}

/** Loading the compiler takes longer than most tests do, so each toy is compiled once and kept. */
export async function compileToy(toy: Toy): Promise<Uint8Array> {
  const source = sourceOf(toy);
  const { optimizeLevel = 1 } = toy;
  const path = `${COMPILED}/${createHash('sha256')
    .update(source + optimizeLevel)
    .digest('hex')}.wasm`;
  if (existsSync(path)) return new Uint8Array(readFileSync(path));
  const { default: asc } = await import('assemblyscript/asc');
  const { error, stderr, binary } = await asc.compileString(source, { ...OPTIONS, optimizeLevel });
  if (error || !binary) throw new Error(stderr.toString());
  mkdirSync(COMPILED, { recursive: true });
  writeFileSync(`${path}.${process.pid}`, binary);
  renameSync(`${path}.${process.pid}`, path);
  return binary;
}

/** A UF2 of the module's region alone. Unlike `picomino cart`, this checks nothing. */
export function toyCart(
  wasm: Uint8Array,
  memoryBytes = TOY_MEMORY_BYTES,
  spoil: (cart: Buffer) => void = () => undefined,
): Uint8Array {
  const bytes = Buffer.from(packCart(wasm, { gameId: 'toy', memoryBytes }));
  spoil(bytes);
  return writeUf2([{ address: FLASH_MODULE, bytes }]);
}
