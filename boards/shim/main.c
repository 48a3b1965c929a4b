// The order of start-up, which does its slow work while the panel comes out of reset.
#include <string.h>

#include "hardware/structs/rosc.h"

#include "board.h"
#include "buttons.h"
#include "clock.h"
#include "crash.h"
#include "fault_screen.h"
#include "module/game.h"
#include "panel.h"
#include "play.h"
#include "progress_screen.h"
#include "pwm_outputs.h"
#include "self_test.h"
#include "storage/save_flash.h"
#include "usb/serial.h"

#define CART ((const cart_t *)FLASH_MODULE)

// From memory.ld.
extern char __hot_code_start[], __hot_code_end[], __hot_code_source[];

/** Weak, but the module mixes in the time of a press. */
static uint32_t gather_entropy(void) {
  uint32_t entropy = 0;
  for (int bit = 0; bit < 32; bit++) entropy = entropy << 1 | (rosc_hw->randombit & 1);
  return entropy;
}

static void copy_hot_code(void) {
  memcpy(__hot_code_start, __hot_code_source,
         (uintptr_t)__hot_code_end - (uintptr_t)__hot_code_start);
}

static void after_erase(void) {
  buttons_catch_up();
  clock_feed_watchdog();
}

static problem_t load_game(void) {
  problem_t problem = flash_check();
  if (!problem.title) problem = cart_check(CART);
  if (problem.title) return problem;
  const program_t program = cart_program(CART);
  problem = game_load(&program, &(loading_t){clock_allow_long_stall, progress_screen_show});
  clock_feed_watchdog();
  progress_screen_end();
  return problem;
}

static problem_t start_game(void) {
  const problem_t problem = load_game();
  if (problem.title) return problem;
  game_set_port(PORT_MISSING_BUTTONS, board_missing_buttons());
  game_set_port(PORT_USUAL_SCAN_HZ, panel_usual_scan_hz());
  game_set_port(PORT_HOST_FLAGS, board_host_flags());
  uint32_t save_length;
  const uint8_t *save = save_log_find(&SAVE_FLASH, CART->game_id, &save_length);
  return game_boot(gather_entropy(), save, save_length);
}

int main(void) {
  const problem_t crash = crash_of_last_run();
  crash_guard_stack();
  clock_start();
  pwm_outputs_start();
  panel_reset();
  copy_hot_code();
  buttons_connect();
  flash_around_erase(clock_allow_long_stall, after_erase);

  problem_t problem = crash.title ? crash : start_game();
  serial_say("Picomino " PICOMINO_VERSION " on %s, %u bytes of RAM free", BOARD_NAME,
             (unsigned)game_free_ram_bytes());
  panel_await_reset();
  buttons_start();

  // A button held at a crash was held in play.
  if (buttons_held() && !crash.title) self_test();
  if (!problem.title) {
    panel_start(PANEL_FULL_PACE);
    problem = play(CART);
  }
  fault_screen(problem);
}
