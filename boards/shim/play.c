#include "play.h"

#include "hardware/timer.h"

#include "buttons.h"
#include "clock.h"
#include "game.h"
#include "pwm_outputs.h"
#include "save_flash.h"
#include "serial.h"

static uint32_t held;
static uint64_t deadline_us;
static uint32_t stored_save_count;

static problem_t update(uint64_t at_us, bool is_urgent) {
  const uint64_t at_ms = at_us / 1000;
  int32_t wait_ms;
  const problem_t problem = game_update((uint32_t)at_ms, held, &wait_ms);
  if (problem.title) return problem;
  deadline_us = wait_ms < 0 ? NEVER_US : (at_ms + wait_ms) * 1000;
  piezo_set(game_port(PORT_TONE_HZ));
  if (painter_look(game_screen(), is_urgent)) return NO_PROBLEM;
  return (problem_t){"Bad module", "It drew with an ink that it lacks."};
}

static problem_t serve_deadline(uint64_t now_us) {
  return now_us >= deadline_us ? update(now_us, false) : NO_PROBLEM;
}

/** Gives the module the oldest change of the buttons, or else its deadline if that has come. */
static problem_t serve_module(void) {
  // Read first, so that any change still to come is stamped with a later time.
  const uint64_t now_us = time_us_64();
  change_t change;
  if (buttons_take_change(&change)) {
    // What timers have changed is not the press's doing, and must not delay it on the wire.
    const problem_t problem = serve_deadline(change.at_us);
    if (problem.title) return problem;
    held = change.held;
    return update(change.at_us, true);
  }
  return serve_deadline(now_us);
}

/** Expands one strip while the one before it is on the wire. */
static bool paint_strip(void) {
  static strip_t __uninitialized_ram(strips)[2];
  static unsigned turn;
  strip_t *const strip = &strips[turn];
  if (!painter_next(strip)) return false;
  panel_draw(strip->window, strip->pixels);
  turn ^= 1;
  return true;
}

static bool is_save_due(void) {
  return game_port(PORT_SAVE_COUNT) != stored_save_count && game_port(PORT_STALL_IS_HARMLESS);
}

static bool is_ready_to_save(void) { return buttons_are_quiet() || buttons_have_changed(); }

static void store_save(const cart_t *cart) {
  stored_save_count = game_port(PORT_SAVE_COUNT);
  panel_finish();
  if (!save_log_store(&SAVE_FLASH, cart->game_id, game_save(), game_port(PORT_SAVE_LENGTH))) {
    serial_say("The flash would not take the save.");
  }
}

problem_t play(const cart_t *cart) {
  painter_start(game_art());
  for (;;) {
    clock_feed_watchdog();
    const problem_t problem = serve_module();
    if (problem.title) return problem;
    if (buttons_have_changed() || paint_strip()) continue;

    panel_set_brightness(MIN(game_port(PORT_BACKLIGHT), UINT8_MAX));
    // An erase hides the buttons' edges, and a bounce just before it would hide a tap during it.
    if (is_save_due() && buttons_are_quiet()) store_save(cart);
    clock_sleep(deadline_us, is_save_due() ? is_ready_to_save : buttons_have_changed);
  }
}
