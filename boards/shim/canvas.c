#include "canvas.h"

#include <string.h>

#include "clock.h"
#include "font.h"

#define DOT_SIZE 2

void canvas_start(void) {
  panel_start(PANEL_SAFE_PACE);
  canvas_fill((window_t){0, 0, PANEL_SIZE, PANEL_SIZE}, BLACK);
}

void canvas_fill(window_t window, uint16_t colour) {
  uint16_t line[PANEL_SIZE];
  for (unsigned x = 0; x < PANEL_SIZE; x++) line[x] = colour;
  for (unsigned y = window.y; y < window.y + window.height; y++) {
    clock_feed_watchdog();
    panel_draw((window_t){window.x, y, window.width, 1}, line);
  }
  panel_finish();
}

static void draw_character(unsigned left, unsigned top, pen_t pen, char character) {
  uint16_t pixels[LINE_HEIGHT][CHARACTER_WIDTH];
  for (unsigned y = 0; y < LINE_HEIGHT; y += DOT_SIZE) {
    for (unsigned x = 0; x < CHARACTER_WIDTH; x += DOT_SIZE) {
      const bool is_dot = y > 0 && font_has_dot(character, x / DOT_SIZE, y / DOT_SIZE - 1);
      pixels[y][x] = pixels[y][x + 1] = is_dot ? pen.text : pen.background;
    }
    memcpy(pixels[y + 1], pixels[y], sizeof pixels[y]);
  }
  panel_draw((window_t){left, top, CHARACTER_WIDTH, LINE_HEIGHT}, pixels[0]);
  panel_finish();
}

/** How much of `text` goes on a line: whole words if one fits. */
static size_t line_length(const char *text, size_t columns) {
  if (strlen(text) <= columns) return strlen(text);
  for (size_t length = columns; length > 0; length--) {
    if (text[length] == ' ') return length;
  }
  return columns;
}

void canvas_write(unsigned x, unsigned y, unsigned width, pen_t pen, const char *text) {
  for (; *text && y + LINE_HEIGHT <= PANEL_SIZE; y += LINE_HEIGHT) {
    const size_t length = line_length(text, width / CHARACTER_WIDTH);
    for (size_t at = 0; at < length; at++)
      draw_character(x + at * CHARACTER_WIDTH, y, pen, text[at]);
    text += length + strspn(text + length, " ");
  }
}
