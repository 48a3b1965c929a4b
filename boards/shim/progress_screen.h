// What the panel shows while a module's translation is written to flash.
#pragma once

#include <stdint.h>

/** The first call waits for the panel's reset, and starts it. */
void progress_screen_show(uint32_t done, uint32_t total);

/** If anything was shown, darkens the panel and resets it again. */
void progress_screen_end(void);
