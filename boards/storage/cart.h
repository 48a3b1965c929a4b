// The module as it lies in flash, behind its header. docs/firmware.md has the format.
#pragma once

#include <stdint.h>

#include "constants.h"
#include "module/engine.h"

typedef struct {
  uint32_t magic;
  uint32_t checksum;
  uint32_t format;
  uint32_t interface_version;
  uint32_t length;
  uint32_t memory_bytes;
  char game_id[CART_GAME_ID_BYTES];
  uint8_t unused[CART_HEADER_BYTES - CART_GAME_ID_AT - CART_GAME_ID_BYTES];
  uint8_t wasm[];
} cart_t;

/** `cart` is the start of a region of FLASH_MODULE_BYTES, which may hold anything. */
problem_t cart_check(const cart_t *cart);

/** Of a cart that has passed its check. */
static inline program_t cart_program(const cart_t *cart) {
  return (program_t){cart->wasm, cart->length, cart->memory_bytes, cart->checksum};
}
