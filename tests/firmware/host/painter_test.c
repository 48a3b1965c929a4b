#include "check.h"
#include "shim/painter.h"

#define INKS 7

static uint16_t glyphs[GLYPH_COUNT][CELL_HEIGHT];
static _Alignas(4) uint16_t inks[INKS][INK_BYTES / 2];
static _Alignas(4) uint16_t screen[SCREEN_ROWS][SCREEN_COLUMNS];
static uint16_t panel[PANEL_SIZE][PANEL_SIZE];
static strip_t strip;

static bool paint_one(void) {
  if (!painter_next(&strip)) return false;
  const window_t window = strip.window;
  for (unsigned y = 0; y < window.height; y++) {
    for (unsigned x = 0; x < window.width; x++) {
      panel[window.y + y][window.x + x] = strip.pixels[y * window.width + x];
    }
  }
  return true;
}

/** Returns how many cells were sent. */
static unsigned paint_all(void) {
  unsigned cells = 0;
  while (paint_one()) cells += strip.window.width / CELL_WIDTH;
  return cells;
}

static void check_panel(void) {
  for (unsigned y = 0; y < PANEL_SIZE; y++) {
    for (unsigned x = 0; x < PANEL_SIZE; x++) {
      const uint16_t cell = screen[y / CELL_HEIGHT][x / CELL_WIDTH];
      const unsigned shade = glyphs[cell % 256][y % CELL_HEIGHT] >> x % CELL_WIDTH * 2 & 3;
      CHECK(panel[y][x] == inks[cell / 256][shade]);
    }
  }
}

static void check_next_is(unsigned row, unsigned column, unsigned cells) {
  const window_t expected = {column * CELL_WIDTH, row * CELL_HEIGHT, cells * CELL_WIDTH,
                             CELL_HEIGHT};
  CHECK(paint_one() && memcmp(&strip.window, &expected, sizeof expected) == 0);
}

static void start(void) {
  for (unsigned glyph = 0; glyph < GLYPH_COUNT; glyph++) {
    for (unsigned y = 0; y < CELL_HEIGHT; y++) glyphs[glyph][y] = random_below(0x10000);
  }
  for (unsigned at = 0; at < INKS * 4; at++) inks[at / 4][at % 4] = 1 + random_below(0xffff);
  painter_start((art_t){glyphs[0], (const uint8_t *)inks, INKS});
}

static void look(bool is_urgent) { CHECK(painter_look(screen[0], ALL_ROWS, is_urgent)); }

static void the_first_picture_is_sent_whole_and_once(void) {
  start();
  look(false);
  CHECK(paint_all() == SCREEN_ROWS * SCREEN_COLUMNS);
  check_panel();
  look(true);
  CHECK(paint_all() == 0);
}

static void a_change_to_any_one_cell_sends_that_cell_alone(void) {
  start();
  paint_all();
  for (unsigned row = 0; row < SCREEN_ROWS; row++) {
    for (unsigned column = 0; column < SCREEN_COLUMNS; column++) {
      screen[row][column] = column % 2 ? 0x100 : 0x001;
      look(row % 2);
      check_next_is(row, column, 1);
      CHECK(!paint_one());
    }
  }
}

static void neighbours_share_a_window_and_gaps_are_not_sent(void) {
  start();
  paint_all();
  for (unsigned column = 20; column < 28; column++) screen[5][column] = column != 26;
  look(true);
  check_next_is(5, 20, 6);
  check_next_is(5, 27, 1);
  CHECK(!paint_one());
}

static void the_latest_press_goes_ahead_of_everything(void) {
  start();
  paint_one();
  screen[10][3] = screen[11][3] = 1;
  look(true);
  check_next_is(10, 3, 1);
  screen[23][47] = 1;
  look(true);
  check_next_is(23, 47, 1);
  CHECK(paint_all() == SCREEN_ROWS * SCREEN_COLUMNS - STRIP_CELLS - 2);
  check_panel();
}

static void only_the_rows_named_are_looked_at(void) {
  start();
  paint_all();
  screen[0][1] = screen[7][2] = screen[23][3] = 1;
  CHECK(painter_look(screen[0], 1 << 7 | CHANGED_ROWS_KNOWN, true) && painter_owes_press());
  check_next_is(7, 2, 1);
  CHECK(!painter_owes_press() && !paint_one());
  look(false);
  CHECK(!painter_owes_press() && paint_all() == 2);
}

static void a_row_that_keeps_changing_starves_no_other(void) {
  start();
  paint_all();
  screen[20][0] = 1;
  for (unsigned turn = 1; turn <= 2 * SCREEN_COLUMNS; turn++) {
    screen[2][0] = turn;
    look(false);
    if (paint_one() && strip.window.y == 20 * CELL_HEIGHT) return;
  }
  CHECK(false);
}

static void the_panel_ends_equal_to_the_screen_however_painting_is_interrupted(void) {
  start();
  for (int round = 0; round < 150; round++) {
    for (int step = 0; step < 20; step++) {
      for (int runs = random_below(12); runs > 0; runs--) {
        const unsigned row = random_below(SCREEN_ROWS), end = random_below(SCREEN_COLUMNS) + 1;
        for (unsigned at = random_below(end); at < end; at++)
          screen[row][at] = random_below(INKS * 256);
      }
      look(random_below(2));
      for (int strips = random_below(20); strips > 0; strips--) paint_one();
    }
    paint_all();
    check_panel();
  }
}

static void an_ink_out_of_range_is_refused_in_any_column(void) {
  for (unsigned column = 0; column < SCREEN_COLUMNS; column++) {
    start();
    screen[23][column] = INKS * 256 - 1;
    look(false);
    screen[23][column]++;
    CHECK(!painter_look(screen[0], ALL_ROWS, false));
    screen[23][column] = 0;
  }
}

RUN_TESTS(TEST(the_first_picture_is_sent_whole_and_once),
          TEST(a_change_to_any_one_cell_sends_that_cell_alone),
          TEST(neighbours_share_a_window_and_gaps_are_not_sent),
          TEST(the_latest_press_goes_ahead_of_everything), TEST(only_the_rows_named_are_looked_at),
          TEST(a_row_that_keeps_changing_starves_no_other),
          TEST(the_panel_ends_equal_to_the_screen_however_painting_is_interrupted),
          TEST(an_ink_out_of_range_is_refused_in_any_column))
