// The header of the board being built, with every check that its wiring allows.
#pragma once

#include <assert.h>

#include "constants.h"

#define NO_PIN (-1)
#include BOARD_HEADER

#ifndef SPI_HZ
#define SPI_HZ BOARD_SPI_HZ
#endif

/** Expands F(name) for each button, which has a BOARD_name_PIN and a BUTTON_name. */
#define EACH_BUTTON(F) F(UP) F(DOWN) F(LEFT) F(RIGHT) F(PRESS) F(A) F(B) F(X) F(Y)
#define EACH_PIN(F) F(SCK) F(MOSI) F(CS) F(DC) F(RESET) F(BACKLIGHT) F(PIEZO) EACH_BUTTON(F)

#define PIN_BIT(pin) ((pin) == NO_PIN ? 0u : 1u << (unsigned)(pin) % 32)

// Each pin is checked against those before it in the list: an enumerator with no value of its own
// is one more than the last, which carries the set of pins in use from one to the next.
#define CLAIM_PIN(name)                                                                            \
  AFTER_PINS_BEFORE_##name,                                                                        \
      PINS_UP_TO_##name = (AFTER_PINS_BEFORE_##name - 1) | PIN_BIT(BOARD_##name##_PIN),
enum { NO_PINS, EACH_PIN(CLAIM_PIN) };

#define CHECK_PIN(name)                                                                            \
  static_assert(BOARD_##name##_PIN >= NO_PIN && BOARD_##name##_PIN <= 29,                          \
                "BOARD_" #name "_PIN must be a GPIO number from 0 to 29");                         \
  static_assert(!((AFTER_PINS_BEFORE_##name - 1) & PIN_BIT(BOARD_##name##_PIN)),                   \
                "BOARD_" #name "_PIN is a pin that is used twice");
EACH_PIN(CHECK_PIN)

// The pins come in fours (RX, CS, SCK, TX), and the two SPI blocks take turns every eight.
#define SERVES_SPI(pin, place) ((pin) % 4 == (place) && (pin) / 8 % 2 == BOARD_SPI)
static_assert(SERVES_SPI(BOARD_SCK_PIN, 2), "BOARD_SCK_PIN cannot serve BOARD_SPI: spi0 has 2, 6, "
                                            "18 and 22; spi1 has 10, 14 and 26");
static_assert(SERVES_SPI(BOARD_MOSI_PIN, 3), "BOARD_MOSI_PIN cannot serve BOARD_SPI: spi0 has 3, "
                                             "7, 19 and 23; spi1 has 11, 15 and 27");
static_assert(BOARD_DC_PIN != NO_PIN, "BOARD_DC_PIN is needed");
static_assert(BOARD_RESET_PIN != NO_PIN, "BOARD_RESET_PIN is needed");
static_assert(BOARD_SPI_MODE == 0 || BOARD_SPI_MODE == 3, "BOARD_SPI_MODE must be 0 or 3");
static_assert(BOARD_CS_PIN != NO_PIN || BOARD_SPI_MODE == 3,
              "BOARD_SPI_MODE must be 3 for a panel with no CS");
static_assert(SPI_HZ >= 1000000 && SPI_HZ <= 62500000, "SPI_HZ must be from 1000000 to 62500000");
static_assert(BOARD_COLUMN_OFFSET >= 0 && BOARD_COLUMN_OFFSET <= 80 && BOARD_ROW_OFFSET >= 0 &&
                  BOARD_ROW_OFFSET <= 80,
              "BOARD_COLUMN_OFFSET and BOARD_ROW_OFFSET must be from 0 to 80");

#define PWM_SLICE(pin) ((pin) / 2 % 8)
static_assert(BOARD_BACKLIGHT_PIN == NO_PIN || BOARD_PIEZO_PIN == NO_PIN ||
                  PWM_SLICE(BOARD_BACKLIGHT_PIN) != PWM_SLICE(BOARD_PIEZO_PIN),
              "BOARD_PIEZO_PIN shares a PWM slice with BOARD_BACKLIGHT_PIN: choose another pin");
