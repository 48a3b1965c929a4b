// An analogue stick, read as the four direction buttons.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** A stick raises no interrupt, so it is read this often. */
#define STICK_POLL_US 4000

/** Finds where it rests. False if the board has none. */
bool stick_start(void);

/** The BUTTON_ bits of the ways in which it leans. */
uint32_t stick_read(void);
