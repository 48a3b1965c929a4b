#pragma once

#include "storage/cart.h"

/** Carries buttons to the booted module, and its picture, tone and saves out, until it fails. */
problem_t play(const cart_t *cart);
