#include "writer.h"

#include "scratch.h"
#include "spool.h"

/** A join has four steps at most, and a step three operands. */
#define LONGEST_WORDS (1 + 4 * 3)
/** The index has several times as many places as there are joins. */
#define INDEX_BITS 10

typedef struct {
  uintptr_t start, last, joined;
} join_t;

// From steps.S.
extern const join_t joins[], joins_end[];

static const join_t **join_index;
/** The latest step, which the next may yet join. */
static uint32_t held[LONGEST_WORDS];
static unsigned held_count;

/** Where the join is in the index, or would go. */
static const join_t **place_of(uintptr_t start, uintptr_t last) {
  for (uint32_t at = (start << 16 ^ last) * 0x9e3779b1 >> (32 - INDEX_BITS);; at++) {
    const join_t **const place = &join_index[at % (1 << INDEX_BITS)];
    if (!*place || ((*place)->start == start && (*place)->last == last)) return place;
  }
}

bool writer_start(void) {
  join_index = scratch_allocate(sizeof *join_index << INDEX_BITS);
  if (!join_index) return false;
  for (const join_t *join = joins; join != joins_end; join++) {
    *place_of(join->start, join->last) = join;
  }
  return true;
}

uint32_t writer_break(void) {
  for (unsigned at = 0; at < held_count; at++) spool_add(held[at]);
  held_count = 0;
  return spool_length();
}

void writer_step(const void *code) {
  const join_t *const join = held_count > 0 ? *place_of(held[0], (uintptr_t)code) : NULL;
  if (join) {
    held[0] = join->joined;
  } else {
    writer_break();
    writer_word((uintptr_t)code);
  }
}

void writer_word(uint32_t word) { held[held_count++] = word; }

void writer_distance(mark_t *branch) {
  branch->position = spool_length() + held_count * sizeof *held;
  branch->awaits_distance = true;
  writer_word(SPOOL_BLANK);
}

void writer_fill_distance(const mark_t *branch) {
  const uint32_t origin = branch->position + 2 * sizeof *held;
  spool_fill(branch->position, final_target(branch)->position - origin);
}
