// A Raspberry Pi Pico, a 7-pin ST7789 module with no CS, and buttons of your own.
// docs/boards.md explains each setting.
#pragma once

#define BOARD_SPI 0
#define BOARD_SPI_MODE 3
#define BOARD_SPI_HZ 15625000
#define BOARD_SCK_PIN 18
#define BOARD_MOSI_PIN 19
#define BOARD_CS_PIN NO_PIN
#define BOARD_DC_PIN 21
#define BOARD_RESET_PIN 20
#define BOARD_BACKLIGHT_PIN 22
#define BOARD_BACKLIGHT_ON_LEVEL 1

#define BOARD_MADCTL 0x00
#define BOARD_INVERTED 1
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 0
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x20

#define BOARD_UP_PIN 2
#define BOARD_DOWN_PIN 3
#define BOARD_LEFT_PIN 4
#define BOARD_RIGHT_PIN 5
#define BOARD_PRESS_PIN 6
#define BOARD_A_PIN 10
#define BOARD_B_PIN 11
#define BOARD_X_PIN 12
#define BOARD_Y_PIN 13

#define BOARD_LINK_TX_PIN 0
#define BOARD_LINK_RX_PIN 1

#define BOARD_PIEZO_PIN 15
