// A game in C: the stick paints, and A changes the colour. `make dev GAME=paint` plays it.
#include <stdint.h>

#include "constants.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define PORT(address) (*(volatile uint32_t *)(address))
#define TILES ((volatile uint32_t(*)[SCREEN_COLUMNS / 2]) SCREEN)

enum { BLACK, YELLOW, BLUE, INK_COUNT };

// Every glyph is blank, so a cell shows its ink's first colour, the background.
static uint16_t glyphs[GLYPH_COUNT][GLYPH_BYTES / 2];
static uint16_t glyph_text[GLYPH_COUNT][GLYPH_TEXT_BYTES / 2];
static _Alignas(4) uint16_t inks[INK_COUNT][INK_BYTES / 2] = {{0x0000}, {0xffe0}, {0x041f}};

// The linker's name for the end of the data and the stack.
extern char __heap_base[];

static int x = 12, y = 12, ink = YELLOW;
static uint32_t was_held;

void EXPORT(boot)(uint32_t now_ms, uint32_t entropy) {
  PORT(PORT_INTERFACE_VERSION) = INTERFACE_VERSION;
  PORT(PORT_MEMORY_END) = (uintptr_t)__heap_base;
  PORT(PORT_GLYPHS) = (uintptr_t)glyphs;
  PORT(PORT_GLYPH_TEXT) = (uintptr_t)glyph_text;
  PORT(PORT_INKS) = (uintptr_t)inks;
  PORT(PORT_INK_COUNT) = INK_COUNT;
  PORT(PORT_BACKLIGHT) = 255;
}

int32_t EXPORT(update)(uint32_t now_ms, uint32_t held) {
  uint32_t pressed = held & ~was_held;
  was_held = held;
  if (pressed & BUTTON_LEFT && x > 0) x--;
  if (pressed & BUTTON_RIGHT && x < SCREEN_COLUMNS / 2 - 1) x++;
  if (pressed & BUTTON_UP && y > 0) y--;
  if (pressed & BUTTON_DOWN && y < SCREEN_ROWS - 1) y++;
  if (pressed & BUTTON_A) ink = ink == YELLOW ? BLUE : YELLOW;
  // A tile is two cells, and a cell's high byte is its ink.
  TILES[y][x] = ink << 24 | ink << 8;
  return NO_DEADLINE;
}

int32_t EXPORT(command)(uint32_t now_ms, int32_t id, int32_t argument) { return RESULT_REFUSED; }
