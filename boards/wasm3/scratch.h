// Memory for the time of a translation, which has all the RAM that the module will later use.
#pragma once

#include <stddef.h>

void scratch_start(void *begin, void *end);
size_t scratch_left(void);

/** Zeroed, or NULL. */
void *scratch_allocate(size_t bytes);
void *scratch_resize(void *block, size_t bytes);
/** Only the latest block's room is used again, which suits wasm3's habits. */
void scratch_free(void *block);
