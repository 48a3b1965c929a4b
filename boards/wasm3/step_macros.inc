// How steps.S defines a step. A family, such as `add`, has a form for each way that its operands
// may be placed: A in the accumulator, S in a slot, or I immediate, in the code itself. So add_SI
// is followed in the code by two words: a slot's offset, and a number.

  .syntax unified
  .thumb

  .set PLACE_, 0
  .set PLACE_A, 1
  .set PLACE_S, 2
  .set PLACE_I, 3
  .set subsection, 0

x .req r0
y .req r1
z .req r2

.macro name_operand name, place
  .unreq \name
  .if PLACE_\place <= PLACE_A
    \name .req r6
  .else
    .irp number, 0, 1, 2
      .if words == \number
        \name .req r\number
      .endif
    .endr
    .set words, words + 1
  .endif
.endm

// Reads the operands' words from the code into r0 up, and names the operands x, y and z.
// The last step of a join reads the next step's address with them, into r3.
.macro read_words a, b, c
  .set words, 0
  name_operand x, \a
  name_operand y, \b
  name_operand z, \c
  .if is_last
    read_list r3, "r0, r3", "r0, r1, r3", "r0, r1, r2, r3"
  .elseif words > 0
    read_list , r0, "r0, r1", "r0, r1, r2"
  .endif
.endm

.macro read_list none, one, two, three
  .if words == 0
    ldm r4!, {\none}
  .elseif words == 1
    ldm r4!, {\one}
  .elseif words == 2
    ldm r4!, {\two}
  .else
    ldm r4!, {\three}
  .endif
.endm

.macro read_slot name, place
  .ifc \place,S
    ldr \name, [r5, \name]
  .endif
.endm

// Leaves the operands' values in x, y and z. A step may spoil r0 to r2, ip and lr.
.macro operands a, b, c
  read_words \a, \b, \c
  read_slot x, \a
  read_slot y, \b
  read_slot z, \c
.endm

// Goes to the step at r4. For the end of a step that never runs on into the words after its own.
.macro go
  ldm r4!, {r3}
  bx r3
  .set runs_on, 0
.endm

// Until `.previous`, code lies just after the step: near enough for a conditional branch.
.macro aside
  .subsection subsection + 1
.endm

.macro part step, next
  .ifnb \step
    .set is_last, 0
    .ifb \next
      .set is_last, 1
    .endif
    .set runs_on, 1
    do_\step
  .endif
.endm

// The code that does up to four steps, and goes on to the next.
.macro routine name, first, second, third, fourth
  .set subsection, subsection + 2
  .text subsection
  .thumb_func
\name:
  part \first, \second
  part \second, \third
  part \third, \fourth
  part \fourth
  .if runs_on
    bx r3
  .endif
.endm

// Starts the list of form_t that C knows as NAME_forms. Its first word ends the list before it.
.macro family name
  .section .rodata.forms
  .balign 4
  .word 0
  .global \name\()_forms
\name\()_forms:
.endm

// Defines a form, whose code is that of the macro `body` with the places and then `more`.
.macro form name, a, b, c, body, more:vararg
  .macro do_\name\()_\a\b\c
    \body \a, \b, \c, \more
  .endm
  routine \name\()_\a\b\c, \name\()_\a\b\c
  .section .rodata.forms
  .word \name\()_\a\b\c, PLACE_\a | PLACE_\b << 2 | PLACE_\c << 4
.endm

// A family with one form, whose code is the macro of the same name.
.macro step name, a, b, c
  family \name
  form \name, \a, \b, \c, \name\()_body
.endm

.macro join_onto start, last, steps:vararg
  .ifndef \start\().\last
    routine \start\().\last, \steps
    .section .rodata.joins
    .word \start, \last, \start\().\last
  .endif
.endm

// Defines one routine for a run of steps, and one for each start of the run.
.macro join first, second, third, fourth
  join_onto \first, \second, \first, \second
  .ifnb \third
    join_onto \first\().\second, \third, \first, \second, \third
  .endif
  .ifnb \fourth
    join_onto \first\().\second\().\third, \fourth, \first, \second, \third, \fourth
  .endif
.endm
