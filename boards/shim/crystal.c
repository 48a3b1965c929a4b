// Starts the crystal in place of the SDK, whose wait for it is fixed when it is compiled.
#include "hardware/xosc.h"

#include "board.h"

/** The wait is counted in units of 256 of the crystal's periods. */
#define COUNTS_PER_MS ((XOSC_HZ / 1000 + 128) / 256)

/** Runs before main. The linker sends the SDK's call of xosc_init here. */
void __wrap_xosc_init(void) {
  const uint32_t counts = (uint32_t)MAX(BOARD_CRYSTAL_WAIT_MS, 1) * COUNTS_PER_MS;
  xosc_hw->ctrl = XOSC_CTRL_FREQ_RANGE_VALUE_1_15MHZ;
  xosc_hw->startup = MIN(counts, XOSC_STARTUP_DELAY_BITS);
  hw_set_bits(&xosc_hw->ctrl, XOSC_CTRL_ENABLE_VALUE_ENABLE << XOSC_CTRL_ENABLE_LSB);
  while (!(xosc_hw->status & XOSC_STATUS_STABLE_BITS)) tight_loop_contents();
}
