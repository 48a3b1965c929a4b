// The benchmark's baseline, linked in place of the shim's play(). It is the usual loop of a game
// on such a panel: read the buttons, update, send the whole screen, and again.
#include "hardware/timer.h"

#include "module/game.h"
#include "shim/buttons.h"
#include "shim/clock.h"
#include "shim/painter.h"
#include "storage/cart.h"

static void send_frame(void) {
  static strip_t strips[2];
  painter_start(game_art());
  painter_look(game_screen(), ALL_ROWS, false);
  for (unsigned turn = 0; painter_next(&strips[turn]); turn ^= 1) {
    panel_draw(strips[turn].window, strips[turn].pixels);
  }
  panel_finish();
}

problem_t __wrap_play(__unused const cart_t *cart) {
  for (uint32_t held = 0;;) {
    clock_feed_watchdog();
    // A change keeps its own time, so that the game is the one that Node plays.
    change_t change = {time_us_64(), held};
    buttons_take_change(&change);
    held = change.held;
    int32_t wait_ms;
    const problem_t problem = game_update(change.at_us / 1000, held, &wait_ms);
    if (problem.title) return problem;
    send_frame();
    panel_set_brightness(UINT8_MAX);
  }
}
