#define CHIP_BYTES FLASH_REPLAYS_BYTES
#include "torn_flash.h"

#include "storage/crc32.h"
#include "storage/replay_log.h"

#define TAPE_BYTES 0x4000
#define FOUR_SECTORS (4 * FLASH_SECTOR_BYTES - REEL_REPLAY_AT)

typedef struct {
  const char *id;
  uint32_t best_of, start, length;
} replay_t;

static const char STOCK[CART_GAME_ID_BYTES] = "picomino", OTHER[CART_GAME_ID_BYTES] = "other";
/** It never changes, so a replay is told by its start and its length. */
static uint8_t tape[TAPE_BYTES];
static replay_writer_t writer;

static void start(void) {
  start_blank();
  for (uint32_t at = 0; at < TAPE_BYTES; at++) tape[at] = random_below(256);
}

static replay_t new_replay(const char *id, uint32_t best_of, uint32_t length) {
  return (replay_t){id, best_of, random_below(UINT32_MAX), length};
}

static bool store(replay_t replay) {
  const recording_t recording = {tape, TAPE_BYTES - 1, replay.start, replay.length, replay.best_of};
  for (;;) {
    const unsigned before = operations;
    const replay_progress_t progress = replay_log_write(&FLASH, &writer, replay.id, &recording);
    CHECK(operations - before <= 1);
    if (progress != REPLAY_UNDER_WAY) return progress == REPLAY_KEPT;
  }
}

/** Returns whether the power was cut before the store could end. */
static bool store_with_cut(replay_t replay, int after_operations) {
  operations_until_cut = after_operations;
  writer = (replay_writer_t){0};
  if (setjmp(power_cut)) return true;
  CHECK(store(replay));
  operations_until_cut = NO_CUT;
  return false;
}

/** A replay of length 0 stands for none. */
static bool is(const reel_t *reel, replay_t replay) {
  if (!reel || reel->length != replay.length) return !reel && replay.length == 0;
  static uint8_t bytes[TAPE_BYTES];
  const uint32_t split = random_below(reel->length);
  replay_log_read(&FLASH, reel, 0, bytes, split);
  replay_log_read(&FLASH, reel, split, bytes + split, reel->length - split);
  for (uint32_t at = 0; at < reel->length; at++) {
    if (bytes[at] != tape[(replay.start + at) % TAPE_BYTES]) return false;
  }
  return reel->replay_checksum == crc32(0, bytes, reel->length);
}

static bool is_last(replay_t replay) {
  return is(replay_log_find(&FLASH, replay.id, REPLAY_LAST), replay);
}

static bool is_best(replay_t replay) {
  return is(replay_log_find(&FLASH, replay.id, replay.best_of), replay);
}

static void leftovers_hold_no_replay_and_are_no_obstacle(void) {
  start();
  for (size_t at = 0; at < sizeof chip; at++) chip[at] = random_below(256);
  CHECK(!replay_log_find(&FLASH, STOCK, REPLAY_LAST) && !replay_log_list(&FLASH, STOCK, 0));
  const replay_t replay = new_replay(STOCK, 1, 5000);
  CHECK(store(replay) && is_last(replay) && is_best(replay));
}

static void lengths_at_the_edges_of_pages_and_sectors_come_back(void) {
  static const uint32_t LENGTHS[] = {1, 255, 256, 257, 3839, 3840, 3841, FOUR_SECTORS, TAPE_BYTES};
  start();
  for (size_t index = 0; index < sizeof LENGTHS / sizeof *LENGTHS; index++) {
    const replay_t replay = new_replay(STOCK, 0, LENGTHS[index]);
    CHECK(store(replay) && is_last(replay));
  }
}

static void the_bests_of_twenty_modes_outlast_any_number_of_games(void) {
  enum { MODES = 20 };
  replay_t bests[MODES];
  start();
  for (int game = 0; game < 400; game++) {
    const uint32_t best_of = game < MODES ? game + 1u : random_below(4 * MODES);
    const replay_t replay =
        new_replay(STOCK, best_of <= MODES ? best_of : 0, 1 + random_below(12000));
    CHECK(store(replay) && is_last(replay));
    if (replay.best_of) bests[replay.best_of - 1] = replay;
  }
  for (int mode = 0; mode < MODES; mode++) CHECK(is_best(bests[mode]));
}

static void the_list_has_one_games_wanted_replays_from_the_newest(void) {
  start();
  const replay_t replays[] = {new_replay(STOCK, 1, 100), new_replay(STOCK, 2, 200),
                              new_replay(STOCK, 0, 300), new_replay(STOCK, 1, 400),
                              new_replay(STOCK, 0, 500), new_replay(OTHER, 2, 600)};
  for (int index = 0; index < 6; index++) CHECK(store(replays[index]));
  CHECK(is(replay_log_list(&FLASH, STOCK, 0), replays[4]));
  CHECK(is(replay_log_list(&FLASH, STOCK, 1), replays[3]));
  CHECK(is(replay_log_list(&FLASH, STOCK, 2), replays[1]));
  CHECK(!replay_log_list(&FLASH, STOCK, 3) && is_last(replays[5]) && is_best(replays[1]));
}

static void a_game_too_long_to_keep_is_not_stood_in_for_by_an_older_one(void) {
  start();
  const replay_t sprint = new_replay(STOCK, 2, 900);
  CHECK(store(sprint) && store(new_replay(STOCK, 1, 900)) && store(new_replay(STOCK, 1, 0)));
  CHECK(!replay_log_find(&FLASH, STOCK, 1) && !replay_log_find(&FLASH, STOCK, REPLAY_LAST));
  CHECK(is(replay_log_list(&FLASH, STOCK, 0), sprint) && !replay_log_list(&FLASH, STOCK, 1));
}

static void a_full_log_gives_up_other_games_but_never_the_stock_game(void) {
  enum { REELS = SECTORS / 4 };
  replay_t bests[REELS];
  start();
  for (int mode = 1; mode <= REELS; mode++) CHECK(store(new_replay(OTHER, mode, FOUR_SECTORS)));
  for (int mode = 0; mode < REELS; mode++) {
    bests[mode] = new_replay(STOCK, mode + 1, FOUR_SECTORS);
    CHECK(store(bests[mode]));
  }
  CHECK(!store(new_replay(OTHER, 0, 1)));
  for (int mode = 0; mode < REELS; mode++) CHECK(is_best(bests[mode]));
}

enum { LONGEST_REELS = SECTORS / 5 };

static void fill_with_longest(replay_t bests[LONGEST_REELS]) {
  start();
  for (int mode = 0; mode < LONGEST_REELS; mode++) {
    bests[mode] = new_replay(STOCK, mode + 1, TAPE_BYTES - random_below(256));
    CHECK(store(bests[mode]));
  }
}

static void in_a_full_log_a_new_best_takes_the_place_of_the_old_one(void) {
  replay_t bests[LONGEST_REELS];
  fill_with_longest(bests);
  for (int game = 0; game < 40; game++) {
    const int mode = random_below(LONGEST_REELS);
    bests[mode] = new_replay(STOCK, mode + 1, TAPE_BYTES);
    CHECK(store(bests[mode]) && is_last(bests[mode]));
  }
  for (int mode = 0; mode < LONGEST_REELS; mode++) CHECK(is_best(bests[mode]));
}

static void in_a_full_log_any_number_of_games_cost_only_the_oldest_best(void) {
  replay_t bests[LONGEST_REELS];
  fill_with_longest(bests);
  for (int game = 0; game < 40; game++) {
    const replay_t replay = new_replay(STOCK, 0, 1 + random_below(TAPE_BYTES));
    CHECK(store(replay) && is_last(replay));
  }
  CHECK(!replay_log_find(&FLASH, STOCK, 1));
  for (int mode = 1; mode < LONGEST_REELS; mode++) CHECK(is_best(bests[mode]));
}

static void a_log_that_overflows_gives_a_modes_best_whole_or_not_at_all(void) {
  enum { MODES = 24 };
  replay_t bests[MODES + 1] = {0};
  unsigned missing = 0;
  start();
  for (int game = 0; game < 300; game++) {
    const replay_t new = new_replay(STOCK, random_below(MODES + 1),
                                    random_below(4) ? TAPE_BYTES - game : 100 + game);
    CHECK(store(new) && is_last(new));
    bests[new.best_of] = new;
    for (int mode = 1; mode <= MODES; mode++) {
      const reel_t *reel = replay_log_find(&FLASH, STOCK, mode);
      CHECK(!reel || is(reel, bests[mode]));
      missing += !reel && bests[mode].length > 0;
    }
  }
  CHECK(missing > 0);
}

/** Every step is torn several ways. One of the wrecks is kept, so the next store starts from it. */
static void a_power_cut_at_any_step_leaves_the_old_replays_or_the_new_one(void) {
  enum { MODES = 3, TEARS = 3 };
  static uint8_t before[sizeof chip];
  replay_t last = {.id = STOCK}, bests[MODES + 1];
  unsigned kept_old = 0, took_new = 0;
  for (int mode = 1; mode <= MODES; mode++) bests[mode] = (replay_t){.id = STOCK, .best_of = mode};
  start();
  for (int turn = 0; turn < 120; turn++) {
    const replay_t new =
        new_replay(STOCK, random_below(MODES + 1), 8 + random_below(turn % 8 ? 600 : 5000));
    memcpy(before, chip, sizeof chip);
    int cuts = 0;
    for (; store_with_cut(new, cuts / TEARS); cuts++) {
      const bool is_new = is_last(new);
      is_new ? took_new++ : kept_old++;
      CHECK(is_new || is_last(last));
      for (uint32_t mode = 1; mode <= MODES; mode++) {
        CHECK(is_best(is_new && mode == new.best_of ? new : bests[mode]));
      }
      memcpy(chip, before, sizeof chip);
    }
    CHECK(is_last(new));
    if (random_below(4) == 0) {
      memcpy(chip, before, sizeof chip);
      CHECK(store_with_cut(new, random_below(cuts / TEARS)));
    }
    if (is_last(new)) last = bests[new.best_of] = new;
  }
  CHECK(kept_old > 1000 && took_new > 20);
}

static void wear_is_even(void) {
  start();
  for (int game = 0; game < 3 * SECTORS; game++) CHECK(store(new_replay(STOCK, 0, 100)));
  for (int sector = 0; sector < SECTORS; sector++) CHECK(erases[sector] == 3);
}

static void worn_out_sectors_are_passed_over(void) {
  start();
  worn_out = 0xffff5a5b;
  for (int game = 0; game < 60; game++) {
    const replay_t replay = new_replay(STOCK, 0, 6000);
    CHECK(store(replay) && is_last(replay));
  }
}

static void a_log_of_format_1_opens(void) {
  start();
  read_fixture("tests/firmware/fixtures/replay-log-1.bin", chip, sizeof chip);
  const reel_t *last = replay_log_find(&FLASH, STOCK, REPLAY_LAST);
  const reel_t *best = replay_log_find(&FLASH, STOCK, 2);
  char text[16];
  CHECK(last && last->length == sizeof text && best && best->length == 4000);
  replay_log_read(&FLASH, last, 0, (uint8_t *)text, sizeof text);
  CHECK(memcmp(text, "of the last game", sizeof text) == 0);
  replay_log_read(&FLASH, best, 3832, (uint8_t *)text, sizeof text);
  CHECK(memcmp(text, "over two sectors", sizeof text) == 0);
}

RUN_TESTS(TEST(leftovers_hold_no_replay_and_are_no_obstacle),
          TEST(lengths_at_the_edges_of_pages_and_sectors_come_back),
          TEST(the_bests_of_twenty_modes_outlast_any_number_of_games),
          TEST(the_list_has_one_games_wanted_replays_from_the_newest),
          TEST(a_game_too_long_to_keep_is_not_stood_in_for_by_an_older_one),
          TEST(a_full_log_gives_up_other_games_but_never_the_stock_game),
          TEST(in_a_full_log_a_new_best_takes_the_place_of_the_old_one),
          TEST(in_a_full_log_any_number_of_games_cost_only_the_oldest_best),
          TEST(a_log_that_overflows_gives_a_modes_best_whole_or_not_at_all),
          TEST(a_power_cut_at_any_step_leaves_the_old_replays_or_the_new_one), TEST(wear_is_even),
          TEST(worn_out_sectors_are_passed_over), TEST(a_log_of_format_1_opens))
