#include "check.h"
#include "shim/debounce.h"

#define BOUNCE_US 5000

static debounce_t debounce;
static uint64_t alarm_us = UINT64_MAX;
static uint32_t closed;

/** As the board does it: a sample at each edge, and at each time asked for. */
static void set_at(uint64_t at_us, uint32_t contacts) {
  while (alarm_us <= at_us) alarm_us = debounce_sample(&debounce, alarm_us, closed);
  closed = contacts;
  alarm_us = debounce_sample(&debounce, at_us, closed);
}

static void bounce_to(uint64_t at_us, uint32_t contacts) {
  const uint32_t moving = closed ^ contacts;
  for (uint32_t us = 0; us < BOUNCE_US; us += 1 + random_below(1500))
    set_at(at_us + us, closed ^ moving);
  set_at(at_us + BOUNCE_US, contacts);
}

static void expect(uint64_t at_us, uint32_t held) {
  change_t change;
  CHECK(debounce_take(&debounce, &change) && change.at_us == at_us && change.held == held);
}

static void expect_no_more(void) { CHECK(!debounce_take(&debounce, &(change_t){0})); }

static void a_bouncing_tap_is_one_press_and_one_release_at_their_first_edges(void) {
  // On across the wrap of a 32-bit count of microseconds.
  for (uint64_t at_us = UINT32_MAX - 40000000ull; at_us < UINT32_MAX + 40000000ull;
       at_us += 40000) {
    const uint32_t button = 1u << random_below(DEBOUNCE_CONTACTS);
    bounce_to(at_us, button);
    bounce_to(at_us + 20000, 0);
    expect(at_us, button);
    expect(at_us + 20000, 0);
    expect_no_more();
  }
}

static void a_tap_shorter_than_the_settling_time_still_ends(void) {
  set_at(1000, 1);
  set_at(2000, 0);
  set_at(100000, 0);
  expect(1000, 1);
  expect(1000 + DEBOUNCE_US, 0);
  expect_no_more();
  CHECK(!debounce.settling && alarm_us == UINT64_MAX);
}

static void one_buttons_bounce_does_not_delay_another(void) {
  set_at(1000, 0x001);
  set_at(1100, 0x000);
  set_at(1200, 0x100);
  expect(1000, 0x001);
  expect(1200, 0x101);
}

static void a_full_queue_leaves_no_button_stuck(void) {
  for (unsigned edge = 1; edge <= DEBOUNCE_QUEUE_LENGTH + 7; edge++) set_at(edge * 20000, edge);
  for (unsigned edge = 1; edge < DEBOUNCE_QUEUE_LENGTH; edge++) expect(edge * 20000, edge);
  expect((DEBOUNCE_QUEUE_LENGTH + 7) * 20000, closed);
  expect_no_more();
}

RUN_TESTS(TEST(a_bouncing_tap_is_one_press_and_one_release_at_their_first_edges),
          TEST(a_tap_shorter_than_the_settling_time_still_ends),
          TEST(one_buttons_bounce_does_not_delay_another),
          TEST(a_full_queue_leaves_no_button_stuck))
