// What the board tells `picomino doctor` of itself, as lines of "Name: words".
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "module/problem.h"

/** Writes one line, from number 0 up. Returns false past the last. */
bool doctor_describe(uint32_t number, char *line, uint32_t bytes);

/** The fault is remembered through restarts, until the power goes. */
void doctor_note_fault(problem_t problem);

/**
 * For the firmware's own `screen`, when no game runs: sleeps until `wake_us`, or until `is_done`,
 * which may be NULL, and answers the doctor meanwhile.
 */
void doctor_wait(const char *screen, uint64_t wake_us, bool (*is_done)(void));
