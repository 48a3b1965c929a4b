// Gets a module translated and into RAM. A large one is kept in flash, so that later starts skip
// the work, and so that the functions for which RAM has no room can run from there.
#pragma once

#include "image.h"
#include "storage/cart.h"

/** Loads a checked cart, and gives its layout. Returns NULL, or an error as image.h does. */
const char *translation_load(const cart_t *cart, layout_t *layout);
