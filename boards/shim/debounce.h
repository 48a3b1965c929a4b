// Turns bouncing contacts into a queue of timed changes. A change counts from its first edge;
// the contact is then ignored until it has had time to settle.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define DEBOUNCE_US 8000
#define DEBOUNCE_CONTACTS 9
#define DEBOUNCE_QUEUE_LENGTH 32

typedef struct {
  uint64_t at_us;
  /** One bit for each contact that is closed from then on. */
  uint32_t held;
} change_t;

typedef struct {
  uint32_t held;
  uint32_t settling;
  uint64_t settled_at_us[DEBOUNCE_CONTACTS];
  change_t queue[DEBOUNCE_QUEUE_LENGTH];
  uint32_t queued, taken;
} debounce_t;

/** Call on each edge, and again at the time returned: UINT64_MAX if nothing is settling. */
uint64_t debounce_sample(debounce_t *debounce, uint64_t now_us, uint32_t closed);

/** Takes the oldest change, if there is one. */
bool debounce_take(debounce_t *debounce, change_t *change);
