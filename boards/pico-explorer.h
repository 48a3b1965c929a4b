// A Raspberry Pi Pico on Pimoroni's Explorer Base. Never drive GP20 and 21, or GP8 to 11, which
// run its motors.
// docs/boards.md explains each setting.
#pragma once

#define BOARD_SPI 0
#define BOARD_SPI_MODE 0
#define BOARD_SPI_HZ 62500000
#define BOARD_SCK_PIN 18
#define BOARD_MOSI_PIN 19
#define BOARD_CS_PIN 17
#define BOARD_DC_PIN 16
#define BOARD_RESET_PIN NO_PIN
#define BOARD_BACKLIGHT_PIN NO_PIN
#define BOARD_BACKLIGHT_ON_LEVEL 1

#define BOARD_MADCTL 0x04
#define BOARD_INVERTED 1
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 0
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x20

#define BOARD_UP_PIN NO_PIN
#define BOARD_DOWN_PIN NO_PIN
#define BOARD_LEFT_PIN NO_PIN
#define BOARD_RIGHT_PIN NO_PIN
#define BOARD_PRESS_PIN NO_PIN
#define BOARD_A_PIN 12
#define BOARD_B_PIN 13
#define BOARD_X_PIN 14
#define BOARD_Y_PIN 15

#define BOARD_LINK_TX_PIN 4
#define BOARD_LINK_RX_PIN 5

// For sound, join GP0 to AUDIO with a jumper.
#define BOARD_PIEZO_PIN 0
