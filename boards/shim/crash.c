#include "crash.h"

#include <stdio.h>

#include "hardware/structs/scb.h"
#include "hardware/watchdog.h"

// The watchdog's scratch registers outlive a restart. The SDK has those from 4 up.
#define CAUSE (watchdog_hw->scratch[0])
#define ADDRESS (watchdog_hw->scratch[1])
/** "HARD" and "PANC". */
#define HARD_FAULT 0x44524148
#define PANIC 0x434e4150

#define STACKED_PC 6
#define STACKED_WORDS 8

extern uint32_t __StackBottom[], __StackTop[];

static __attribute__((noreturn)) void restart(uint32_t cause, uint32_t address) {
  CAUSE = cause;
  ADDRESS = address;
  watchdog_reboot(0, 0, 1);
  for (;;) tight_loop_contents();
}

void crash_guard_stack(void) {
#if PICO_RP2350
  // On this chip a write below RAM may not fault, but the core can watch the stack pointer.
  __asm__ volatile("msr msplim, %0" : : "r"(__StackBottom));
#endif
}

static bool has_stack_overflowed(const uint32_t *frame) {
#if PICO_RP2350
  if (scb_hw->cfsr & M33_CFSR_UFSR_STKOF_BITS) return true;
#endif
  return (uintptr_t)frame < (uintptr_t)__StackBottom ||
         (uintptr_t)(frame + STACKED_WORDS) > (uintptr_t)__StackTop;
}

static __attribute__((used)) void on_hard_fault(const uint32_t *frame) {
  restart(HARD_FAULT, has_stack_overflowed(frame) ? 0 : frame[STACKED_PC]);
}

/** The stack may have overflowed, so this starts it afresh. */
__attribute__((naked)) void isr_hardfault(void) {
  __asm__("mov r0, sp\n"
          "ldr r1, =__StackTop\n"
          "mov sp, r1\n"
          "bl on_hard_fault\n"
          ".ltorg");
}

/** The SDK's panic() ends here. The address of its message tells which it was. */
void crash_on_panic(const char *format, ...) { restart(PANIC, (uintptr_t)format); }

problem_t crash_of_last_run(void) {
  const uint32_t cause = CAUSE;
  CAUSE = 0;
  if (cause == HARD_FAULT && ADDRESS == 0) return (problem_t){"Hard fault", "Stack overflow."};
  if (cause == HARD_FAULT || cause == PANIC) {
    static char detail[48];
    snprintf(detail, sizeof detail, "The firmware failed at address %08lx.", ADDRESS);
    return (problem_t){cause == PANIC ? "Panic" : "Hard fault", detail};
  }
  if (watchdog_enable_caused_reboot()) {
    return (problem_t){"Game hung", "It stopped answering, and the watchdog ended it."};
  }
  return NO_PROBLEM;
}
