// Compiles wasm3's operations (m3_exec.h) as functions that return to a dispatcher, so that an
// operation keeps nothing on the C stack. Only a call nests.
#include "registers.h"

/** A body's result when it has not ended its function. No trap has this address. */
#define CARRY_ON ((m3ret_t)1)
/** C stack kept clear for interrupts, and for showing the trap. */
#define STACK_MARGIN_BYTES 1024

extern char __StackBottom[];

static u32 accumulator_high;

/** Calls the operation at _pc, then whichever each returns, until one returns `leave`. */
__attribute__((naked, noipa)) static void dispatch(void) {
  __asm__(".syntax unified\n"
          "push {r0, lr}\n"
          "ldm r4!, {r0}\n"
          "1: .rept 16\n"
          "blx r0\n"
          ".endr\n"
          "b 1b");
}

/** Returns from `dispatch`, with the function's result in _pc. */
__attribute__((naked)) static void leave(void) { __asm__("pop {r0, pc}"); }

INLINE m3ret_t call(pc_t code, m3stack_t slots) {
  uintptr_t stack;
  __asm__("mov %0, sp" : "=r"(stack));
  if (stack < (uintptr_t)__StackBottom + STACK_MARGIN_BYTES) return m3Err_trapStackOverflow;

  const pc_t caller_pc = _pc;
  const m3stack_t caller_slots = _sp;
  _pc = code;
  _sp = slots;
  dispatch();
  const m3ret_t trap = _pc;
  _pc = caller_pc;
  _sp = caller_slots;
  return trap;
}

m3ret_t RunCode(pc_t code, m3stack_t slots, M3MemoryHeader *memory, m3reg_t unused) {
  // To the caller these are ordinary registers, which a function must preserve.
  const u32 r6 = accumulator;
  M3MemoryHeader *const r7 = _mem;
  _mem = memory;
  const m3ret_t trap = call(code, slots);
  accumulator = r6;
  _mem = r7;
  return trap;
}

#define NAMED(name, part) (__builtin_strstr(name, part) != NULL)
/** An i64 in the accumulator is either the operation's own or must outlive a call. */
#define USES_HIGH_WORD(name) (NAMED(name, "64") || NAMED(name, "Call"))

INLINE m3reg_t read_accumulator(const char *name) {
  u32 low = accumulator;
  // GCC's register allocator fails on an equality test that reads and writes one fixed register.
  if (NAMED(name, "Equal")) __asm__("" : "+l"(low));
  return USES_HIGH_WORD(name) ? (u64)accumulator_high << 32 | low : low;
}

INLINE m3ret_t carry_on(m3reg_t value, const char *name) {
  accumulator = (u32)value;
  if (USES_HIGH_WORD(name)) accumulator_high = (u64)value >> 32;
  return CARRY_ON;
}

INLINE const void *next_operation(m3ret_t result) {
  if (result == CARRY_ON) return *_pc++;
  _pc = result;
  return leave;
}

// Each body is inlined into stock_NAME, which is op_NAME unless shortcuts.c has a quicker one.
// The call to an import is left out: there are none, and GCC cannot fit it in four registers.
#define d_m3Op(NAME)                                                                               \
  d_m3RetSig body_##NAME(m3reg_t _r0, const char *_name);                                          \
  const void *stock_##NAME(void) {                                                                 \
    if (NAMED(#NAME, "RawFunction")) return next_operation(m3Err_functionImportMissing);           \
    return next_operation(body_##NAME(read_accumulator(#NAME), #NAME));                            \
  }                                                                                                \
  const void *op_##NAME(void) __attribute__((weak, alias("stock_" #NAME)));                        \
  d_m3RetSig body_##NAME(m3reg_t _r0, const char *_name)

#define nextOpImpl() carry_on(_r0, _name)
#define nextOpDirect() return carry_on(_r0, _name)
#define jumpOpDirect(target) return _pc = (pc_t)(target), carry_on(_r0, _name)

// These two make the whole of wasm3's Call(), the one function there that is no operation.
#define d_m3OpSig pc_t code, m3stack_t slots, M3MemoryHeader *memory, m3reg_t _r0
#define m3_Yield()                                                                                 \
  NULL;                                                                                            \
  const char *_name = "";                                                                          \
  return call(code, slots)

#define m3Err_none NULL
#define M3_COMPILE_OPCODES
#include "m3_exec.h"
