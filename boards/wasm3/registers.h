// The interpreter's state, which stays in these registers from one operation to the next.
// The first three have the names that wasm3's operations use.
#pragma once

#define DEFINE_OPERATIONS
#include "port.h"

#include "m3_env.h"

/** The next word of translated code. */
register pc_t _pc __asm__("r4");
/** The slots of the running function: arguments, locals, constants and temporaries. */
register m3stack_t _sp __asm__("r5");
register M3MemoryHeader *_mem __asm__("r7");
/** The low word of wasm3's accumulator, _r0. */
register u32 accumulator __asm__("r6");

// Kept from GCC: with so few low registers to pass them through, it restores these out of order.
register u32 unused_r8 __asm__("r8"), unused_r9 __asm__("r9");
register u32 unused_r10 __asm__("r10"), unused_r11 __asm__("r11");
