// Included ahead of wasm3's unmodified source, in place of its m3_exec_defs.h.
// wasm3 chains its operations with tail calls, which GCC cannot make on a Cortex-M0+, so
// operations.c runs them from a dispatcher and this header gives wasm3 the way in.
#pragma once

#define d_m3HasFloat 0
#define d_m3VerboseErrorMessages 0
#define d_m3CodePageAlignSize 2048
#define d_m3MaxFunctionStackHeight 256
#define d_m3MaxDuplicateFunctionImpl 1

#define m3_exec_defs_h
#include "m3_core.h"

#define INLINE static inline __attribute__((always_inline))

#define m3MemData(header) ((u8 *)((header) + 1))
#define m3MemRuntime(header) ((header)->runtime)
#define m3MemInfo(header) (&(header)->runtime->memory)

#define d_m3OpDefaultArgs 0
#define d_m3ClearRegisters
#define d_m3RetSig INLINE m3ret_t

/** Does its work on the registers of registers.h, and returns the operation to run next. */
typedef const void *(*IM3Operation)(void);

/** Runs a translated function. The result is a trap, or NULL. */
m3ret_t RunCode(pc_t code, m3stack_t slots, M3MemoryHeader *memory, m3reg_t unused);

#ifndef DEFINE_OPERATIONS
// The translator includes the operations' bodies too, but needs only their addresses.
#define d_m3OpSig pc_t _pc, m3stack_t _sp, M3MemoryHeader *_mem, m3reg_t _r0
#define d_m3Op(NAME)                                                                               \
  const void *op_##NAME(void);                                                                     \
  d_m3RetSig unused_##NAME(d_m3OpSig)
#define nextOpImpl() NULL
#define nextOpDirect() return NULL
#define jumpOpDirect(target) return NULL
#endif
