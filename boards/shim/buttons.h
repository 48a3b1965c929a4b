// The board's buttons and stick, as the module's BUTTON_ bits. Edges are timed in their interrupt.
#pragma once

#include "debounce.h"

/** Pulls each line to its resting level, which takes a moment before buttons_start. */
void buttons_connect(void);
void buttons_start(void);

uint32_t buttons_held(void);
bool buttons_have_changed(void);
bool buttons_take_change(change_t *change);

/** True if no change is waiting and no contact may still be bouncing. */
bool buttons_are_quiet(void);

/** After a long time with interrupts off, and before they are on again: finds taps made in it. */
void buttons_catch_up(void);
