// An AssemblyScript transform that sets what asconfig.json cannot, for small code that is still quick.
import binaryen from 'assemblyscript/binaryen';

// In Binaryen's nodes. A field's setter has three. Inlining larger functions that have one caller
// would put rare code into the functions that the Pico keeps in RAM.
const ALWAYS_INLINED = 3;
const INLINED_INTO_ONLY_CALLER = 350;

export class TuneOptimiser {
  afterCompile(module: binaryen.Module): void {
    binaryen.setAlwaysInlineMaxSize(ALWAYS_INLINED);
    binaryen.setOneCallerInlineMaxSize(INLINED_INTO_ONLY_CALLER);
    binaryen.setFlexibleInlineMaxSize(0);
    binaryen.setShrinkLevel(2);
    module.runPasses(['remove-unused-module-elements', 'inlining']);
  }
}
