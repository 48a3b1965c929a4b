import binaryen from 'assemblyscript/binaryen';
import * as abi from '../../../assembly/interface.js';

export const MEMORY_END = 0x8000;

export interface Parts {
  /** Fields of the module, ahead of the others. */
  readonly fields?: string;
  /** The end of `boot`. */
  readonly boot?: string;
  readonly memoryEnd?: number;
  /** Keeps a name section. */
  readonly withNames?: boolean;
}

/** A module that keeps to the interface and shows black, with its instructions just as written. */
export function assemble({
  fields = '',
  boot = '',
  memoryEnd = MEMORY_END,
  withNames = false,
}: Parts): Uint8Array<ArrayBuffer> {
  const ports = [
    [abi.PORT_INTERFACE_VERSION, abi.INTERFACE_VERSION],
    [abi.PORT_MEMORY_END, memoryEnd],
    [abi.PORT_GLYPHS, abi.INBOX],
    [abi.PORT_INKS, abi.INBOX],
    [abi.PORT_INK_COUNT, 1],
    [abi.PORT_BACKLIGHT, 255],
  ].map(([port, value]) => `(i32.store (i32.const ${port}) (i32.const ${value}))`);
  const module = binaryen.parseText(`(module ${fields}
    (memory (export "memory") ${Math.ceil(memoryEnd / 0x10000)})
    (func (export "boot") (param i32 i32) ${ports.join(' ')} ${boot})
    (func (export "update") (param i32 i32) (result i32) (i32.const ${abi.NO_DEADLINE}))
    (func (export "command") (param i32 i32 i32) (result i32) (i32.const 0)))`);
  module.setFeatures(binaryen.Features.BulkMemoryOpt | binaryen.Features.SignExt);
  binaryen.setDebugInfo(withNames);
  const wasm = new Uint8Array(module.emitBinary());
  module.dispose();
  return wasm;
}
