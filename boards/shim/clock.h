// Time since power-on, sleep, and the watchdog that ends a hang.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEVER_US UINT64_MAX
/** Five times the slowest erase of a sector. */
#define WATCHDOG_MS 2000

void clock_start(void);

/** Tells the watchdog that the firmware is not hung. */
void clock_feed_watchdog(void);

/** The same, but the watchdog then waits for as long as it can: 8 s or more. */
void clock_allow_long_stall(void);

/** Sleeps until `wake_us`, or until an interrupt has made `is_done` true. It may be NULL. */
void clock_sleep(uint64_t wake_us, bool (*is_done)(void));
