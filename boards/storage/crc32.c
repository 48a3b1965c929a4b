#include "crc32.h"

#define POLYNOMIAL 0xedb88320

static uint32_t remainders[256];

static void fill_remainders(void) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 8; bit++) remainder = remainder >> 1 ^ (remainder & 1 ? POLYNOMIAL : 0);
    remainders[byte] = remainder;
  }
}

uint32_t crc32(uint32_t so_far, const void *bytes, size_t length) {
  if (!remainders[1]) fill_remainders();
  uint32_t crc = ~so_far;
  // A whole cart is checked while the panel comes out of reset.
#pragma GCC unroll 8
  for (const uint8_t *byte = bytes, *end = byte + length; byte != end; byte++) {
    crc = crc >> 8 ^ remainders[(uint8_t)(crc ^ *byte)];
  }
  return ~crc;
}
