// Carries finished replays from the module's tape to flash, and back when the module asks.
#pragma once

#include "module/game.h"

/** Whether the module has finished a replay that replays_note has yet to see. */
bool replays_are_new(void);
void replays_note(void);

/** Whether one that was noted is not yet in flash. */
bool replays_are_owed(void);
/** Does one flash operation at most. Returns NULL, or a sentence on what was not kept. */
const char *replays_write(const char *game_id);

/** Puts a replay on the tape as the last one, if it fits. Nothing may be owed. */
bool replays_load(const uint8_t *replay, uint32_t length);

/** Answers PORT_REPLAY_WANTED. It writes over the tape, so nothing may be owed. */
void replays_supply(const char *game_id, give_command_t give_command);
