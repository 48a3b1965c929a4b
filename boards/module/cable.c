#include "cable.h"

#include <assert.h>
#include <stddef.h>

#include "game.h"

#define FIRST_REVISION_WITH_DUELS 2

typedef struct {
  uint32_t written;
  uint32_t read;
  uint8_t data[RING_CAPACITY];
} ring_t;

static_assert(offsetof(ring_t, written) == RING_WRITTEN && offsetof(ring_t, read) == RING_READ &&
                  offsetof(ring_t, data) == RING_DATA,
              "ring_t is the RING_ record of interface.ts");

static ring_t *in, *out;
static bool has_news;

static ring_t *ring_at(uint32_t port) {
  const uint32_t address = game_port(port);
  if (address == 0 || address % _Alignof(ring_t) != 0) return NULL;
  return (ring_t *)game_memory(address, sizeof(ring_t));
}

void cable_start(void) {
  if (game_port(PORT_INTERFACE_REVISION) < FIRST_REVISION_WITH_DUELS) return;
  in = ring_at(PORT_CABLE_IN);
  out = ring_at(PORT_CABLE_OUT);
}

bool cable_exists(void) { return in && out; }

void cable_plug_in(uint32_t kind) {
  if (game_port(PORT_CABLE_KIND) != kind) has_news = true;
  game_set_port(PORT_CABLE_KIND, kind);
}

void cable_put(const uint8_t *bytes, uint32_t count) {
  for (uint32_t at = 0; at < count && in->written - in->read < RING_CAPACITY; at++) {
    in->data[in->written++ % RING_CAPACITY] = bytes[at];
    has_news = true;
  }
}

bool cable_has_news(void) { return has_news; }

bool cable_take_news(void) {
  const bool had_news = has_news;
  has_news = false;
  return had_news;
}

bool cable_is_in_use(void) { return game_port(PORT_DUEL) != DUEL_CLOSED || cable_has_output(); }

bool cable_has_output(void) { return out->read != out->written; }

uint32_t cable_take(uint8_t *bytes, uint32_t most) {
  uint32_t count = 0;
  while (count < most && cable_has_output())
    bytes[count++] = out->data[out->read++ % RING_CAPACITY];
  return count;
}
