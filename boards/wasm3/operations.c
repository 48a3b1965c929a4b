// Compiles wasm3's own operations (m3_exec.h) as functions for the `stock` step to call. Each
// returns the step to run next. Those that catalogue.c replaces are left out by the linker.
#define DEFINE_OPERATIONS
#include "port.h"

#include "m3_env.h"

// The interpreter's registers, which steps.S describes. The first two have wasm3's names.
register pc_t _pc __asm__("r4");
register m3stack_t _sp __asm__("r5");
register u32 accumulator __asm__("r6");
register u8 *linear_memory __asm__("r7");
register u32 kept_r8 __asm__("r8"), kept_r9 __asm__("r9");
// Kept from GCC: with so few low registers to pass them through, it restores these out of order.
register u32 unused_r10 __asm__("r10"), unused_r11 __asm__("r11");

/** A body's result when it has not trapped. No trap has this address. */
#define CARRY_ON ((m3ret_t)1)

u32 accumulator_high;

/** Ends the run with the message in the accumulator. */
void trap(void);

// Every operation gets and leaves all 64 bits, so none need be known by its width. As in wasm3
// itself, one that wants 32 bits casts the rest away.

INLINE m3reg_t read_accumulator(void) {
  u32 low = accumulator;
  // A copy: GCC's register allocator fails on an equality test that reads and writes a fixed one.
  __asm__("" : "+l"(low));
  return (u64)accumulator_high << 32 | low;
}

INLINE m3ret_t carry_on(m3reg_t value) {
  accumulator = (u32)value;
  accumulator_high = (u64)value >> 32;
  return CARRY_ON;
}

INLINE const void *next_step(m3ret_t result) {
  if (result == CARRY_ON) return *_pc++;
  accumulator = (u32)result;
  return trap;
}

/** Left out, since there are no imports, and GCC cannot fit it in four registers. */
#define CALLS_IMPORT(name) (__builtin_strcmp(name, "CallRawFunction") == 0)

#define d_m3Op(NAME)                                                                               \
  d_m3RetSig body_##NAME(m3reg_t _r0, M3MemoryHeader *_mem);                                       \
  const void *stock_##NAME(void) {                                                                 \
    if (CALLS_IMPORT(#NAME)) return next_step(m3Err_functionImportMissing);                        \
    return next_step(body_##NAME(read_accumulator(), (M3MemoryHeader *)linear_memory - 1));        \
  }                                                                                                \
  __attribute__((weak)) const operation_t op_##NAME[1] = {{STOCK, .stock = stock_##NAME}};         \
  d_m3RetSig body_##NAME(m3reg_t _r0, M3MemoryHeader *_mem)

#define nextOpImpl() carry_on(_r0)
#define nextOpDirect() return carry_on(_r0)
#define jumpOpDirect(target) return _pc = (pc_t)(target), carry_on(_r0)

#define m3Err_none NULL
#define M3_COMPILE_OPCODES
#include "m3_exec.h"
