#include "cart.h"

#include <assert.h>

#include "crc32.h"

static_assert(offsetof(cart_t, checksum) == CART_CHECKSUM_AT &&
                  offsetof(cart_t, format) == CART_FORMAT_AT &&
                  offsetof(cart_t, interface_version) == CART_INTERFACE_AT &&
                  offsetof(cart_t, length) == CART_LENGTH_AT &&
                  offsetof(cart_t, memory_bytes) == CART_MEMORY_AT &&
                  offsetof(cart_t, game_id) == CART_GAME_ID_AT &&
                  offsetof(cart_t, wasm) == CART_HEADER_BYTES,
              "cart_t is the header of flash-map.ts");

problem_t cart_check(const cart_t *cart) {
  if (cart->magic != CART_MAGIC) {
    return (problem_t){"No game", "The module is missing. Flash the whole UF2 again."};
  }
  if (cart->format != CART_FORMAT) {
    return (problem_t){"Wrong version",
                       "The module's header is of an unknown format. Update the firmware."};
  }
  if (cart->length > FLASH_MODULE_BYTES - CART_HEADER_BYTES ||
      cart->checksum != crc32(0, (const uint8_t *)cart + CART_FORMAT_AT,
                              CART_HEADER_BYTES - CART_FORMAT_AT + cart->length)) {
    return (problem_t){"Damaged game", "The module fails its checksum. Flash it again."};
  }
  if (cart->interface_version != INTERFACE_VERSION) {
    return (problem_t){"Wrong version",
                       "The module has an unknown interface version. Update the firmware."};
  }
  if (cart->memory_bytes > MAX_MEMORY_BYTES) {
    return (problem_t){"Out of memory", "The module asks for more than its limit."};
  }
  if (cart->memory_bytes < FIXED_MEMORY_END) {
    return (problem_t){"Bad module", "Its memory is too small for the interface."};
  }
  return NO_PROBLEM;
}
