// The interpreter's steps. Translated code is a list of words: the address of a step, its
// operands, the address of the next step. It holds no address of code, so it runs wherever it lies.
//
//   r4  the next word of translated code      r7  linear memory; globals and tables lie below it
//   r5  the running function's slots          r8  the length of linear memory, a multiple of 4
//   r6  the accumulator                       r9  the C stack pointer to return with
#include "step_macros.inc"

// Moving values.

.macro get a, b, c, unused
  read_words \a
  .ifc \a,S
    ldr r6, [r5, x]
  .else
    movs r6, x
  .endif
.endm
  family get
  form get, S, , , get
  form get, I, , , get

// A value, and the slot for it.
.macro put a, b, c, unused
  operands \a, \b
  str x, [r5, y]
.endm
  family put
.irp place, A, S, I
  form put, \place, I, , put
.endr

// A global, and the slot for its value.
.macro put_global_body unused:vararg
  operands I, I
  ldr x, [r7, x]
  str x, [r5, y]
.endm
  step put_global, I, I

// The first slot, and a number of bytes that is rounded up to 8. The accumulator is not in use.
.macro clear_body unused:vararg
  operands I, I
  adds r6, x, r5
  movs r0, #0
  movs r2, #0
1:
  stm r6!, {r0, r2}
  subs y, #8
  bgt 1b
.endm
  step clear, I, I

// The value if true, the value if false, and the condition.
.macro select a, b, c, unused
  operands \a, \b, \c
  cmp z, #0
  .ifc \b,A
    beq 1f
    mov r6, x
  .else
    .ifnc \a,A
      mov r6, x
    .endif
    bne 1f
    mov r6, y
  .endif
1:
.endm
  family select
.irp one, S, I
  form select, A, \one, S, select
  form select, \one, A, S, select
  .irp other, S, I
    form select, \one, \other, A, select
    form select, \one, \other, S, select
  .endr
.endr

// Arithmetic.

// WebAssembly counts a shift modulo 32. An immediate count has been reduced already.
.macro reduce_count place
  .ifnc \place,I
    lsls y, #27
    lsrs y, #27
  .endif
.endm

.macro negate_count place
  negs y, y
.endm

.macro keep_count place
.endm

.macro arithmetic a, b, c, instruction, prepare
  read_words \a, \b
  read_slot y, \b
  \prepare \b
  .ifc \b,A
    read_slot x, \a
    \instruction x, y
    movs r6, x
  .else
    .ifc \a,S
      ldr r6, [r5, x]
    .endif
    .ifc \a,I
      movs r6, x
    .endif
    \instruction r6, y
  .endif
.endm

// Lowering puts the operands of a commutative step in the order A, S, I.
.macro forms_in_order name, body:vararg
  family \name
  .irp left, A, S
    form \name, \left, S, , \body
    form \name, \left, I, , \body
  .endr
.endm

.macro forms_either_way name, body:vararg
  forms_in_order \name, \body
  form \name, S, A, , \body
  form \name, I, A, , \body
  form \name, I, S, , \body
.endm

  forms_in_order add, arithmetic, adds, keep_count
  forms_in_order mul, arithmetic, muls, keep_count
  forms_in_order and, arithmetic, ands, keep_count
  forms_in_order or, arithmetic, orrs, keep_count
  forms_in_order xor, arithmetic, eors, keep_count
  forms_either_way sub, arithmetic, subs, keep_count
  forms_either_way shl, arithmetic, lsls, reduce_count
  forms_either_way shr, arithmetic, lsrs, reduce_count
  forms_either_way sar, arithmetic, asrs, reduce_count
  forms_either_way rotl, arithmetic, rors, negate_count
  forms_either_way rotr, arithmetic, rors, keep_count

// Leaves x in r0 and y in r1, for a routine that keeps r3.
.macro pass_two a, b
  .ifc \a,A
    movs r1, y
    movs r0, r6
  .endif
  .ifc \b,A
    movs r1, r6
  .endif
.endm

.macro division a, b, c, routine
  operands \a, \b
  pass_two \a, \b
  bl \routine
.endm

.irp name, div_u, div_s, rem_u, rem_s
  forms_either_way \name, division, \name
.endr

.macro unary a, b, c, instruction
  operands \a
  \instruction r6, x
.endm

.macro unary_forms name, instruction
  family \name
  form \name, A, , , unary, \instruction
  form \name, S, , , unary, \instruction
.endm

.macro count_ones to, from
  lsrs r1, \from, #1
  ldr r2, 7f
  ands r1, r2
  subs \to, \from, r1
  ldr r2, 7f + 4
  lsrs r1, \to, #2
  ands r1, r2
  ands \to, r2
  adds \to, r1
  lsrs r1, \to, #4
  adds \to, r1
  ldr r2, 7f + 8
  ands \to, r2
  ldr r2, 7f + 12
  muls \to, r2
  lsrs \to, #24
  aside
  .balign 4
7:
  .word 0x55555555, 0x33333333, 0x0f0f0f0f, 0x01010101
  .previous
.endm

.macro count_trailing_zeros to, from
  subs r1, \from, #1
  bics r1, \from
  movs r0, r1
  count_ones \to, r0
.endm

.macro count_leading_zeros to, from
  .irp bits, 1, 2, 4, 8, 16
    lsrs r1, \from, #\bits
    orrs \from, r1
  .endr
  mvns r0, \from
  count_ones \to, r0
.endm

  unary_forms extend8, sxtb
  unary_forms extend16, sxth
  unary_forms popcnt, count_ones
  unary_forms ctz, count_trailing_zeros
  unary_forms clz, count_leading_zeros

// Comparisons and branches.

.macro compare a, b, c, condition
  operands \a, \b
  movs r2, #1
  cmp x, y
  b\condition 1f
  movs r2, #0
1:
  movs r6, r2
.endm

// A distance counts from two words past its own, where r4 is once the next step has been read.
.macro take_branch distance
  adds r4, \distance
  .if is_last == 0
    adds r4, #4
  .endif
  ldm r4!, {r3}
  bx r3
.endm

// Two values and a distance; or a value, to compare with 0, and a distance.
.macro branch a, b, c, opposite
  operands \a, \b, \c
  .ifb \c
    cmp x, #0
    b\opposite 1f
    take_branch y
  .else
    cmp x, y
    b\opposite 1f
    take_branch z
  .endif
1:
.endm

.macro condition name, opposite
  forms_in_order is_\name, compare, \name
  family if_\name
  .irp left, A, S
    form if_\name, \left, S, I, branch, \opposite
    form if_\name, \left, I, I, branch, \opposite
    form if_\name, \left, I, , branch, \opposite
  .endr
.endm

.macro conditions one, other
  condition \one, \other
  condition \other, \one
.endm

  conditions eq, ne
  conditions lt, ge
  conditions gt, le
  conditions lo, hs
  conditions hi, ls

.macro jump_body unused:vararg
  ldm r4!, {r0, r1}
  adds r4, r0
  go
.endm
  step jump, I

// An index and the last index, which stands for any higher. A distance for each index follows.
.macro jump_table_body unused:vararg
  ldm r4!, {r0, r1}
  ldr r0, [r5, r0]
  cmp r0, r1
  bls 1f
  movs r0, r1
1:
  lsls r0, #2
  adds r4, r0
  jump_body
.endm
  step jump_table, S, I

// Memory.

// Checks an address, and does `transfer` if it is aligned, or else `unaligned` with it in ip.
// An aligned value that starts inside memory also ends inside.
.macro checked address, scratch, bytes, transfer, unaligned
  cmp \address, r8
  bhs 8f
  .if \bytes > 1
    lsls \scratch, \address, #32 - \bytes / 2
    bne 7f
  .endif
  \transfer, [r7, \address]
6:
  aside
  .if \bytes > 1
7:
    mov ip, \address
    \unaligned
    b 6b
  .endif
8:
  bl out_of_bounds
  .previous
.endm

// A base and perhaps an offset. An immediate base alone was checked when it was translated.
.macro access base_place, offset_place, base, offset, bytes, transfer, unaligned
  .ifc \base_place,I
    \transfer, [r7, \base]
  .else
    .ifb \offset_place
      checked \base, r2, \bytes, "\transfer", "\unaligned"
    .else
      adds \offset, \base
      bcs 8f
      .if words == 3
        checked \offset, r1, \bytes, "\transfer", "\unaligned"
      .else
        checked \offset, r2, \bytes, "\transfer", "\unaligned"
      .endif
    .endif
  .endif
.endm

.macro load_slowly instruction, bytes
  movs r2, #\bytes
  bl load_unaligned
  .ifc \instruction,ldrsh
    sxth r6, r6
  .endif
.endm

.macro load a, b, c, instruction, bytes
  operands \a, \b
  access \a, \b, x, y, \bytes, "\instruction r6", "load_slowly \instruction, \bytes"
.endm

.macro loads name, body:vararg
  family \name
  form \name, I, , , load, \body
  .irp base, A, S
    form \name, \base, , , load, \body
    form \name, \base, I, , load, \body
  .endr
.endm

  loads load_i8, ldrsb, 1
  loads load_u8, ldrb, 1
  loads load_i16, ldrsh, 2
  loads load_u16, ldrh, 2
  loads load_32, ldr, 4

.macro store_slowly bytes
  movs r0, x
  movs r2, #\bytes
  bl store_unaligned
.endm

// The value comes first.
.macro store a, b, c, instruction, bytes
  operands \a, \b, \c
  access \b, \c, y, z, \bytes, "\instruction x", "store_slowly \bytes"
.endm

.macro stores name, body:vararg
  family \name
  .irp value, A, S, I
    form \name, \value, I, , store, \body
    form \name, \value, S, , store, \body
    form \name, \value, S, I, store, \body
  .endr
  .irp value, S, I
    form \name, \value, A, , store, \body
    form \name, \value, A, I, store, \body
  .endr
.endm

  stores store_8, strb, 1
  stores store_16, strh, 2
  stores store_32, str, 4

// Where to, where from, and how many bytes.
.macro copy a, b, c, unused
  operands \a, \b, \c
  bl copy_memory
.endm
  family copy
.irp to, S, I
  .irp from, S, I
    form copy, \to, \from, A, copy
  .endr
.endr

// Memory never grows. The operand is its size in pages.
.macro grow_body unused:vararg
  operands I
  cmp r6, #0
  beq 1f
  movs x, #0
  mvns x, x
1:
  movs r6, x
.endm
  step grow, I

// Calls. Slots grow up from the bottom of the C stack's room, and returns are pushed down from
// its top. A function's first word is the room that it needs between the two.

// r0 is where the function's address is kept, from r7; r1 is the offset of its slots.
.macro enter
  push {r4, r5}
  adds r5, r1
  ldr r4, [r7, r0]
  ldm r4!, {r0, r3}
  adds r0, r5
  mov r1, sp
  cmp r0, r1
  bhs 8f
  bx r3
8:
  bl stack_overflow
  .set runs_on, 0
.endm

.macro call_body unused:vararg
  ldm r4!, {r0, r1}
  enter
.endm
  step call, I, I

// An index, the table's size and its place from r7. Leaves the element in the accumulator.
.macro element_body unused:vararg
  operands S, I, I
  cmp x, y
  blo 1f
  ldr r6, 7f
  bl trap_named
1:
  lsls x, #2
  adds x, z
  ldr r6, [r7, x]
  aside
  .balign 4
7:
  .word m3Err_trapTableIndexOutOfRange
  .previous
.endm
  step element, S, I, I

// The type wanted, where the first function's address is kept, and the offset of the slots.
// An element is its function's type in the low half, or 0 if it is empty, and number in the high.
.macro call_element_body unused:vararg
  ldm r4!, {r0, r2}
  ldm r4!, {r1}
  uxth r3, r6
  cmp r3, r0
  beq 1f
  bl wrong_element
1:
  lsrs r0, r6, #16
  lsls r0, #2
  adds r0, r2
  enter
.endm
  step call_element, I, I, I

.macro return_body unused:vararg
  pop {r4, r5}
  go
.endm
  step return

// wasm3 may leave a value in the accumulator while it makes a call.
.macro save_body unused:vararg
  operands
  bl find_high_word
  ldr r0, [r1]
  push {r0, r6}
.endm
  step save

.macro restore_body unused:vararg
  operands
  bl find_high_word
  pop {r0, r6}
  str r0, [r1]
.endm
  step restore

.macro unreachable_body unused:vararg
  bl unreachable
  .set runs_on, 0
.endm
  step unreachable

// The address of one of wasm3's operations in C, which reads its own operands.
.macro stock_body unused:vararg
  ldm r4!, {r0}
  blx r0
  bx r0
  .set runs_on, 0
.endm
  step stock, I

  family end_of

  .section .rodata.joins
  .balign 4
  .global joins, joins_end
joins:
#include "joins.inc"
  .section .rodata.joins
joins_end:

  .text 0

// Moves r2 bytes at the address in ip to r6, or from r0.
.macro point_at_unaligned
  mov r1, ip
  adds r1, r2
  cmp r1, r8
  bhi out_of_bounds
  adds r1, r7
.endm

  .thumb_func
load_unaligned:
  point_at_unaligned
  movs r6, #0
1:
  subs r1, #1
  ldrb r0, [r1]
  lsls r6, #8
  orrs r6, r0
  subs r2, #1
  bne 1b
  bx lr

  .thumb_func
store_unaligned:
  point_at_unaligned
  negs r2, r2
1:
  strb r0, [r1, r2]
  lsrs r0, #8
  adds r2, #1
  bne 1b
  bx lr

// Copies r6 bytes from the address r1 to r0: by words or halves if it can go upwards by them.
  .thumb_func
copy_memory:
  .irp address, r0, r1
    adds r2, \address, r6
    bcs out_of_bounds
    cmp r2, r8
    bhi out_of_bounds
  .endr
  push {r3-r5, lr}
  adds r0, r7
  adds r1, r7
  subs r2, r0, r1
  cmp r2, r6
  blo 7f
  movs r2, r0
  orrs r2, r1
  orrs r2, r6
  lsls r2, #31
  bne 7f
  bcs 6f
  b 2f
1:
  ldm r1!, {r2-r5}
  stm r0!, {r2-r5}
2:
  subs r6, #16
  bhs 1b
  adds r6, #16
  b 4f
3:
  ldm r1!, {r2}
  stm r0!, {r2}
4:
  subs r6, #4
  bhs 3b
  pop {r3-r5, pc}
5:
  ldrh r2, [r1]
  strh r2, [r0]
  adds r0, #2
  adds r1, #2
6:
  subs r6, #2
  bhs 5b
  pop {r3-r5, pc}
7:
  movs r2, r6
  bl memmove
  pop {r3-r5, pc}

  .thumb_func
find_high_word:
  ldr r1, =accumulator_high
  bx lr

.macro trap_for name, message
  .thumb_func
\name:
  ldr r6, =\message
  b trap_named
.endm

  trap_for out_of_bounds, m3Err_trapOutOfBoundsMemoryAccess
  trap_for division_by_zero, m3Err_trapDivisionByZero
  trap_for overflow, m3Err_trapIntegerOverflow
  trap_for stack_overflow, m3Err_trapStackOverflow
  trap_for unreachable, m3Err_trapUnreachable
  trap_for empty_element, m3Err_trapTableElementIsNull

// Divides r0 by r1 with the C library's routine, which leaves the quotient in r0 and the rest in r1.
.macro divide routine, result
  cmp r1, #0
  beq division_by_zero
  push {r3, lr}
  bl \routine
  movs r6, \result
  pop {r3, pc}
.endm

  .thumb_func
div_u:
  divide __aeabi_uidivmod, r0
  .thumb_func
rem_u:
  divide __aeabi_uidivmod, r1

// The least number over -1 has no quotient, and C leaves its remainder undefined.
  .thumb_func
div_s:
  adds r2, r1, #1
  bne 1f
  negs r6, r0
  bvs overflow
  bx lr
1:
  divide __aeabi_idivmod, r0
  .thumb_func
rem_s:
  adds r6, r1, #1
  bne 1f
  bx lr
1:
  divide __aeabi_idivmod, r1

  .thumb_func
wrong_element:
  cmp r3, #0
  beq empty_element
  ldr r6, =m3Err_trapIndirectCallTypeMismatch
  .thumb_func
trap_named:
  ldr r6, [r6]
  b trap

  .global step_leave, trap, run_steps
  .thumb_func
step_leave:
  movs r6, #0
  .thumb_func
trap:
  movs r0, r6
  movs r1, r4
  mov sp, r9
  pop {r2, r3}
  mov r8, r2
  mov r9, r3
  pop {r3-r7, pc}

// uint64_t run_steps(code, slots, memory, length). The result's low word is the message of a trap,
// or NULL; its high word is r4, just past the step that trapped.
  .thumb_func
run_steps:
  push {r3-r7, lr}
  mov r4, r8
  mov r5, r9
  push {r4, r5}
  mov r9, sp
  movs r4, r0
  movs r5, r1
  movs r7, r2
  mov r8, r3
  go

// const char *call_on_stack(function, stack_top)
  .global call_on_stack
  .thumb_func
call_on_stack:
  push {r4, lr}
  mov r4, sp
  mov sp, r1
  blx r0
  mov sp, r4
  pop {r4, pc}
  .ltorg
