// wasm3's own source, but for its operations. As one unit, its small helpers are inlined across
// files, and the module is translated sooner.
#define M3_IMPLEMENT_ERROR_STRINGS
#include "port.h"

#include "m3_core.c"
#include "m3_env.c"
#include "m3_function.c"
#include "m3_module.c"
#include "m3_parse.c"

// These two copy only whole, aligned words. Unless told so, GCC calls the library for each.
#define ALIGNED(address) __builtin_assume_aligned(address, 4)
#define memcpy(to, from, bytes) __builtin_memcpy(ALIGNED(to), ALIGNED(from), bytes)
#include "m3_code.c"
#include "m3_compile.c"
