// The operations of wasm3 that have steps of their own: all control, and 32-bit work.
// Any other, which is a fill or works on 64 bits, is run by wasm3's C.
#include <stddef.h>

#include "operation.h"

#define OPERATION(NAME, kind, places, detail, forms)                                               \
  const operation_t op_##NAME[1] = {{kind, places, detail, {forms}}};
#define PLAIN(NAME, kind, places) OPERATION(NAME, kind, places, 0, NULL)
#define WITH_STEP(NAME, kind, places, detail, step)                                                \
  extern const form_t step##_forms[];                                                              \
  OPERATION(NAME, kind, places, detail, step##_forms)

// wasm3 ends an operation's name with the places of its operands.
#define PLACED(NAME, places, kind, detail, step)                                                   \
  WITH_STEP(NAME##_##places, kind, #places, detail, step)
#define ONE(NAME, ...) PLACED(NAME, r, __VA_ARGS__) PLACED(NAME, s, __VA_ARGS__)
#define EITHER_WAY(NAME, ...) PLACED(NAME, rs, __VA_ARGS__) PLACED(NAME, ss, __VA_ARGS__)
#define IN_ORDER(NAME, ...) EITHER_WAY(NAME, __VA_ARGS__) PLACED(NAME, sr, __VA_ARGS__)

// clang-format off
EITHER_WAY(i32_Add,      COMMUTATIVE, 0, add)
EITHER_WAY(i32_Multiply, COMMUTATIVE, 0, mul)
EITHER_WAY(u32_And,      COMMUTATIVE, 0, and)
EITHER_WAY(u32_Or,       COMMUTATIVE, 0, or)
EITHER_WAY(u32_Xor,      COMMUTATIVE, 0, xor)
IN_ORDER(i32_Subtract,   COMPUTE, 0, sub)
IN_ORDER(u32_ShiftLeft,  SHIFT,   0, shl)
IN_ORDER(i32_ShiftRight, SHIFT,   0, sar)
IN_ORDER(u32_ShiftRight, SHIFT,   0, shr)
IN_ORDER(u32_Divide,     COMPUTE, 0, div_u)
IN_ORDER(i32_Divide,     COMPUTE, 0, div_s)
IN_ORDER(u32_Remainder,  COMPUTE, 0, rem_u)
IN_ORDER(i32_Remainder,  COMPUTE, 0, rem_s)
IN_ORDER(u32_Rotl,       COMPUTE, 0, rotl)
IN_ORDER(u32_Rotr,       COMPUTE, 0, rotr)
ONE(u32_Clz,             COMPUTE, 0, clz)
ONE(u32_Ctz,             COMPUTE, 0, ctz)
ONE(u32_Popcnt,          COMPUTE, 0, popcnt)
ONE(i32_Extend8_s,       COMPUTE, 0, extend8)
ONE(i32_Extend16_s,      COMPUTE, 0, extend16)
PLACED(Select_i32, rss,  COMPUTE, 0, select)
PLACED(Select_i32, srs,  COMPUTE, 0, select)
PLACED(Select_i32, ssr,  COMPUTE, 0, select)
PLACED(Select_i32, sss,  COMPUTE, 0, select)
WITH_STEP(SetRegister_i32, COMPUTE, "s", 0, get)
WITH_STEP(MemCopy,       COMPUTE, "rss", 0, copy)

ONE(i32_EqualToZero,             IS_ZERO, EQ, is_eq)
EITHER_WAY(i32_Equal,            COMPARE, EQ, is_eq)
EITHER_WAY(i32_NotEqual,         COMPARE, NE, is_ne)
IN_ORDER(i32_LessThan,           COMPARE, LT, is_lt)
IN_ORDER(i32_GreaterThanOrEqual, COMPARE, GE, is_ge)
IN_ORDER(i32_GreaterThan,        COMPARE, GT, is_gt)
IN_ORDER(i32_LessThanOrEqual,    COMPARE, LE, is_le)
IN_ORDER(u32_LessThan,           COMPARE, LO, is_lo)
IN_ORDER(u32_GreaterThanOrEqual, COMPARE, HS, is_hs)
IN_ORDER(u32_GreaterThan,        COMPARE, HI, is_hi)
IN_ORDER(u32_LessThanOrEqual,    COMPARE, LS, is_ls)

ONE(i32_Load_i8,        LOAD,  1, load_i8)
ONE(i32_Load_u8,        LOAD,  1, load_u8)
ONE(i32_Load_i16,       LOAD,  2, load_i16)
ONE(i32_Load_u16,       LOAD,  2, load_u16)
ONE(i32_Load_i32,       LOAD,  4, load_32)
IN_ORDER(i32_Store_u8,  STORE, 1, store_8)
IN_ORDER(i32_Store_i16, STORE, 2, store_16)
IN_ORDER(i32_Store_i32, STORE, 4, store_32)

PLAIN(SetSlot_i32,         SET_SLOT,              "r")
PLAIN(CopySlot_32,         SET_SLOT,              "s")
PLAIN(PreserveSetSlot_i32, PRESERVE_AND_SET_SLOT, "r")
PLAIN(PreserveCopySlot_32, PRESERVE_AND_SET_SLOT, "s")
PLAIN(Const32,             CONSTANT,              "")
PLAIN(GetGlobal_s32,       GET_GLOBAL,            "")
PLAIN(SetGlobal_i32,       SET_GLOBAL,            "r")
PLAIN(SetGlobal_s32,       SET_GLOBAL,            "s")
PLAIN(MemSize,             MEMORY_SIZE,           "")
PLAIN(MemGrow,             MEMORY_GROW,           "r")

PLAIN(Loop,                NOTHING,       "")
PLAIN(Branch,              BRANCH,        "")
PLAIN(ContinueLoop,        REPEAT,        "")
PLAIN(ContinueLoopIf,      BRANCH_IF,     "r")
PLAIN(BranchIf_r,          BRANCH_IF,     "r")
PLAIN(BranchIf_s,          BRANCH_IF,     "s")
PLAIN(If_r,                BRANCH_UNLESS, "r")
PLAIN(If_s,                BRANCH_UNLESS, "s")
PLAIN(BranchIfPrologue_r,  BRANCH_UNLESS, "r")
PLAIN(BranchIfPrologue_s,  BRANCH_UNLESS, "s")
PLAIN(BranchTable,         BRANCH_TABLE,  "s")
PLAIN(Entry,               ENTRY,         "")
PLAIN(Call,                CALL,          "")
// Never emitted, since every function looks translated. This keeps its C out of the firmware.
PLAIN(Compile,             NOTHING,       "")
PLAIN(CallIndirect,        CALL_INDIRECT, "s")
WITH_STEP(Return,      EXIT, "", 0, return)
WITH_STEP(Unreachable, EXIT, "", 0, unreachable)
// clang-format on
