#include "painter.h"

#include <assert.h>
#include <string.h>

#define HALF_ROW (SCREEN_COLUMNS / 2)
/** Every run of five of its bits is different. */
#define DE_BRUIJN_SEQUENCE 0x077cb531u
static_assert(SCREEN_ROWS < 32 && HALF_ROW % 2 == 0, "rows are bits; cells go by pairs");
static_assert(CELL_WIDTH == 5, "expand_cell is unrolled");

/** Two cells side by side. */
typedef uint32_t __attribute__((may_alias)) pair_t;

/** Cells owed to the panel. */
typedef struct {
  /** One bit for each row that has some. */
  uint32_t rows;
  /** Bit n is column n. */
  uint64_t columns[SCREEN_ROWS];
  /** Where painting goes on from, so that busy rows cannot starve the others. */
  unsigned row;
} debt_t;

static art_t art;
static _Alignas(4) uint16_t cells[SCREEN_ROWS][SCREEN_COLUMNS];
static debt_t urgent, backlog;
static bool has_bad_ink;

void painter_start(art_t new_art) {
  art = new_art;
  has_bad_ink = false;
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

/** Copies half a row, and returns its changed cells as bits. Most are unchanged. */
static __attribute__((noinline)) uint32_t take_half_row(pair_t *known, const pair_t *seen) {
  // The most that a word may be which has a cell in its top half.
  const uint32_t most = (art.ink_count << 24) - 1;
  uint32_t changed = 0;
#pragma GCC unroll 12
  for (int at = HALF_ROW / 2 - 1; at >= 0; at--) {
    const uint32_t pair = seen[at], difference = pair ^ known[at];
    changed <<= 2;
    if (__builtin_expect(!difference, true)) continue;
    known[at] = pair;
    if (difference << 16) changed += 1;
    if (difference >> 16) changed += 2;
    if (pair > most || pair << 16 > most) has_bad_ink = true;
  }
  return changed;
}

/** The core has no instruction for this, but multiplies in one cycle. `bits` is not 0. */
static inline unsigned lowest_bit(uint32_t bits) {
  static const uint8_t PLACES[] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                   31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
  return PLACES[(bits & -bits) * DE_BRUIJN_SEQUENCE >> 27];
}

bool painter_look(const uint16_t *screen, uint32_t rows, bool is_urgent) {
  debt_t *const debt = is_urgent ? &urgent : &backlog;
  bool is_first_change = true;
  for (rows &= ALL_ROWS; rows; rows &= rows - 1) {
    const unsigned row = lowest_bit(rows);
    pair_t *const known = (pair_t *)cells[row];
    const pair_t *const seen = (const pair_t *)(screen + row * SCREEN_COLUMNS);
    const uint32_t left = take_half_row(known, seen);
    const uint32_t right = take_half_row(known + HALF_ROW / 2, seen + HALF_ROW / 2);
    if (!(left | right)) continue;

    if (is_urgent && is_first_change) demote_urgent();
    is_first_change = false;
    debt->columns[row] |= left | (uint64_t)right << HALF_ROW;
    debt->rows |= 1u << row;
  }
  return !has_bad_ink;
}

bool painter_owes_press(void) { return urgent.rows != 0; }

/** The next row with cells owed, going round from where painting left off. */
static unsigned next_row(const debt_t *debt) {
  const uint32_t later = debt->rows >> debt->row << debt->row;
  return lowest_bit(later ? later : debt->rows);
}

static void pay(debt_t *debt, unsigned row, uint64_t columns) {
  debt->columns[row] &= ~columns;
  if (debt->columns[row]) return;
  debt->rows &= ~(1u << row);
  if (!debt->rows) {
    debt->row = 0;
  } else if (debt->row == row) {
    debt->row++;
  }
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
  debt_t *const debt = urgent.rows ? &urgent : &backlog;
  if (!debt->rows) return false;

  // A cell takes the wire longer than a new window does, so a gap is never worth bridging.
  const unsigned row = debt->row = next_row(debt);
  const uint64_t owed = debt->columns[row];
  const unsigned first = (uint32_t)owed ? lowest_bit(owed) : 32 + lowest_bit(owed >> 32);
  const unsigned count = lowest_bit(~(uint32_t)(owed >> first) | 1 << STRIP_CELLS);
  const uint64_t painted = (uint64_t)((1u << count) - 1) << first;
  pay(&urgent, row, painted);
  pay(&backlog, row, painted);

  strip->window =
      (window_t){first * CELL_WIDTH, row * CELL_HEIGHT, count * CELL_WIDTH, CELL_HEIGHT};
  for (unsigned cell = 0; cell < count; cell++) {
    expand_cell(cells[row][first + cell], strip->pixels + cell * CELL_WIDTH, count * CELL_WIDTH);
  }
  return true;
}
