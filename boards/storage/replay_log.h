// Replays in flash: each game's last, and its best of each mode. docs/firmware.md has the
// format.
#pragma once

#include "save_log.h"

#define REPLAY_LOG_SECTORS (FLASH_REPLAYS_BYTES / FLASH_SECTOR_BYTES)

/** The header of a replay, which begins the first of its sectors. */
typedef struct {
  uint32_t magic;
  uint32_t checksum;
  uint32_t format;
  uint32_t sequence;
  uint32_t length;
  char game_id[CART_GAME_ID_BYTES];
  /** As PORT_REPLAY_BEST_OF. */
  uint32_t best_of;
  uint32_t replay_checksum;
  uint8_t sectors[REEL_MAX_SECTORS];
} reel_t;

/** A replay on the module's tape: byte n is `ring[(start + n) & mask]`. */
typedef struct {
  const uint8_t *ring;
  uint32_t mask;
  uint32_t start;
  /** 0 for a game too long to keep, whose record only puts an end to the one before it. */
  uint32_t length;
  uint32_t best_of;
} recording_t;

/** Writes one replay, a little at a time. Starts as all zeros. */
typedef struct {
  reel_t reel;
  /** 0 between replays. */
  uint32_t pages_left;
  bool is_erased;
  /** A bit for each sector that has failed since power-on. */
  uint8_t worn[(REPLAY_LOG_SECTORS + 7) / 8];
} replay_writer_t;

typedef enum { REPLAY_UNDER_WAY, REPLAY_KEPT, REPLAY_NO_ROOM } replay_progress_t;

/**
 * Erases one sector or programs one page at most. Call it with the same recording for as long as
 * that is under way. Wherever the power is cut, all that was kept before is left, or the new too.
 * Only a full log gives anything up: other games, then what the new one replaces, then old bests.
 */
replay_progress_t replay_log_write(const flash_t *flash, replay_writer_t *writer,
                                   const char *game_id, const recording_t *recording);

/** Gives up the recording that is under way, if there is one. */
void replay_log_abandon(replay_writer_t *writer);

/** `wanted` is as PORT_REPLAY_WANTED. Returns NULL if there is no such replay. */
const reel_t *replay_log_find(const flash_t *flash, const char *game_id, uint32_t wanted);

/** A game's replays from the newest, which is number 0. Returns NULL past the oldest. */
const reel_t *replay_log_list(const flash_t *flash, const char *game_id, uint32_t number);

/** Copies bytes of a replay, which must lie within its length. */
void replay_log_read(const flash_t *flash, const reel_t *reel, uint32_t offset, uint8_t *bytes,
                     uint32_t count);
