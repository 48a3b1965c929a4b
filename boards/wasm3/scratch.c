#include "scratch.h"

#include <string.h>

static char *latest, *top, *limit;

void scratch_start(void *begin, void *end) {
  latest = top = begin;
  limit = end;
}

size_t scratch_left(void) { return limit - top; }

static void *take(size_t bytes) {
  if (bytes > scratch_left()) return NULL;
  latest = top;
  top += (bytes + 7) & ~7u;
  return latest;
}

void *scratch_allocate(size_t bytes) {
  void *const block = take(bytes);
  return block ? memset(block, 0, bytes) : NULL;
}

void *scratch_resize(void *block, size_t bytes) {
  scratch_free(block);
  void *const moved = take(bytes);
  return moved && block && moved != block ? memmove(moved, block, bytes) : moved;
}

void scratch_free(void *block) {
  if (block == latest) top = latest;
}
