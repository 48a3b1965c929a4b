// The two chips that a panel may have. They draw with the same commands, and are set up with
// others.
#pragma once

#include <stdint.h>

enum {
  NOP = 0x00,
  SWRESET = 0x01,
  SLPIN = 0x10,
  SLPOUT = 0x11,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPON = 0x29,
  CASET = 0x2a,
  RASET = 0x2b,
  RAMWR = 0x2c,
  MADCTL = 0x36,
  COLMOD = 0x3a,
};

typedef void write_register_t(uint8_t command, const uint8_t *parameters, unsigned count);

typedef struct {
  /** Within the limit of its slowest kind, and forgiving of long wires. */
  uint32_t safe_hz;
  /** From SLPOUT to DISPON. */
  uint32_t waking_us;
  void (*set_up)(write_register_t *write);
  /** NULL if its scan is left as it is. */
  void (*set_scan)(write_register_t *write, uint32_t hz);
} controller_t;

/** The board's. */
const controller_t *controller(void);
