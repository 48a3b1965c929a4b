import process from 'node:process';

// Every spec is compiled into one module, since compiling takes far longer than running.
// tests/engine/run.ts names the files in SPECS when only some are wanted.
export default {
  entries: ['tests/engine/support.ts'],
  include: process.env.SPECS?.split(',') ?? ['tests/engine/*.spec.ts'],
  coverage: ['assembly/engine/*.ts'],
  instantiate: (memory, createImports, instantiate, binary) =>
    instantiate(binary, createImports({ env: { memory } })),
};
