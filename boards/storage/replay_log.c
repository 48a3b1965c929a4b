#include "replay_log.h"

#include <assert.h>
#include <string.h>

#include "crc32.h"

#define SECTORS REPLAY_LOG_SECTORS
#define PAGES_IN_SECTOR (FLASH_SECTOR_BYTES / FLASH_PAGE_BYTES)
#define LONGEST_REPLAY (REEL_MAX_SECTORS * FLASH_SECTOR_BYTES - REEL_REPLAY_AT)

static_assert(offsetof(reel_t, checksum) == RECORD_CHECKSUM_AT &&
                  offsetof(reel_t, format) == RECORD_FORMAT_AT &&
                  offsetof(reel_t, sequence) == RECORD_SEQUENCE_AT &&
                  offsetof(reel_t, length) == RECORD_LENGTH_AT &&
                  offsetof(reel_t, game_id) == RECORD_GAME_ID_AT &&
                  offsetof(reel_t, best_of) == REEL_BEST_OF_AT &&
                  offsetof(reel_t, replay_checksum) == REEL_REPLAY_CHECKSUM_AT &&
                  offsetof(reel_t, sectors) == REEL_SECTORS_AT &&
                  sizeof(reel_t) == REEL_HEADER_BYTES,
              "reel_t is the header of flash-map.ts");
static_assert(REEL_REPLAY_AT == FLASH_PAGE_BYTES, "the header has a page to itself");
static_assert(SECTORS <= UINT8_MAX, "a sector's number is a byte");

/** The reels that are still wanted, newest first, by the sectors that they begin in. */
typedef struct {
  uint8_t first_sectors[SECTORS];
  uint32_t count;
} survey_t;

static const char STOCK_GAME_ID[CART_GAME_ID_BYTES] = PICOMINO_STOCK_GAME_ID;

static uint32_t least(uint32_t a, uint32_t b) { return a < b ? a : b; }

static uint32_t units_for(const reel_t *reel, uint32_t unit_bytes) {
  return (REEL_REPLAY_AT + reel->length + unit_bytes - 1) / unit_bytes;
}

static bool is_of_game(const reel_t *reel, const char *game_id) {
  return memcmp(reel->game_id, game_id, CART_GAME_ID_BYTES) == 0;
}

static uint32_t checksum_of(const reel_t *reel) {
  return crc32(0, (const uint8_t *)reel + RECORD_FORMAT_AT, sizeof *reel - RECORD_FORMAT_AT);
}

static const reel_t *reel_in(const flash_t *flash, uint32_t sector) {
  return (const reel_t *)(flash->bytes + sector * FLASH_SECTOR_BYTES);
}

static const reel_t *surveyed(const flash_t *flash, const survey_t *survey, uint32_t index) {
  return reel_in(flash, survey->first_sectors[index]);
}

static bool begins_reel(const flash_t *flash, uint32_t sector) {
  const reel_t *reel = reel_in(flash, sector);
  return reel->magic == REEL_MAGIC && reel->format == REEL_FORMAT &&
         reel->length <= LONGEST_REPLAY && reel->sectors[0] == sector &&
         reel->checksum == checksum_of(reel);
}

static bool outdoes(const reel_t *newer, const reel_t *reel) {
  return (reel->best_of == 0 || reel->best_of == newer->best_of) &&
         is_of_game(newer, reel->game_id);
}

/** Whether one of the newer reels has taken this one's place. */
static bool is_outdone(const flash_t *flash, const survey_t *newer, const reel_t *reel) {
  for (uint32_t index = 0; index < newer->count; index++) {
    if (outdoes(surveyed(flash, newer, index), reel)) return true;
  }
  return false;
}

static void take_survey(const flash_t *flash, survey_t *survey) {
  // Copied, since all the headers compete for the same few lines of the flash cache.
  uint32_t sequences[SECTORS];
  for (uint32_t sector = 0; sector < SECTORS; sector++) {
    sequences[sector] = begins_reel(flash, sector) ? reel_in(flash, sector)->sequence : 0;
  }
  for (survey->count = 0;;) {
    uint32_t newest = 0;
    for (uint32_t sector = 1; sector < SECTORS; sector++) {
      if (sequences[sector] > sequences[newest]) newest = sector;
    }
    if (sequences[newest] == 0) return;
    sequences[newest] = 0;
    if (is_outdone(flash, survey, reel_in(flash, newest))) continue;
    survey->first_sectors[survey->count++] = newest;
  }
}

const reel_t *replay_log_find(const flash_t *flash, const char *game_id, uint32_t wanted) {
  survey_t survey;
  take_survey(flash, &survey);
  for (uint32_t index = 0; index < survey.count; index++) {
    const reel_t *reel = surveyed(flash, &survey, index);
    if (!is_of_game(reel, game_id) || (wanted != REPLAY_LAST && wanted != reel->best_of)) continue;
    return reel->length > 0 ? reel : NULL;
  }
  return NULL;
}

const reel_t *replay_log_list(const flash_t *flash, const char *game_id, uint32_t number) {
  survey_t survey;
  take_survey(flash, &survey);
  for (uint32_t index = 0; index < survey.count; index++) {
    const reel_t *reel = surveyed(flash, &survey, index);
    if (is_of_game(reel, game_id) && reel->length > 0 && number-- == 0) return reel;
  }
  return NULL;
}

/** Where in the log a byte of a reel is. It stays inside, even if the header has been erased. */
static uint32_t place_of(const reel_t *reel, uint32_t at) {
  const uint32_t sector = reel->sectors[at / FLASH_SECTOR_BYTES] % SECTORS;
  return sector * FLASH_SECTOR_BYTES + at % FLASH_SECTOR_BYTES;
}

void replay_log_read(const flash_t *flash, const reel_t *reel, uint32_t offset, uint8_t *bytes,
                     uint32_t count) {
  for (uint32_t at = REEL_REPLAY_AT + offset, piece; count > 0; at += piece, count -= piece) {
    piece = least(count, FLASH_SECTOR_BYTES - at % FLASH_SECTOR_BYTES);
    memcpy(bytes, flash->bytes + place_of(reel, at), piece);
    bytes += piece;
  }
}

/** No other game takes the room of the stock game's. */
static bool may_give_way(const reel_t *kept, const reel_t *new) {
  return is_of_game(kept, new->game_id) || !is_of_game(kept, STOCK_GAME_ID);
}

/**
 * Goes round the log from the newest reel, which spreads the wear, and passes over the sectors of
 * wanted reels. `with_eviction` tells whether there would be room if all gave way that may.
 */
static bool choose_sectors(const flash_t *flash, replay_writer_t *writer, const survey_t *survey,
                           bool with_eviction) {
  reel_t *const reel = &writer->reel;
  uint8_t taken[sizeof writer->worn];
  memcpy(taken, writer->worn, sizeof taken);
  for (uint32_t index = 0; index < survey->count; index++) {
    const reel_t *kept = surveyed(flash, survey, index);
    if (with_eviction && may_give_way(kept, reel)) continue;
    for (uint32_t part = 0; part < units_for(kept, FLASH_SECTOR_BYTES); part++) {
      const uint32_t sector = kept->sectors[part] % SECTORS;
      taken[sector / 8] |= 1 << sector % 8;
    }
  }

  const uint32_t from = survey->count > 0 ? survey->first_sectors[0] : 0;
  const uint32_t needed = units_for(reel, FLASH_SECTOR_BYTES);
  uint32_t found = 0;
  for (uint32_t step = 0; step < SECTORS && found < needed; step++) {
    const uint32_t sector = (from + step) % SECTORS;
    if (!(taken[sector / 8] >> sector % 8 & 1)) reel->sectors[found++] = sector;
  }
  return found == needed;
}

typedef enum { OF_OTHER_GAME, ABOUT_TO_BE_OUTDONE, A_BEST, NEVER } eviction_order_t;

static eviction_order_t eviction_order(const reel_t *kept, const reel_t *new) {
  if (!may_give_way(kept, new)) return NEVER;
  if (!is_of_game(kept, new->game_id)) return OF_OTHER_GAME;
  return outdoes(new, kept) ? ABOUT_TO_BE_OUTDONE : A_BEST;
}

/** The first sector of the reel that is to give way next. There must be one that may. */
static uint32_t choose_eviction(const flash_t *flash, const survey_t *survey, const reel_t *new) {
  // A reel that has been outdone would be wanted again if its successor went first.
  for (uint32_t sector = 0; sector < SECTORS; sector++) {
    if (begins_reel(flash, sector) && !memchr(survey->first_sectors, sector, survey->count))
      return sector;
  }
  uint32_t chosen = 0;
  for (uint32_t index = 1; index < survey->count; index++) {
    // Among equals, the oldest.
    if (eviction_order(surveyed(flash, survey, index), new) <=
        eviction_order(surveyed(flash, survey, chosen), new))
      chosen = index;
  }
  return survey->first_sectors[chosen];
}

/** Erases its header before any of its sectors is used, so that no reel is left in part. */
static bool evict(const flash_t *flash, uint32_t sector) {
  flash->erase_sector(sector * FLASH_SECTOR_BYTES);
  return !begins_reel(flash, sector);
}

static uint32_t checksum_of_recording(const recording_t *recording) {
  const uint32_t start = recording->start & recording->mask;
  const uint32_t before_wrap = least(recording->length, recording->mask + 1 - start);
  return crc32(crc32(0, recording->ring + start, before_wrap), recording->ring,
               recording->length - before_wrap);
}

/** Chooses the sectors, or else frees some. Returns false if there can be no room. */
static bool plan(const flash_t *flash, replay_writer_t *writer, const char *game_id,
                 const recording_t *recording) {
  if (recording->length > LONGEST_REPLAY) return false;
  survey_t survey;
  take_survey(flash, &survey);
  reel_t *const reel = &writer->reel;
  *reel = (reel_t){.magic = REEL_MAGIC,
                   .format = REEL_FORMAT,
                   .sequence = survey.count > 0 ? surveyed(flash, &survey, 0)->sequence + 1 : 1,
                   .length = recording->length,
                   .best_of = recording->best_of,
                   .replay_checksum = checksum_of_recording(recording)};
  memcpy(reel->game_id, game_id, sizeof reel->game_id);
  if (!choose_sectors(flash, writer, &survey, false)) {
    return choose_sectors(flash, writer, &survey, true) &&
           evict(flash, choose_eviction(flash, &survey, reel));
  }
  reel->checksum = checksum_of(reel);
  writer->pages_left = units_for(reel, FLASH_PAGE_BYTES);
  writer->is_erased = false;
  return true;
}

/** Returns whether the page then reads back. */
static bool program(const flash_t *flash, const reel_t *reel, const recording_t *recording,
                    uint32_t page_at) {
  uint8_t page[FLASH_PAGE_BYTES];
  memset(page, 0xff, sizeof page);
  if (page_at == 0) {
    memcpy(page, reel, sizeof *reel);
  } else {
    const uint32_t offset = page_at - REEL_REPLAY_AT;
    for (uint32_t index = 0; index < least(sizeof page, reel->length - offset); index++) {
      page[index] = recording->ring[(recording->start + offset + index) & recording->mask];
    }
  }
  flash->program_page(place_of(reel, page_at), page);
  return memcmp(flash->bytes + place_of(reel, page_at), page, sizeof page) == 0;
}

replay_progress_t replay_log_write(const flash_t *flash, replay_writer_t *writer,
                                   const char *game_id, const recording_t *recording) {
  if (writer->pages_left == 0) {
    return plan(flash, writer, game_id, recording) ? REPLAY_UNDER_WAY : REPLAY_NO_ROOM;
  }
  // From the last page to the first, so that a header in flash vouches for all the rest.
  const uint32_t page = writer->pages_left - 1;
  const uint32_t sector = writer->reel.sectors[page / PAGES_IN_SECTOR];
  if (!writer->is_erased) {
    flash->erase_sector(sector * FLASH_SECTOR_BYTES);
    writer->is_erased = true;
    return REPLAY_UNDER_WAY;
  }
  if (!program(flash, &writer->reel, recording, page * FLASH_PAGE_BYTES)) {
    writer->worn[sector / 8] |= 1 << sector % 8;
    replay_log_abandon(writer);
    return REPLAY_UNDER_WAY;
  }
  writer->is_erased = page % PAGES_IN_SECTOR != 0;
  return --writer->pages_left == 0 ? REPLAY_KEPT : REPLAY_UNDER_WAY;
}

void replay_log_abandon(replay_writer_t *writer) { writer->pages_left = 0; }
