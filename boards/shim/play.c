#include "play.h"

#include <string.h>

#include "hardware/timer.h"

#include "buttons.h"
#include "clock.h"
#include "doctor.h"
#include "module/game.h"
#include "painter.h"
#include "pwm_outputs.h"
#include "rival.h"
#include "stopwatch.h"
#include "storage/keeper.h"
#include "usb/link.h"
#include "usb/serial.h"

/** How late a timer may be served, so that a press's pixels go to the wire without a pause. */
#define TIMER_SLACK_US 1000

static uint32_t held;
static uint64_t deadline_us;
static uint64_t updated_us;
/** The edge of the oldest press whose pixels are still owed. */
static uint32_t pressed_us;
static problem_t command_problem;
/** A copy of a whole new screen that a press was waiting behind, and its rows not yet looked at. */
static _Alignas(4) uint16_t __uninitialized_ram(put_off_screen)[SCREEN_ROWS * SCREEN_COLUMNS];
static uint32_t put_off_rows;

static const problem_t BAD_INK = {"Bad module", "It drew with an ink that it lacks."};

/** The rows on which the module may have drawn since this was last asked. */
static uint32_t take_changed_rows(void) {
  const uint32_t rows = game_port(PORT_CHANGED_ROWS);
  if (!(rows & CHANGED_ROWS_KNOWN) || game_port(PORT_INTERFACE_REVISION) == 0) return ALL_ROWS;
  game_set_port(PORT_CHANGED_ROWS, CHANGED_ROWS_KNOWN);
  return rows & ALL_ROWS;
}

static bool look_at_put_off(uint32_t rows) {
  rows &= put_off_rows;
  put_off_rows &= ~rows;
  return rows == 0 || painter_look(put_off_screen, rows, false);
}

/** Shows the painter what the module has drawn. False if that has a bad ink. */
static bool look(bool is_urgent) {
  const uint32_t rows = take_changed_rows();
  // Copying a screen is several times as quick as comparing it.
  if (rows == ALL_ROWS && !is_urgent && buttons_have_changed()) {
    memcpy(put_off_screen, game_screen(), sizeof put_off_screen);
    put_off_rows = ALL_ROWS;
    return true;
  }
  return look_at_put_off(rows) && painter_look(game_screen(), rows, is_urgent);
}

static problem_t update(uint64_t at_us, bool is_urgent) {
  const uint64_t at_ms = at_us / 1000;
  updated_us = at_us;
  int32_t wait_ms;
  const problem_t problem = game_update((uint32_t)at_ms, held, &wait_ms);
  if (problem.title) return problem;
  deadline_us = wait_ms < 0 ? NEVER_US : (at_ms + wait_ms) * 1000;
  piezo_set(game_port(PORT_TONE_HZ));
  return look(is_urgent) ? NO_PROBLEM : BAD_INK;
}

static problem_t serve_deadline(uint64_t now_us) {
  return now_us >= deadline_us ? update(now_us, false) : NO_PROBLEM;
}

/** Gives the module the oldest change of the buttons, or else a rival's bytes or its deadline. */
static problem_t serve_module(void) {
  // Read first, so that any change still to come is stamped with a later time.
  const uint64_t now_us = time_us_64();
  change_t change;
  if (buttons_take_change(&change)) {
    // What timers have changed is not the press's doing, and must not delay it on the wire.
    const problem_t problem = serve_deadline(change.at_us);
    if (problem.title) return problem;
    held = change.held;
    if (!painter_owes_press()) pressed_us = change.at_us;
    return update(change.at_us, true);
  }
  if (painter_owes_press() && now_us - TIMER_SLACK_US < deadline_us) return NO_PROBLEM;
  if (!painter_owes_press() && rival_carry(now_us)) return update(now_us, false);
  return serve_deadline(now_us);
}

/** Expands one strip while the one before it is on the wire. */
static bool paint_strip(void) {
  static strip_t __uninitialized_ram(strips)[2];
  static unsigned turn;
  strip_t *const strip = &strips[turn];
  const bool is_for_press = painter_owes_press();
  if (!painter_next(strip)) return false;
  panel_draw(strip->window, strip->pixels);
  if (is_for_press && !painter_owes_press())
    stopwatch_note(pressed_us, strip->window.width * strip->window.height);
  turn ^= 1;
  return true;
}

static int32_t give_command(int32_t id, int32_t argument) {
  if (command_problem.title) return COMMAND_TRAPPED;
  // At the time of the last update, since a change of the buttons may be waiting with its own.
  int32_t result;
  command_problem = game_command((uint32_t)(updated_us / 1000), id, argument, &result);
  if (!command_problem.title) command_problem = update(updated_us, false);
  return command_problem.title ? COMMAND_TRAPPED : result;
}

static bool may_keep(void) { return keeper_has_work(buttons_are_quiet()); }

static void keep(void) {
  panel_finish();
  const char *const complaint = keeper_step();
  if (complaint) serial_say("%s", complaint);
}

static bool has_work(void) {
  return buttons_have_changed() || serial_has_input() || rival_has_work() || may_keep();
}

static problem_t loop(void) {
  for (;;) {
    clock_feed_watchdog();
    const problem_t problem = command_problem.title ? command_problem : serve_module();
    if (problem.title) return problem;
    if (buttons_have_changed()) continue;
    if (!painter_owes_press() && !look_at_put_off(ALL_ROWS)) return BAD_INK;
    if (paint_strip()) continue;

    panel_set_scan(game_port(PORT_SCAN_HZ));
    panel_set_brightness(MIN(game_port(PORT_BACKLIGHT), UINT8_MAX));
    // One small errand, and then the buttons come first again.
    if (may_keep()) {
      keep();
    } else if (serial_has_input()) {
      link_serve();
    } else {
      clock_sleep(deadline_us, has_work);
    }
  }
}

problem_t play(const cart_t *cart) {
  painter_start(game_art());
  keeper_start(cart, give_command);
  link_start((link_shim_t){cart, give_command, doctor_describe, time_us_64});
  rival_start();
  stopwatch_start();
  return loop();
}
