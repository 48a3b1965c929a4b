// Quicker forms of the few operations whose portable C is slow on a Cortex-M0+. Each takes the
// common case, and hands any other, every trap included, to wasm3's own: stock_NAME.
#include "registers.h"

typedef u8 __attribute__((may_alias)) any_u8;
typedef i8 __attribute__((may_alias)) any_i8;
typedef u16 __attribute__((may_alias)) any_u16;
typedef i16 __attribute__((may_alias)) any_i16;
typedef u32 __attribute__((may_alias)) any_i32;

#define OPERAND(index) ((u32)_pc[index])
#define SLOT(index) (_sp[OPERAND(index)])

INLINE const void *next_after(unsigned operands) {
  _pc += operands;
  return *_pc++;
}

// wasm3 checks an address in 64 bits and moves its value byte by byte. The length of memory is a
// multiple of 4, so an aligned value that starts inside also ends inside.
#define MEMORY_OPERATION(NAME, type, base, operands, transfer)                                     \
  const void *stock_##NAME(void);                                                                  \
  const void *op_##NAME(void) {                                                                    \
    const u32 offset = OPERAND(operands - 1);                                                      \
    const u32 address = base + offset;                                                             \
    if (M3_UNLIKELY(address < offset || address >= _mem->length || address % sizeof(type))) {      \
      return stock_##NAME;                                                                         \
    }                                                                                              \
    any_##type *const place = (any_##type *)((u8 *)_mem + address + sizeof *_mem);                 \
    transfer;                                                                                      \
    return next_after(operands);                                                                   \
  }

#define LOADS(type)                                                                                \
  MEMORY_OPERATION(i32_Load_##type##_r, type, accumulator, 1, accumulator = *place)                \
  MEMORY_OPERATION(i32_Load_##type##_s, type, SLOT(0), 2, accumulator = *place)

#define STORES(type)                                                                               \
  MEMORY_OPERATION(i32_Store_##type##_rs, type, SLOT(0), 2, *place = accumulator)                  \
  MEMORY_OPERATION(i32_Store_##type##_sr, type, accumulator, 2, *place = SLOT(0))                  \
  MEMORY_OPERATION(i32_Store_##type##_ss, type, SLOT(1), 3, *place = SLOT(0))

LOADS(i8)
LOADS(u8)
LOADS(i16)
LOADS(u16)
LOADS(i32)
STORES(u8)
STORES(i16)
STORES(i32)

const void *stock_Entry(void);

/** Sets up a function's frame. Its few locals and constants are not worth a library call each. */
const void *op_Entry(void) {
  const M3Function *function = *_pc;
  if (M3_UNLIKELY((void *)(_sp + function->maxStackSlots) >= _mem->maxStack)) return stock_Entry;

  u8 *frame = (u8 *)(_sp + function->numRetAndArgSlots);
  for (u32 at = function->numLocalBytes; at > 0;) *(any_i32 *)(frame + (at -= 4)) = 0;
  frame += function->numLocalBytes;
  const u8 *constants = function->constants;
  for (int at = function->numConstantBytes - 4; at >= 0; at -= 4) {
    *(any_i32 *)(frame + at) = *(const any_i32 *)(constants + at);
  }
  return next_after(1);
}

// wasm3 repeats a loop by returning to it, to unwind the C stack. With nothing to unwind, the
// loop's id, which is the address of its body, is the target of a plain branch.
const void *op_ContinueLoop(void) {
  _pc = *_pc;
  return *_pc++;
}

const void *op_ContinueLoopIf(void) {
  _pc = accumulator ? *_pc : _pc + 1;
  return *_pc++;
}
