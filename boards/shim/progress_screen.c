#include "progress_screen.h"

#include <stdbool.h>

#include "canvas.h"

#define MARGIN 24
#define BAR_TOP 112
#define BAR_WIDTH (PANEL_SIZE - 2 * MARGIN)
#define BAR_HEIGHT 16
#define BRIGHTNESS 128

static bool is_showing;
static uint16_t filled_width;

static void draw_frame(void) {
  canvas_start();
  canvas_write(MARGIN + 18, BAR_TOP - 2 * LINE_HEIGHT, BAR_WIDTH, (pen_t){WHITE, BLACK},
               "Getting ready");
  canvas_fill((window_t){MARGIN, BAR_TOP, BAR_WIDTH, BAR_HEIGHT}, SLATE);
  canvas_write(MARGIN + 12, BAR_TOP + BAR_HEIGHT + LINE_HEIGHT, BAR_WIDTH, (pen_t){GREY, BLACK},
               "Just this once");
  panel_set_brightness(BRIGHTNESS);
}

void progress_screen_show(uint32_t done, uint32_t total) {
  if (!is_showing) draw_frame();
  is_showing = true;
  const uint16_t width = done * BAR_WIDTH / total;
  if (width <= filled_width) return;
  canvas_fill((window_t){MARGIN + filled_width, BAR_TOP, width - filled_width, BAR_HEIGHT}, CYAN);
  filled_width = width;
}

void progress_screen_end(void) {
  if (is_showing) panel_reset();
}
