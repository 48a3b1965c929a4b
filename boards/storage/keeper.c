#include "keeper.h"

#include "replays.h"
#include "save_flash.h"

static const char *game_id;
static give_command_t give_command;
static uint32_t stored_save_count;
static bool is_hurried;

static bool is_save_owed(void) { return game_port(PORT_SAVE_COUNT) != stored_save_count; }

static const char *store_save(void) {
  stored_save_count = game_port(PORT_SAVE_COUNT);
  if (save_log_store(&SAVE_FLASH, game_id, game_save(), game_port(PORT_SAVE_LENGTH))) return NULL;
  return "The flash would not take the save.";
}

static bool is_replay_wanted(void) { return game_port(PORT_REPLAY_WANTED) != 0; }

static bool may_stall(void) {
  const uint32_t scene = game_port(PORT_SCENE);
  const bool is_only_watched = scene == SCENE_DEMO || scene == SCENE_REPLAY;
  return game_port(PORT_STALL_IS_HARMLESS) || is_replay_wanted() || (is_hurried && is_only_watched);
}

static bool can_supply_replay(void) { return is_replay_wanted() && !replays_are_owed(); }

void keeper_start(const cart_t *cart, give_command_t command) {
  game_id = cart->game_id;
  give_command = command;
}

bool keeper_owes(void) { return is_save_owed() || replays_are_new() || replays_are_owed(); }

void keeper_hurry(void) { is_hurried = keeper_owes(); }

bool keeper_has_work(bool is_still) {
  return replays_are_new() || can_supply_replay() || (keeper_owes() && is_still && may_stall());
}

const char *keeper_step(void) {
  const char *complaint = NULL;
  if (replays_are_new()) {
    replays_note();
  } else if (can_supply_replay()) {
    replays_supply(game_id, give_command);
  } else {
    complaint = is_save_owed() ? store_save() : replays_write(game_id);
    is_hurried &= keeper_owes();
  }
  return complaint;
}
