// Failures after which nothing in RAM can be trusted. The chip restarts, and main reports them.
#pragma once

#include "module/problem.h"

/** What ended the last run, if it was a hard fault, a panic or a hang. Call it once, first. */
problem_t crash_of_last_run(void);

/** Makes an overflow of the stack a hard fault, on a chip where it would not be one anyway. */
void crash_guard_stack(void);
