// Which of a module's functions lies at which byte of it.

const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

class Reader {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  /** Unsigned LEB128. */
  number(): number {
    const byte = this.bytes[this.at++]!;
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** A length, and that many bytes. */
  block(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Moves to the contents of the section, or subsection, with this id. */
  enter(id: number): this {
    while (this.number() !== id) {
      this.block();
      if (this.at >= this.bytes.length) throw new Error(`the module has no section ${id}`);
    }
    this.number();
    return this;
  }
}

/** Where each function's body ends. The module imports nothing, so these are in index order. */
export function bodyEnds(wasm: Uint8Array): number[] {
  const reader = new Reader(wasm, PREAMBLE_BYTES).enter(CODE_SECTION);
  return Array.from({ length: reader.number() }, () => (reader.block(), reader.at));
}

export function functionNames(wasm: Uint8Array): string[] {
  const module = new WebAssembly.Module(new Uint8Array(wasm));
  const [section] = WebAssembly.Module.customSections(module, 'name');
  const reader = new Reader(new Uint8Array(section!)).enter(FUNCTION_NAMES);
  const names: string[] = [];
  for (let count = reader.number(); count > 0; count--) {
    const index = reader.number();
    names[index] = new TextDecoder().decode(reader.block());
  }
  return names;
}
