// The board, as data. `picomino uf2` checks a header and writes its values into the finished
// firmware, finding each setting by its name in binary_info. docs/boards.md explains them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "constants.h"

#define NO_PIN (-1)
#define PIN_COUNT 30
#define FIRST_ANALOGUE_PIN 26
/** A value of BOARD_CONTROLLER. Any other is an ST7789. */
#define ILI9341 9341

/** Expands F(name) for each button, which has a BOARD_name_PIN and a BUTTON_name. */
#define EACH_BUTTON(F) F(UP) F(DOWN) F(LEFT) F(RIGHT) F(PRESS) F(A) F(B) F(X) F(Y)
// clang-format off
/** For each BOARD_name_PIN but the link's. */
#define EACH_PART(F)                                                                               \
  F(SCK) F(MOSI) F(CS) F(DC) F(RESET) F(BACKLIGHT) F(PIEZO) EACH_BUTTON(F) F(STICK_X) F(STICK_Y)
#define EACH_PIN(F) EACH_PART(F) F(LINK_TX) F(LINK_RX)
/** For each other BOARD_name. */
#define EACH_NUMBER(F)                                                                             \
  F(SPI) F(SPI_MODE) F(SPI_HZ) F(BACKLIGHT_ON_LEVEL) F(CONTROLLER) F(MADCTL) F(INVERTED)           \
  F(GLASS_WIDTH) F(GLASS_HEIGHT) F(COLUMN_OFFSET) F(ROW_OFFSET) F(GATE_CONTROL) F(VCOM) F(SCAN_HZ) \
  F(BUTTON_ON_LEVEL) F(PRESS_ON_LEVEL) F(STICK_X_REVERSED) F(STICK_Y_REVERSED) F(CRYSTAL_WAIT_MS)
// clang-format on

#define DECLARE_PIN(name) extern const int32_t BOARD_##name##_PIN;
#define DECLARE_NUMBER(name) extern const int32_t BOARD_##name;
EACH_PIN(DECLARE_PIN)
EACH_NUMBER(DECLARE_NUMBER)
extern const char *const BOARD_NAME;

/** False for NO_PIN, and for any other number that `picotool config` may have put there. */
static inline bool is_pin(int32_t pin) { return (uint32_t)pin < PIN_COUNT; }

static inline uint32_t pin_bit(int32_t pin) { return is_pin(pin) ? 1u << pin : 0; }

/** False too where `picotool config` has given one of the link's pins to something else. */
static inline bool board_has_link(void) {
#define WITH_PIN(name) | pin_bit(BOARD_##name##_PIN)
  const uint32_t taken = 0 EACH_PART(WITH_PIN);
  return pin_bit(BOARD_LINK_TX_PIN) & ~taken && pin_bit(BOARD_LINK_RX_PIN) & ~taken;
}

static inline bool is_analogue_pin(int32_t pin) { return is_pin(pin) && pin >= FIRST_ANALOGUE_PIN; }

/** For the module's PORT_MISSING_BUTTONS. */
static inline uint32_t board_missing_buttons(void) {
#define UNLESS_WIRED(name) | (is_pin(BOARD_##name##_PIN) ? 0 : BUTTON_##name)
  const uint32_t on_stick = (is_analogue_pin(BOARD_STICK_X_PIN) ? BUTTON_LEFT | BUTTON_RIGHT : 0) |
                            (is_analogue_pin(BOARD_STICK_Y_PIN) ? BUTTON_UP | BUTTON_DOWN : 0);
  return (0 EACH_BUTTON(UNLESS_WIRED)) & ~on_stick;
}

/** The bits of PORT_HOST_FLAGS that the wiring decides. */
static inline uint32_t board_host_flags(void) {
  return (is_pin(BOARD_PIEZO_PIN) ? 0 : HOST_LACKS_SOUND) |
         (is_pin(BOARD_BACKLIGHT_PIN) ? 0 : HOST_LACKS_BACKLIGHT);
}
