// wasm3's own source, but for its operations. As one unit, its small helpers are inlined across
// files, and the module is translated sooner.
#define M3_IMPLEMENT_ERROR_STRINGS
#include "port.h"

#include "m3_code.c"
#include "m3_core.c"
#include "m3_env.c"
#include "m3_function.c"
#include "m3_module.c"
#include "m3_parse.c"

// Last, since it defines macros with short names.
#include "m3_compile.c"
