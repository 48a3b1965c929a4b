// A place in the code of the function being translated: a label, or a branch's distance.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct mark {
  /**
   * Where a branch goes. wasm3 takes a mark for a word of its code, and fills this in when it
   * knows. A label has one only if the code there is a jump, which a branch can then pass over.
   */
  const struct mark *target;
  uint32_t position : 31;
  /** A branch's distance is to be filled in at `position`. */
  bool awaits_distance : 1;
} mark_t;

static inline const mark_t *final_target(const mark_t *mark) {
  while (mark->target) mark = mark->target;
  return mark;
}
