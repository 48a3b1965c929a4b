// Pajenicko's PicoPad, version 1.0 on. Never drive GP10 to 13, 22 or 29.
// docs/boards.md explains each setting.
#pragma once

#define BOARD_SPI 0
#define BOARD_SPI_MODE 3
#define BOARD_SPI_HZ 24000000
#define BOARD_SCK_PIN 18
#define BOARD_MOSI_PIN 19
#define BOARD_CS_PIN 21
#define BOARD_DC_PIN 17
#define BOARD_RESET_PIN 20
#define BOARD_BACKLIGHT_PIN 16
#define BOARD_BACKLIGHT_ON_LEVEL 1

#define BOARD_MADCTL 0x60
#define BOARD_INVERTED 1
#define BOARD_GLASS_WIDTH 320
#define BOARD_GLASS_HEIGHT 240
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 0
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x20

#define BOARD_UP_PIN 4
#define BOARD_DOWN_PIN 5
#define BOARD_LEFT_PIN 3
#define BOARD_RIGHT_PIN 2
#define BOARD_PRESS_PIN NO_PIN
#define BOARD_A_PIN 7
#define BOARD_B_PIN 6
#define BOARD_X_PIN 9
#define BOARD_Y_PIN 8

#define BOARD_LINK_TX_PIN 0
#define BOARD_LINK_RX_PIN 1

#define BOARD_PIEZO_PIN 15
