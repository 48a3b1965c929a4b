// A Raspberry Pi Pico under Waveshare's Pico-LCD-2. Never drive GP14.
// docs/boards.md explains each setting.
#pragma once

#define BOARD_SPI 1
#define BOARD_SPI_MODE 0
#define BOARD_SPI_HZ 62500000
#define BOARD_SCK_PIN 10
#define BOARD_MOSI_PIN 11
#define BOARD_CS_PIN 9
#define BOARD_DC_PIN 8
#define BOARD_RESET_PIN 12
#define BOARD_BACKLIGHT_PIN 13
#define BOARD_BACKLIGHT_ON_LEVEL 1

#define BOARD_MADCTL 0x70
#define BOARD_INVERTED 1
#define BOARD_GLASS_WIDTH 320
#define BOARD_GLASS_HEIGHT 240
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 0
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x20

// A and B are on the left, X and Y on the right; A and X are the upper ones.
#define BOARD_UP_PIN NO_PIN
#define BOARD_DOWN_PIN NO_PIN
#define BOARD_LEFT_PIN NO_PIN
#define BOARD_RIGHT_PIN NO_PIN
#define BOARD_PRESS_PIN NO_PIN
#define BOARD_A_PIN 15
#define BOARD_B_PIN 3
#define BOARD_X_PIN 17
#define BOARD_Y_PIN 2

#define BOARD_LINK_TX_PIN 0
#define BOARD_LINK_RX_PIN 1

#define BOARD_PIEZO_PIN NO_PIN
