#include "controller.h"

#include <stddef.h>

#include "board.h"

/** Gives a command and its parameters to `write`. */
#define WRITE(command, ...)                                                                        \
  write(command, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static void set_up_pixels(write_register_t *write) {
  WRITE(COLMOD, 0x55); // 16 bits a pixel
  WRITE(MADCTL, BOARD_MADCTL);
  write(BOARD_INVERTED ? INVON : INVOFF, NULL, 0);
}

enum {
  ST_PORCTRL = 0xb2,
  ST_GCTRL = 0xb7,
  ST_VCOMS = 0xbb,
  ST_LCMCTRL = 0xc0,
  ST_VDVVRHEN = 0xc2,
  ST_VRHS = 0xc3,
  ST_VDVS = 0xc4,
  ST_FRCTRL2 = 0xc6,
  ST_PWCTRL1 = 0xd0,
  ST_PVGAMCTRL = 0xe0,
  ST_NVGAMCTRL = 0xe1,
};

/** Frames a second, for each value of FRCTRL2. */
#define SCAN_HZ(value) (10000000 / (336 * (250 + 16 * (value))))
#define SLOWEST_SCAN 0x1f

static void set_st7789_scan(write_register_t *write, uint32_t hz) {
  uint32_t value = 0;
  while (value < SLOWEST_SCAN && SCAN_HZ(value) > hz) value++;
  WRITE(ST_FRCTRL2, value);
}

static void set_up_st7789(write_register_t *write) {
  set_up_pixels(write);
  WRITE(ST_PORCTRL, 0x0c, 0x0c, 0x00, 0x33, 0x33); // blank lines between frames
  WRITE(ST_LCMCTRL, 0x2c);                         // the glass's own mirroring and colour order
  WRITE(ST_VDVVRHEN, 0x01);                        // take the next two from commands
  WRITE(ST_VRHS, 0x12);                            // 4.45 V for the top of the gamma curve
  WRITE(ST_VDVS, 0x20);                            // with no offset
  WRITE(ST_PWCTRL1, 0xa4, 0xa1);                   // analogue supplies
  WRITE(ST_GCTRL, BOARD_GATE_CONTROL);
  WRITE(ST_VCOMS, BOARD_VCOM);
  WRITE(ST_PVGAMCTRL, 0xd0, 0x04, 0x0d, 0x11, 0x13, 0x2b, 0x3f, 0x54, 0x4c, 0x18, 0x0d, 0x0b, 0x1f,
        0x23);
  WRITE(ST_NVGAMCTRL, 0xd0, 0x04, 0x0c, 0x11, 0x13, 0x2c, 0x3f, 0x44, 0x51, 0x2f, 0x1f, 0x1f, 0x20,
        0x23);
  set_st7789_scan(write, BOARD_SCAN_HZ);
}

enum {
  ILI_FRMCTR1 = 0xb1,
  ILI_DISCTRL = 0xb6,
  ILI_PWCTRL1 = 0xc0,
  ILI_PWCTRL2 = 0xc1,
  ILI_VMCTRL1 = 0xc5,
  ILI_VMCTRL2 = 0xc7,
};

/** With the values that Adafruit's driver gives its modules. */
static void set_up_ili9341(write_register_t *write) {
  set_up_pixels(write);
  WRITE(ILI_PWCTRL1, 0x23);             // the top of the gamma curve
  WRITE(ILI_PWCTRL2, 0x10);             // the charge pumps' factors
  WRITE(ILI_VMCTRL1, 0x3e, 0x28);       // the common electrode's two levels
  WRITE(ILI_VMCTRL2, 0x86);             // and their offset
  WRITE(ILI_FRMCTR1, 0x00, 0x18);       // 79 frames a second
  WRITE(ILI_DISCTRL, 0x08, 0x82, 0x27); // glass that is white at rest, with 320 rows
}

const controller_t *controller(void) {
  static const controller_t st7789 = {
      .safe_hz = 15000000, .set_up = set_up_st7789, .set_scan = set_st7789_scan};
  static const controller_t ili9341 = {
      .safe_hz = 10000000, .waking_us = 150000, .set_up = set_up_ili9341};
  return BOARD_CONTROLLER == ILI9341 ? &ili9341 : &st7789;
}
