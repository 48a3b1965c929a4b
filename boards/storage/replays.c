#include "replays.h"

#include <string.h>

#include "replay_log.h"
#include "save_flash.h"

/** They pile up only if a player starts each game before the last is written. */
#define MOST_OWED 4

/** Oldest first. Their `ring` and `mask` are filled in at each use. */
static recording_t owed[MOST_OWED];
static uint32_t owed_count;
static uint32_t noted_count;
static replay_writer_t writer;

/** NULL if the module's ports describe no tape inside its memory. */
static uint8_t *find_tape(uint32_t *bytes) {
  *bytes = game_port(PORT_TAPE_BYTES);
  const bool is_power_of_two = *bytes != 0 && (*bytes & (*bytes - 1)) == 0;
  return is_power_of_two ? game_memory(game_port(PORT_TAPE), *bytes) : NULL;
}

static void forget(uint32_t index) {
  if (index == 0) replay_log_abandon(&writer);
  memmove(&owed[index], &owed[index + 1], (--owed_count - index) * sizeof *owed);
}

bool replays_are_new(void) { return game_port(PORT_REPLAY_COUNT) != noted_count; }

void replays_note(void) {
  noted_count = game_port(PORT_REPLAY_COUNT);
  // One that was only the last game is that no longer.
  if (owed_count > 0 && owed[owed_count - 1].best_of == 0) forget(owed_count - 1);
  if (owed_count == MOST_OWED) forget(0);
  const uint32_t start = game_port(PORT_REPLAY_START);
  owed[owed_count++] = (recording_t){.start = start,
                                     .length = game_port(PORT_REPLAY_END) - start,
                                     .best_of = game_port(PORT_REPLAY_BEST_OF)};
}

bool replays_are_owed(void) { return owed_count > 0; }

const char *replays_write(const char *game_id) {
  recording_t *const recording = &owed[0];
  uint32_t tape_bytes;
  recording->ring = find_tape(&tape_bytes);
  recording->mask = tape_bytes - 1;
  if (!recording->ring) {
    forget(0);
    return NULL;
  }
  const bool is_overrun = recording->length > tape_bytes ||
                          game_port(PORT_TAPE_WRITTEN) - recording->start > tape_bytes;
  if (is_overrun && recording->length > 0) {
    replay_log_abandon(&writer);
    recording->length = 0;
  }
  const replay_progress_t progress = replay_log_write(&REPLAY_FLASH, &writer, game_id, recording);
  if (progress != REPLAY_UNDER_WAY) forget(0);
  return progress == REPLAY_NO_ROOM ? "The flash has no room for the replay." : NULL;
}

/** Where a replay goes on the tape, which is a ring. */
typedef struct {
  uint8_t *at, *tape;
  uint32_t before_wrap;
} place_t;

/** Makes the next `length` bytes of the tape the last replay. False if the tape is too short. */
static bool take_place(uint32_t length, place_t *place) {
  uint32_t tape_bytes;
  uint8_t *const tape = find_tape(&tape_bytes);
  if (!tape || length > tape_bytes) return false;
  const uint32_t start = game_port(PORT_TAPE_WRITTEN);
  const uint32_t at = start & (tape_bytes - 1);
  *place = (place_t){tape + at, tape, length < tape_bytes - at ? length : tape_bytes - at};
  game_set_port(PORT_REPLAY_START, start);
  game_set_port(PORT_REPLAY_END, start + length);
  game_set_port(PORT_TAPE_WRITTEN, start + length);
  return true;
}

bool replays_load(const uint8_t *replay, uint32_t length) {
  place_t place;
  if (!take_place(length, &place)) return false;
  memmove(place.at, replay, place.before_wrap);
  memmove(place.tape, replay + place.before_wrap, length - place.before_wrap);
  return true;
}

static bool load_on_tape(const reel_t *reel) {
  place_t place;
  if (!reel || !take_place(reel->length, &place)) return false;
  replay_log_read(&REPLAY_FLASH, reel, 0, place.at, place.before_wrap);
  replay_log_read(&REPLAY_FLASH, reel, place.before_wrap, place.tape,
                  reel->length - place.before_wrap);
  return true;
}

void replays_supply(const char *game_id, give_command_t give_command) {
  const uint32_t wanted = game_port(PORT_REPLAY_WANTED);
  const bool is_loaded = load_on_tape(replay_log_find(&REPLAY_FLASH, game_id, wanted));
  give_command(is_loaded ? COMMAND_SHOW_REPLAY : COMMAND_LACK_REPLAY, 0);
  // A module that left its request standing would be answered without end.
  game_set_port(PORT_REPLAY_WANTED, 0);
}
