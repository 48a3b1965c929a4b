// The outline of WebAssembly's binary format. All of this takes a module that has been validated.

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
};

export const PAGE_BYTES = 0x10000;
const PREAMBLE_BYTES = 8;

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** An unsigned LEB128. It also steps over a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes behind their count. */
  run(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  name(): string {
    return new TextDecoder().decode(this.run());
  }
}

/** As LEB128, in the signed form, which for a number that is not negative is a valid unsigned one too. */
export function encodeNumber(value: number): number[] {
  const [low, rest] = [value & 0x7f, value >> 7];
  const isLast = rest === (low & 0x40 ? -1 : 0);
  return isLast ? [low] : [low | 0x80, ...encodeNumber(rest)];
}

export function join(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Bytes behind their count, as `Reader.run` takes them. */
export function counted(bytes: ArrayLike<number>): Uint8Array {
  return join([encodeNumber(bytes.length), bytes]);
}

/** A section's list with more entries at its end. */
export function extended(list: Uint8Array, entries: readonly ArrayLike<number>[]): Uint8Array {
  const reader = new Reader(list);
  const count = encodeNumber(reader.number() + entries.length);
  return join([count, list.subarray(reader.at), ...entries]);
}

export interface Section {
  readonly id: number;
  readonly contents: Uint8Array;
}

export function sectionsOf(wasm: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const reader = new Reader(wasm, PREAMBLE_BYTES); reader.at < wasm.length;) {
    sections.push({ id: reader.byte(), contents: reader.run() });
  }
  return sections;
}

/** A section that is absent reads as a list of nothing. */
export function contentsOf(wasm: Uint8Array, id: number): Uint8Array {
  return sectionsOf(wasm).find((section) => section.id === id)?.contents ?? new Uint8Array();
}

/** A copy in which the sections of these ids have other contents. */
export function withSections(
  wasm: Uint8Array,
  changed: ReadonlyMap<number, Uint8Array>,
): Uint8Array<ArrayBuffer> {
  const parts = sectionsOf(wasm).flatMap(({ id, contents }) => [
    [id],
    counted(changed.get(id) ?? contents),
  ]);
  return join([wasm.subarray(0, PREAMBLE_BYTES), ...parts]);
}

/** The pages that the module's own memory starts with. */
export function pagesOf(wasm: Uint8Array): number {
  const reader = new Reader(contentsOf(wasm, SECTION.memory));
  const [, , pages] = [reader.number(), reader.byte(), reader.number()];
  return pages;
}

/** Each function's locals and instructions, as views of `wasm`. */
export function bodiesOf(wasm: Uint8Array): Uint8Array[] {
  const reader = new Reader(contentsOf(wasm, SECTION.code));
  return Array.from({ length: reader.number() }, () => reader.run());
}

/** The functions' names by their numbers, if the module was built to keep them. */
export function functionNamesOf(wasm: Uint8Array): string[] {
  const FUNCTION_NAMES = 1;
  const names: string[] = [];
  for (const { id, contents } of sectionsOf(wasm)) {
    const section = new Reader(contents);
    if (id !== SECTION.custom || section.name() !== 'name') continue;
    while (section.at < contents.length) {
      const [kind, list] = [section.byte(), new Reader(section.run())];
      if (kind !== FUNCTION_NAMES) continue;
      // Validation does not cover this section, so its own count is not trusted.
      for (list.number(); list.at < list.bytes.length;) names[list.number()] = list.name();
    }
  }
  return names;
}

/** Where in memory each piece of the module's data is laid. */
export function dataRangesOf(wasm: Uint8Array): { start: number; end: number }[] {
  const reader = new Reader(contentsOf(wasm, SECTION.data));
  const ranges = [];
  // What a compiler writes: kind 0, then `i32.const start` and `end`.
  for (
    let left = reader.number();
    left > 0 && reader.byte() === 0 && reader.byte() === 0x41;
    left--
  ) {
    const start = reader.number();
    reader.byte();
    ranges.push({ start, end: start + reader.run().length });
  }
  return ranges;
}
