#include "keeper.h"

#include "buttons.h"
#include "game.h"
#include "panel.h"
#include "save_flash.h"
#include "serial.h"

static const char *game_id;
static uint32_t stored_save_count;
static bool is_hurried;

static bool is_save_owed(void) { return game_port(PORT_SAVE_COUNT) != stored_save_count; }

static void store_save(void) {
  stored_save_count = game_port(PORT_SAVE_COUNT);
  if (!save_log_store(&SAVE_FLASH, game_id, game_save(), game_port(PORT_SAVE_LENGTH))) {
    serial_say("The flash would not take the save.");
  }
}

static bool may_stall(void) {
  const bool is_harmless =
      game_port(PORT_STALL_IS_HARMLESS) || (is_hurried && game_port(PORT_SCENE) == SCENE_DEMO);
  // An erase hides the buttons' edges, and a bounce just before it would hide a tap during it.
  return is_harmless && buttons_are_quiet();
}

void keeper_start(const cart_t *cart) { game_id = cart->game_id; }

bool keeper_owes(void) { return is_save_owed(); }

void keeper_hurry(void) { is_hurried = keeper_owes(); }

bool keeper_has_work(void) { return keeper_owes() && may_stall(); }

void keeper_step(void) {
  panel_finish();
  store_save();
  is_hurried &= keeper_owes();
}
