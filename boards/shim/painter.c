#include "painter.h"

#include <assert.h>
#include <string.h>

#define ALL_ROWS ((1u << SCREEN_ROWS) - 1)
#define PAIRS_IN_ROW (SCREEN_COLUMNS / 2)
static_assert(SCREEN_ROWS < 32 && SCREEN_COLUMNS % 8 == 0, "rows are bits; cells go by eights");
static_assert(CELL_WIDTH == 5, "expand_cell is unrolled");

/** Two cells side by side. */
typedef uint32_t __attribute__((may_alias)) pair_t;

/** Cells owed to the panel. */
typedef struct {
  /** One bit for each row that may have some. */
  uint32_t rows;
  /** Bit n is column n. */
  uint64_t columns[SCREEN_ROWS];
  /** Where painting goes on from, so that busy rows cannot starve the others. */
  unsigned row;
} debt_t;

static art_t art;
static _Alignas(4) uint16_t cells[SCREEN_ROWS][SCREEN_COLUMNS];
static debt_t urgent, backlog;

void painter_start(art_t new_art) {
  art = new_art;
  memset(cells, 0, sizeof cells);
  urgent = (debt_t){0};
  backlog = (debt_t){.rows = ALL_ROWS};
  for (unsigned row = 0; row < SCREEN_ROWS; row++) {
    backlog.columns[row] = (1ull << SCREEN_COLUMNS) - 1;
  }
}

static void demote_urgent(void) {
  if (!urgent.rows) return;
  for (unsigned row = 0; row < SCREEN_ROWS; row++) backlog.columns[row] |= urgent.columns[row];
  backlog.rows |= urgent.rows;
  urgent = (debt_t){0};
}

/** Most of a screen is unchanged, so this is where the time goes. */
static __attribute__((noinline)) bool rows_differ(const pair_t *one, const pair_t *other) {
#pragma GCC unroll 24
  for (unsigned pair = 0; pair < PAIRS_IN_ROW; pair++) {
    if (__builtin_expect(one[pair] != other[pair], false)) return true;
  }
  return false;
}

/** Copies half a row. Returns its changed cells as bits, or UINT32_MAX for an ink out of range. */
static __attribute__((noinline)) uint32_t take_half_row(uint16_t *known, const uint16_t *seen) {
  uint32_t changed = 0;
  for (unsigned column = 0; column < SCREEN_COLUMNS / 2; column++) {
    if (known[column] == seen[column]) continue;
    if (seen[column] >> 8 >= art.ink_count) return UINT32_MAX;
    known[column] = seen[column];
    changed |= 1u << column;
  }
  return changed;
}

bool painter_look(const uint16_t *screen, bool is_urgent) {
  debt_t *const debt = is_urgent ? &urgent : &backlog;
  bool is_first_change = true;
  for (unsigned row = 0; row < SCREEN_ROWS; row++, screen += SCREEN_COLUMNS) {
    if (!rows_differ((const pair_t *)cells[row], (const pair_t *)screen)) continue;
    const unsigned half = SCREEN_COLUMNS / 2;
    const uint32_t left = take_half_row(cells[row], screen);
    const uint32_t right = take_half_row(cells[row] + half, screen + half);
    if ((left | right) == UINT32_MAX) return false;

    if (is_urgent && is_first_change) demote_urgent();
    is_first_change = false;
    debt->columns[row] |= left | (uint64_t)right << half;
    debt->rows |= 1u << row;
  }
  return true;
}

/** Moves on to a row with cells owed, if there is one. */
static bool find_row(debt_t *debt) {
  while (debt->rows) {
    if (debt->rows >> debt->row & 1) {
      if (debt->columns[debt->row]) return true;
      debt->rows &= ~(1u << debt->row);
    }
    if (++debt->row >= SCREEN_ROWS) debt->row = 0;
  }
  debt->row = 0;
  return false;
}

static __attribute__((noinline)) void expand_cell(uint16_t cell, uint16_t *pixels,
                                                  unsigned stride) {
  const uint16_t *shades = art.glyphs + (cell & 0xff) * CELL_HEIGHT;
  const uint16_t *colours = (const uint16_t *)(art.inks + (cell >> 8) * INK_BYTES + INK_COLOURS);
  for (const uint16_t *end = shades + CELL_HEIGHT; shades < end; shades++, pixels += stride) {
    const unsigned line = *shades;
    pixels[0] = colours[line & 3];
    pixels[1] = colours[line >> 2 & 3];
    pixels[2] = colours[line >> 4 & 3];
    pixels[3] = colours[line >> 6 & 3];
    pixels[4] = colours[line >> 8 & 3];
  }
}

bool painter_next(strip_t *strip) {
  debt_t *const debt = find_row(&urgent) ? &urgent : &backlog;
  if (!find_row(debt)) return false;

  // A cell takes the wire longer than a new window does, so a gap is never worth bridging.
  const unsigned row = debt->row;
  const unsigned first = __builtin_ctzll(debt->columns[row]);
  const unsigned count = __builtin_ctz(~(uint32_t)(debt->columns[row] >> first) | 1 << STRIP_CELLS);
  const uint64_t painted = (uint64_t)((1u << count) - 1) << first;
  urgent.columns[row] &= ~painted;
  backlog.columns[row] &= ~painted;
  if (!debt->columns[row]) debt->row++;

  strip->window =
      (window_t){first * CELL_WIDTH, row * CELL_HEIGHT, count * CELL_WIDTH, CELL_HEIGHT};
  for (unsigned cell = 0; cell < count; cell++) {
    expand_cell(cells[row][first + cell], strip->pixels + cell * CELL_WIDTH, count * CELL_WIDTH);
  }
  return true;
}
