// A debug build imports `trace` and `abort`, which the compiler's `trace` and `assert` call. No
// other build imports anything.

export const DEBUG_IMPORTS = ['env.trace', 'env.abort'];

/** It carries its own place, which the compiler leaves out of the source map. */
export class FailedAssertion extends WebAssembly.RuntimeError {
  constructor(
    words: string,
    readonly file: string,
    /** From 1. */
    readonly line: number,
  ) {
    super(`an assertion failed${words && `: ${words}`}`);
  }
}

let listener: (line: string) => void = (line) => console.warn(line);

/** From now on, what any module traces goes here. */
export function listenToTraces(listen: (line: string) => void): void {
  listener = listen;
}

/** An AssemblyScript string is UTF-16, with its length in bytes in the word before it. */
function stringAt(memory: ArrayBuffer, address: number): string {
  if (address === 0) return '';
  const bytes = new DataView(memory).getUint32(address - 4, true);
  return new TextDecoder('utf-16le').decode(new Uint8Array(memory, address, bytes));
}

export function debugImports(memory: () => ArrayBuffer): { env: Record<string, unknown> } {
  const trace = (label: number, count: number, ...values: number[]): void =>
    listener([stringAt(memory(), label), ...values.slice(0, count)].join(' '));
  const abort = (message: number, file: number, line: number): never => {
    throw new FailedAssertion(stringAt(memory(), message), stringAt(memory(), file), line);
  };
  return { env: { trace, abort } };
}
