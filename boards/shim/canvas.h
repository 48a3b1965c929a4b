// Plain drawing for the firmware's own screens, at an SPI clock that any wiring can take.
#pragma once

#include "panel.h"

#define CHARACTER_WIDTH 12
#define LINE_HEIGHT 18

// RGB565.
enum {
  BLACK = 0x0000,
  SLATE = 0x2945,
  GREY = 0x8410,
  WHITE = 0xffff,
  RED = 0xf800,
  GREEN = 0x07e0,
  BLUE = 0x001f,
  YELLOW = RED | GREEN,
  CYAN = GREEN | BLUE,
  MAGENTA = RED | BLUE,
};

typedef struct {
  uint16_t text, background;
} pen_t;

/** Starts the panel, which has been reset, and fills it with black. */
void canvas_start(void);
void canvas_fill(window_t window, uint16_t colour);

/** Writes from (x, y), wrapping at spaces within `width`. Text below the panel is left out. */
void canvas_write(unsigned x, unsigned y, unsigned width, pen_t pen, const char *text);
