// A Raspberry Pi Pico under Waveshare's Pico-LCD-1.3, held with the stick on the left.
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
#define BOARD_COLUMN_OFFSET 0
#define BOARD_ROW_OFFSET 0
#define BOARD_GATE_CONTROL 0x35
#define BOARD_VCOM 0x19

#define BOARD_UP_PIN 2
#define BOARD_DOWN_PIN 18
#define BOARD_LEFT_PIN 16
#define BOARD_RIGHT_PIN 20
#define BOARD_PRESS_PIN 3
#define BOARD_A_PIN 15
#define BOARD_B_PIN 17
#define BOARD_X_PIN 19
#define BOARD_Y_PIN 21

#define BOARD_LINK_TX_PIN 0
#define BOARD_LINK_RX_PIN 1

// For sound, wire a piezo from GP22, which is free, to ground, and put 22 here.
#define BOARD_PIEZO_PIN NO_PIN
