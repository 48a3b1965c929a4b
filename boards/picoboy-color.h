// The PicoBoy Color, and with an RP2350 its Plus. Never drive GP12 to 14, nor on the Plus GP11, 20
// to 22 and 29. SPI mode 3 has left a Plus dark.
// docs/boards.md explains each setting.
#pragma once

#define BOARD_SPI 0
#define BOARD_SPI_MODE 0
#define BOARD_SPI_HZ 31250000
#define BOARD_SCK_PIN 18
#define BOARD_MOSI_PIN 19
#define BOARD_CS_PIN 10
#define BOARD_DC_PIN 8
#define BOARD_RESET_PIN 9
#define BOARD_BACKLIGHT_PIN 26
#define BOARD_BACKLIGHT_ON_LEVEL 1

#define BOARD_MADCTL 0xc0
#define BOARD_INVERTED 1
#define BOARD_GLASS_WIDTH 240
#define BOARD_GLASS_HEIGHT 280
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 20
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x20

#define BOARD_UP_PIN 4
#define BOARD_DOWN_PIN 2
#define BOARD_LEFT_PIN 3
#define BOARD_RIGHT_PIN 1
#define BOARD_PRESS_PIN 0
#define BOARD_A_PIN 27
#define BOARD_B_PIN 28
#define BOARD_X_PIN NO_PIN
#define BOARD_Y_PIN NO_PIN

#if PICO_RP2350
#define BOARD_LINK_TX_PIN 16
#define BOARD_LINK_RX_PIN 17
#else
#define BOARD_LINK_TX_PIN 20
#define BOARD_LINK_RX_PIN 21
#endif

#define BOARD_PIEZO_PIN 15
