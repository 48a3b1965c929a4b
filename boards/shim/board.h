// The board, as data. `picomino uf2` checks a header and writes its values into the finished
// firmware, finding each setting by its name in binary_info. docs/boards.md explains them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "constants.h"

#define NO_PIN (-1)
#define PIN_COUNT 30

/** Expands F(name) for each button, which has a BOARD_name_PIN and a BUTTON_name. */
#define EACH_BUTTON(F) F(UP) F(DOWN) F(LEFT) F(RIGHT) F(PRESS) F(A) F(B) F(X) F(Y)
/** For each BOARD_name_PIN. */
#define EACH_PIN(F) F(SCK) F(MOSI) F(CS) F(DC) F(RESET) F(BACKLIGHT) F(PIEZO) EACH_BUTTON(F)
/** For each other BOARD_name. */
// clang-format off
#define EACH_NUMBER(F)                                                                             \
  F(SPI) F(SPI_MODE) F(SPI_HZ) F(BACKLIGHT_ON_LEVEL) F(MADCTL) F(INVERTED) F(COLUMN_OFFSET)        \
  F(ROW_OFFSET) F(GATE_CONTROL) F(VCOM) F(SCAN_HZ) F(CRYSTAL_WAIT_MS)
// clang-format on

#define DECLARE_PIN(name) extern const int32_t BOARD_##name##_PIN;
#define DECLARE_NUMBER(name) extern const int32_t BOARD_##name;
EACH_PIN(DECLARE_PIN)
EACH_NUMBER(DECLARE_NUMBER)
extern const char *const BOARD_NAME;

/** False for NO_PIN, and for any other number that `picotool config` may have put there. */
static inline bool is_pin(int32_t pin) { return (uint32_t)pin < PIN_COUNT; }

static inline uint32_t pin_bit(int32_t pin) { return is_pin(pin) ? 1u << pin : 0; }

/** For the module's PORT_MISSING_BUTTONS. */
static inline uint32_t board_missing_buttons(void) {
#define UNLESS_WIRED(name) | (is_pin(BOARD_##name##_PIN) ? 0 : BUTTON_##name)
  return 0 EACH_BUTTON(UNLESS_WIRED);
}

/** The bits of PORT_HOST_FLAGS that the wiring decides. */
static inline uint32_t board_host_flags(void) {
  return (is_pin(BOARD_PIEZO_PIN) ? 0 : HOST_LACKS_SOUND) |
         (is_pin(BOARD_BACKLIGHT_PIN) ? 0 : HOST_LACKS_BACKLIGHT);
}
