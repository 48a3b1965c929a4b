#pragma once

#include "storage/cart.h"

/** Carries buttons to the booted module, and its picture, tone and saves out, until it fails. */
problem_t play(const cart_t *cart);

#define PLAY_TRAPPED (-1)

/** Gives a COMMAND_ from within play. Returns its RESULT_, or PLAY_TRAPPED, which ends play. */
int32_t play_command(int32_t id, int32_t argument);
