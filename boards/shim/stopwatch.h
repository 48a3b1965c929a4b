// Times each press, from the pin's edge to its last pixel, for `picomino doctor`.
#pragma once

#include <stdint.h>

#define STOPWATCH_PRESSES 64

typedef struct {
  /** Of the latest STOPWATCH_PRESSES at most. */
  uint32_t count, best_us, median_us, worst_us;
} press_times_t;

/** Call once the panel runs at the pace that presses will have. */
void stopwatch_start(void);

/** The press's last strip has just been given to the DMA, and has all its `pixels` to go. */
void stopwatch_note(uint32_t pressed_us, uint32_t pixels);

press_times_t stopwatch_times(void);
