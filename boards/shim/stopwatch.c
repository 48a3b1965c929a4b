#include "stopwatch.h"

#include "hardware/timer.h"

#include "board.h"
#include "panel.h"

/** The SPI idles between frames in mode 0, and not in mode 3. */
#define PIXEL_CLOCKS (BOARD_SPI_MODE == 3 ? 16 : 18)

static uint32_t us_for_1024_pixels;
static uint32_t times_us[STOPWATCH_PRESSES];
static uint32_t noted;

void stopwatch_start(void) {
  us_for_1024_pixels = 1024 * PIXEL_CLOCKS * 1000 / (panel_hz() / 1000);
}

// To wait for the strip's end would keep the processor awake, so its time on the wire is added.
void stopwatch_note(uint32_t pressed_us, uint32_t pixels) {
  times_us[noted++ % STOPWATCH_PRESSES] =
      time_us_32() - pressed_us + pixels * us_for_1024_pixels / 1024;
}

press_times_t stopwatch_times(void) {
  const uint32_t count = MIN(noted, STOPWATCH_PRESSES);
  if (count == 0) return (press_times_t){0};
  uint32_t sorted[STOPWATCH_PRESSES] = {0};
  for (uint32_t next = 0; next < count; next++) {
    uint32_t at = next;
    for (; at > 0 && sorted[at - 1] > times_us[next]; at--) sorted[at] = sorted[at - 1];
    sorted[at] = times_us[next];
  }
  return (press_times_t){count, sorted[0], sorted[(count - 1) / 2], sorted[count - 1]};
}
