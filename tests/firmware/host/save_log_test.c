#define CHIP_BYTES FLASH_SAVES_BYTES
#include "torn_flash.h"

typedef struct {
  char id[CART_GAME_ID_BYTES];
  uint32_t length;
  bool exists;
  uint8_t bytes[SAVE_CAPACITY];
} save_t;

static save_t new_save(const char *id, uint32_t length) {
  save_t save = {.length = length, .exists = true};
  strncpy(save.id, id, sizeof save.id - 1);
  for (uint32_t at = 0; at < length; at++) save.bytes[at] = random_below(256);
  return save;
}

static save_t numbered_save(unsigned game, uint32_t length) {
  char id[CART_GAME_ID_BYTES];
  snprintf(id, sizeof id, "game-%u", game);
  return new_save(id, length);
}

static bool store(const save_t *save) {
  return save_log_store(&FLASH, save->id, save->bytes, save->length);
}

static bool loads(const save_t *save) {
  uint32_t length;
  const uint8_t *found = save_log_find(&FLASH, save->id, &length);
  if (!save->exists) return !found;
  return found && length == save->length && memcmp(found, save->bytes, length) == 0;
}

/** Returns whether the power was cut before the store could end. */
static bool store_with_cut(const save_t *save, int after_operations) {
  operations_until_cut = after_operations;
  if (setjmp(power_cut)) return true;
  CHECK(store(save));
  operations_until_cut = NO_CUT;
  return false;
}

static void blank_flash_holds_no_save(void) {
  start_blank();
  CHECK(loads(&(save_t){.id = "picomino"}));
}

static void every_length_up_to_the_capacity_comes_back(void) {
  start_blank();
  for (uint32_t length = 0; length <= SAVE_CAPACITY; length += length < 500 ? 1 : 643) {
    const save_t save = new_save("picomino", length);
    CHECK(store(&save) && loads(&save));
  }
  const save_t largest = new_save("picomino", SAVE_CAPACITY);
  CHECK(store(&largest) && loads(&largest));
  CHECK(!save_log_store(&FLASH, largest.id, chip, SAVE_CAPACITY + 1) && loads(&largest));
}

static void an_unchanged_save_costs_no_write(void) {
  start_blank();
  const save_t save = new_save("picomino", 700);
  CHECK(store(&save));
  operations = 0;
  CHECK(store(&save) && operations == 0);
}

static void another_programs_leftovers_are_no_obstacle(void) {
  for (size_t at = 0; at < sizeof chip; at++) chip[at] = random_below(256);
  CHECK(loads(&(save_t){.id = "picomino"}));
  const save_t save = new_save("picomino", 700);
  CHECK(store(&save) && loads(&save));
}

/** Each save is cut at every step in turn. One of the wrecks is kept, so that they pile up. */
static void a_power_cut_at_any_step_leaves_the_old_or_the_new_save(void) {
  static uint8_t before[sizeof chip];
  save_t saves[] = {{.id = "picomino"}, {.id = "custom"}, {.id = "third"}};
  unsigned cuts = 0, kept_old = 0, took_new = 0;
  start_blank();
  while (cuts < 6000) {
    save_t *old = &saves[random_below(3)];
    const save_t new = new_save(old->id, 1 + random_below(random_below(4) ? 900 : SAVE_CAPACITY));
    memcpy(before, chip, sizeof chip);
    int steps = 0;
    for (; store_with_cut(&new, steps); steps++, cuts++) {
      const bool is_new = loads(&new);
      is_new ? took_new++ : kept_old++;
      for (int game = 0; game < 3; game++)
        CHECK((is_new && &saves[game] == old) || loads(&saves[game]));
      memcpy(chip, before, sizeof chip);
    }
    CHECK(loads(&new));
    if (random_below(3) == 0) {
      memcpy(chip, before, sizeof chip);
      CHECK(store_with_cut(&new, random_below(steps)));
    }
    if (loads(&new)) *old = new;
    CHECK(loads(old));
  }
  CHECK(kept_old > 1000 && took_new > 100);
}

/** After a cut, checks that exactly the old save or the new one is left, and returns which. */
static const save_t *survivor(const save_t *old, const save_t *new) {
  CHECK(loads(old) != loads(new));
  return loads(new) ? new : old;
}

/** The log is never repaired: the way back from a cut is the next save, so that is cut too. */
static void a_second_cut_during_recovery_leaves_the_old_or_the_new_save(void) {
  enum { TEARS = 3 };
  static uint8_t before[sizeof chip], wrecked[sizeof chip];
  static const uint32_t LENGTHS[] = {200, 900, 1500, SAVE_CAPACITY};
  unsigned second_cuts = 0;
  start_blank();
  save_t old = {.id = "picomino"};
  // Enough to come round the log, so that sectors with old records in them are torn.
  for (int turn = 0; turn < 40; turn++) {
    const save_t first = new_save(old.id, LENGTHS[turn % 4]);
    const save_t second = new_save(old.id, LENGTHS[random_below(2)]);
    memcpy(before, chip, sizeof chip);
    for (int cut = 0; store_with_cut(&first, cut / TEARS); cut++) {
      const save_t *left = survivor(&old, &first);
      memcpy(wrecked, chip, sizeof chip);
      for (int step = 0; store_with_cut(&second, step); step++, second_cuts++) {
        survivor(left, &second);
        memcpy(chip, wrecked, sizeof chip);
      }
      CHECK(loads(&second));
      memcpy(chip, before, sizeof chip);
    }
    old = first;
  }
  CHECK(second_cuts > 2000);
}

static void a_damaged_save_gives_way_to_the_one_before(void) {
  start_blank();
  const save_t old = new_save("picomino", 100), new = new_save("picomino", 100);
  CHECK(store(&old) && store(&new));
  for (int bit = 0; bit < (RECORD_HEADER_BYTES + 100) * 8; bit++) {
    chip[FLASH_PAGE_BYTES + bit / 8] ^= 1 << bit % 8;
    CHECK(loads(&old));
    chip[FLASH_PAGE_BYTES + bit / 8] ^= 1 << bit % 8;
  }
}

static void fifteen_games_keep_their_saves_side_by_side(void) {
  static save_t saves[SECTORS - 1];
  start_blank();
  for (unsigned turn = 0; turn < 200; turn++) {
    const unsigned game = turn < SECTORS - 1 ? turn : random_below(SECTORS - 1);
    saves[game] = numbered_save(game, SAVE_CAPACITY);
    CHECK(store(&saves[game]));
  }
  for (unsigned game = 0; game < SECTORS - 1; game++) CHECK(loads(&saves[game]));
}

static void more_games_push_out_the_longest_unsaved_but_never_the_stock_game(void) {
  static save_t saves[40];
  start_blank();
  const save_t stock = new_save("picomino", 700);
  CHECK(store(&stock));
  for (unsigned game = 0; game < 40; game++) {
    saves[game] = numbered_save(game, 700);
    CHECK(store(&saves[game]) && loads(&stock));
  }
  for (unsigned game = 0; game < 40; game++) CHECK(loads(&saves[game]) == (game >= 40 - 15));
}

static void wear_is_even(void) {
  start_blank();
  for (int count = 0; count < 4 * SECTORS * 10; count++) {
    const save_t save = new_save("picomino", 1024 - RECORD_HEADER_BYTES);
    CHECK(store(&save));
  }
  for (int sector = 0; sector < SECTORS; sector++) CHECK(erases[sector] == 10);
}

static void worn_out_sectors_are_passed_over(void) {
  start_blank();
  worn_out = 0xff5a;
  save_t save;
  for (int count = 0; count < 20; count++) {
    save = new_save("picomino", 2000);
    CHECK(store(&save) && loads(&save));
  }
  worn_out = 0xffff;
  const save_t lost = new_save("picomino", 2000);
  CHECK(!store(&lost) && loads(&save));
}

static void a_log_of_format_1_opens_and_can_be_added_to(void) {
  start_blank();
  read_fixture("tests/firmware/fixtures/save-log-1.bin", chip, sizeof chip);
  const save_t other = {"custom", 16, true, "of another game."};
  CHECK(loads(&(save_t){"picomino", 16, true, "the newest whole"}) && loads(&other));
  const save_t next = new_save("picomino", 50);
  CHECK(store(&next) && loads(&next) && loads(&other));
}

RUN_TESTS(TEST(blank_flash_holds_no_save), TEST(every_length_up_to_the_capacity_comes_back),
          TEST(an_unchanged_save_costs_no_write), TEST(another_programs_leftovers_are_no_obstacle),
          TEST(a_power_cut_at_any_step_leaves_the_old_or_the_new_save),
          TEST(a_second_cut_during_recovery_leaves_the_old_or_the_new_save),
          TEST(a_damaged_save_gives_way_to_the_one_before),
          TEST(fifteen_games_keep_their_saves_side_by_side),
          TEST(more_games_push_out_the_longest_unsaved_but_never_the_stock_game),
          TEST(wear_is_even), TEST(worn_out_sectors_are_passed_over),
          TEST(a_log_of_format_1_opens_and_can_be_added_to))
