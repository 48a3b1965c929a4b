// Time since power-on, sleep, and the watchdog that ends a hang.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEVER_US UINT64_MAX
/** Five times the slowest flash erase. */
#define WATCHDOG_MS 2000

void clock_start(void);

/** Tells the watchdog that the firmware is not hung. */
void clock_feed_watchdog(void);

/** Sleeps until `wake_us`, or until an interrupt has made `is_done` true. It may be NULL. */
void clock_sleep(uint64_t wake_us, bool (*is_done)(void));
