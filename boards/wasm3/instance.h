// The one running module.
#pragma once

#include <stdbool.h>

#include "image.h"

typedef struct {
  /** NULL if the call returned. */
  const char *message;
  uint32_t function;
} trap_t;

static inline uint8_t *memory_of(const layout_t *layout) {
  return (uint8_t *)(layout->ram - layout->globals_at);
}

/**
 * Sets up memory as the image's layout says. It then copies functions to the RAM from `spare` to
 * `spare_end`, as many as fit; the others run where they are. Returns the end of what it used.
 */
uint8_t *instance_load(const image_t *image, const uint8_t *wasm, uint8_t *spare,
                       const uint8_t *spare_end);

bool instance_has(entry_t entry);

/** Calls a function whose arguments are all i32. `result` is NULL if it has none. */
trap_t instance_call(entry_t entry, const uint32_t *arguments, unsigned count, int32_t *result);
