// The LCD: a picture of 240x240 RGB565 pixels in the middle of its glass, over SPI, sent by DMA.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PANEL_SIZE 240

typedef struct {
  uint16_t x, y, width, height;
} window_t;

/** The board's SPI clock, or one that any panel and long wires take. */
typedef enum { PANEL_FULL_PACE, PANEL_SAFE_PACE } panel_pace_t;

/** Darkens and resets the panel, which then needs 130 ms or more: time to do something else. */
void panel_reset(void);

/** Sleeps through what is left of the wait after a reset. */
void panel_await_reset(void);

/** Sets the panel up after a reset. It stays dark until panel_set_brightness. */
void panel_start(panel_pace_t pace);

/** The SPI clock as it is now. */
uint32_t panel_hz(void);

/** Starts sending a window. `pixels` is in use until the next call to the panel returns. */
void panel_draw(window_t window, const uint16_t *pixels);

/** Returns when everything has been sent. */
void panel_finish(void);

/** From 1 to 255; 0 puts the panel to sleep. */
void panel_set_brightness(uint8_t level);

/** How often the glass is redrawn unless panel_set_scan says otherwise; 0 if that cannot change. */
uint32_t panel_usual_scan_hz(void);

/** The fastest rate that the panel has within `hz`. 0 asks for the usual one. */
void panel_set_scan(uint32_t hz);
