// Every spec is compiled into one module, since compiling takes far longer than running.
export default {
  entries: ['tests/engine/support.ts'],
  include: ['tests/engine/*.spec.ts'],
  coverage: ['assembly/engine/*.ts'],
  instantiate: (memory, createImports, instantiate, binary) =>
    instantiate(binary, createImports({ env: { memory } })),
};
