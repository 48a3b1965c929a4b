// The ST7789 LCD: 240x240 RGB565 pixels over SPI, sent by DMA.
#pragma once

#include <stdint.h>

#define PANEL_SIZE 240
/** Within the limit of the slowest ST7789, and forgiving of long wires. */
#define PANEL_SAFE_HZ 15000000

typedef struct {
  uint16_t x, y, width, height;
} window_t;

/** Darkens and resets the panel, which then needs 130 ms: time to do something else. */
void panel_reset(void);

/** Sleeps through what is left of the wait after a reset. */
void panel_await_reset(void);

/** Sets the panel up, for SPI at `hz` at most. It stays dark until panel_set_brightness. */
void panel_start(uint32_t hz);

/** Starts sending a window. `pixels` is in use until the next call to the panel returns. */
void panel_draw(window_t window, const uint16_t *pixels);

/** Returns when everything has been sent. */
void panel_finish(void);

/** From 1 to 255; 0 puts the panel to sleep. */
void panel_set_brightness(uint8_t level);
