// Included ahead of wasm3's unmodified source, in place of its m3_exec_defs.h.
// wasm3 chains its operations with tail calls, which GCC cannot make on a Cortex-M0+. Here an
// operation is a record that says how to lower it to the steps of steps.S.
#pragma once

#include <assert.h>

#define d_m3HasFloat 0
#define d_m3VerboseErrorMessages 0
#define d_m3MaxFunctionStackHeight 256
#define d_m3MaxDuplicateFunctionImpl 1

#define m3_exec_defs_h
#include "m3_core.h"

#include "operation.h"

static_assert(M3_VERSION_MAJOR == 0 && M3_VERSION_MINOR == 5, "the port knows the insides of 0.5");
static_assert(sizeof(m3slot_t) == 4 && sizeof(pc_t) == 4, "steps.S takes these for words");

#define INLINE static inline __attribute__((always_inline))

#define m3MemData(header) ((u8 *)((header) + 1))
#define m3MemRuntime(header) ((header)->runtime)
#define m3MemInfo(header) (&(header)->runtime->memory)

#define d_m3OpDefaultArgs 0
#define d_m3ClearRegisters
#define d_m3RetSig INLINE m3ret_t
#define d_m3OpSig pc_t _pc, m3stack_t _sp, M3MemoryHeader *_mem, m3reg_t _r0

typedef const operation_t *IM3Operation;

/** Named by the parts of wasm3 that call a module, which the linker leaves out. */
m3ret_t RunCode(d_m3OpSig);

#ifndef DEFINE_OPERATIONS
// The translator includes the operations' bodies too, but needs only their records.
#define d_m3Op(NAME)                                                                               \
  extern const operation_t op_##NAME[1];                                                           \
  d_m3RetSig unused_##NAME(d_m3OpSig)
#define nextOpImpl() NULL
#define nextOpDirect() return NULL
#define jumpOpDirect(target) return NULL
#endif
