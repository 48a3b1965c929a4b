#include "debounce.h"

static void enqueue(debounce_t *debounce, change_t change) {
  // A full queue gives up its newest change, so that no button is left stuck.
  if (debounce->queued - debounce->taken == DEBOUNCE_QUEUE_LENGTH) debounce->queued--;
  debounce->queue[debounce->queued++ % DEBOUNCE_QUEUE_LENGTH] = change;
}

uint64_t debounce_sample(debounce_t *debounce, uint64_t now_us, uint32_t closed) {
  const uint32_t before = debounce->held;
  const uint32_t differing = closed ^ before;
  uint64_t next_us = UINT64_MAX;
  uint64_t *settled_at_us = debounce->settled_at_us;

  for (uint32_t bit = 1; bit <= (differing | debounce->settling); bit <<= 1, settled_at_us++) {
    if (debounce->settling & bit && now_us >= *settled_at_us) debounce->settling &= ~bit;
    if (differing & ~debounce->settling & bit) {
      debounce->held ^= bit;
      debounce->settling |= bit;
      *settled_at_us = now_us + DEBOUNCE_US;
    }
    if (debounce->settling & bit && *settled_at_us < next_us) next_us = *settled_at_us;
  }
  if (debounce->held != before) enqueue(debounce, (change_t){now_us, debounce->held});
  return next_us;
}

bool debounce_take(debounce_t *debounce, change_t *change) {
  if (debounce->taken == debounce->queued) return false;
  *change = debounce->queue[debounce->taken++ % DEBOUNCE_QUEUE_LENGTH];
  return true;
}
