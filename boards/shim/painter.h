// Finds the cells of the module's screen that the panel lacks, and expands them to pixels.
#pragma once

#include <stdbool.h>

#include "module/game.h"
#include "panel.h"

/** Short enough that a press never waits long for the wire. */
#define STRIP_CELLS 12
#define ALL_ROWS ((1u << SCREEN_ROWS) - 1)
#define STRIP_PIXELS (STRIP_CELLS * CELL_WIDTH * CELL_HEIGHT)

/** Neighbouring cells of one row, ready for the panel. */
typedef struct {
  window_t window;
  uint16_t pixels[STRIP_PIXELS];
} strip_t;

/** Starts with every cell owed to the panel. */
void painter_start(art_t art);

/**
 * Notes how `screen`, which is aligned to 4, has changed on the rows whose bits are in `rows`.
 * Urgent changes are painted ahead of all earlier ones. Returns false if a cell names an ink that
 * does not exist.
 */
bool painter_look(const uint16_t *screen, uint32_t rows, bool is_urgent);

/** Whether any urgent change is still to be painted. */
bool painter_owes_press(void);

/** Fills in the next strip, or returns false if the panel is owed nothing. */
bool painter_next(strip_t *strip);
