// The one running module. instance.c also has engine_has and engine_call.
#pragma once

#include "image.h"

/**
 * Sets up memory as the image's layout says. It then copies functions to the RAM from `spare` to
 * `spare_end`, as many as fit; the others run where they are. Returns the end of what it used.
 */
uint8_t *instance_load(const image_t *image, const uint8_t *wasm, uint8_t *spare,
                       const uint8_t *spare_end);
