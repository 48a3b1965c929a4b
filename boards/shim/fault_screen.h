#pragma once

#include "module/problem.h"

/** Shows a problem on the LCD and on USB serial until a button is tapped, then restarts. */
__attribute__((noreturn)) void fault_screen(problem_t problem);
