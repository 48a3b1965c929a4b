// The backlight and the piezo. On a board without one, setting it does nothing.
#pragma once

#include <stdint.h>

void pwm_outputs_start(void);

/** Duty out of 255. */
void backlight_set(uint8_t level);

/** Sounds a square wave. 0, or anything that cannot be heard, is silence. */
void piezo_set(uint32_t hz);
