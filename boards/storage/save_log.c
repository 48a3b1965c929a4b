#include "save_log.h"

#include <assert.h>
#include <string.h>

#include "crc32.h"

#define SECTORS (FLASH_SAVES_BYTES / FLASH_SECTOR_BYTES)
#define PAGES_IN_SECTOR (FLASH_SECTOR_BYTES / FLASH_PAGE_BYTES)
#define NO_SECTOR (-1)

typedef struct {
  uint32_t magic;
  uint32_t checksum;
  uint32_t format;
  uint32_t sequence;
  uint32_t length;
  char game_id[CART_GAME_ID_BYTES];
} record_t;

static_assert(offsetof(record_t, checksum) == RECORD_CHECKSUM_AT &&
                  offsetof(record_t, format) == RECORD_FORMAT_AT &&
                  offsetof(record_t, sequence) == RECORD_SEQUENCE_AT &&
                  offsetof(record_t, length) == RECORD_LENGTH_AT &&
                  offsetof(record_t, game_id) == RECORD_GAME_ID_AT &&
                  sizeof(record_t) == RECORD_HEADER_BYTES,
              "record_t is the record of flash-map.ts");
static_assert(RECORD_HEADER_BYTES + SAVE_CAPACITY <= FLASH_SECTOR_BYTES, "a save fits a sector");

/** The last whole record of each sector, or NULL. All of a sector's records are of one game. */
typedef const record_t *survey_t[SECTORS];

static const char STOCK_GAME_ID[CART_GAME_ID_BYTES] = PICOMINO_STOCK_GAME_ID;

static const uint8_t *save_in(const record_t *record) { return (const uint8_t *)(record + 1); }

static bool is_of_game(const record_t *record, const char *game_id) {
  return record && memcmp(record->game_id, game_id, CART_GAME_ID_BYTES) == 0;
}

static uint32_t flash_bytes_for(uint32_t length) {
  return (RECORD_HEADER_BYTES + length + FLASH_PAGE_BYTES - 1) / FLASH_PAGE_BYTES *
         FLASH_PAGE_BYTES;
}

static uint32_t checksum_of(const record_t *record, const uint8_t *save) {
  const uint8_t *header = (const uint8_t *)record + RECORD_FORMAT_AT;
  return crc32(crc32(0, header, RECORD_HEADER_BYTES - RECORD_FORMAT_AT), save, record->length);
}

static const record_t *last_whole_record(const uint8_t *sector) {
  const record_t *records[PAGES_IN_SECTOR];
  int count = 0;
  for (uint32_t at = 0; at < FLASH_SECTOR_BYTES;) {
    const record_t *record = (const record_t *)(sector + at);
    if (record->magic != RECORD_MAGIC || record->format != RECORD_FORMAT) break;
    if (record->length > SAVE_CAPACITY) break;
    at += flash_bytes_for(record->length);
    if (at <= FLASH_SECTOR_BYTES) records[count++] = record;
  }
  while (count-- > 0) {
    const record_t *record = records[count];
    if (record->checksum == checksum_of(record, save_in(record))) return record;
  }
  return NULL;
}

static void take_survey(const flash_t *flash, survey_t survey) {
  for (int sector = 0; sector < SECTORS; sector++) {
    survey[sector] = last_whole_record(flash->bytes + sector * FLASH_SECTOR_BYTES);
  }
}

static const record_t *newest_of_game(const survey_t survey, const char *game_id) {
  const record_t *newest = NULL;
  for (int sector = 0; sector < SECTORS; sector++) {
    const record_t *record = survey[sector];
    if (!is_of_game(record, game_id)) continue;
    if (!newest || record->sequence > newest->sequence) newest = record;
  }
  return newest;
}

static uint32_t sequence_of(const record_t *record) { return record ? record->sequence : 0; }

static uint32_t next_sequence(const survey_t survey) {
  uint32_t highest = 0;
  for (int sector = 0; sector < SECTORS; sector++) {
    if (sequence_of(survey[sector]) > highest) highest = sequence_of(survey[sector]);
  }
  return highest + 1;
}

/**
 * The sector longest unwritten among those that hold no game's newest save. Failing that, the
 * sector of the game longest unsaved, but never the stock game's or the saving game's.
 */
static int sector_to_erase(const survey_t survey, const char *game_id, uint32_t excluded) {
  int best = NO_SECTOR;
  uint64_t lowest_cost = UINT64_MAX;
  for (int sector = 0; sector < SECTORS; sector++) {
    const record_t *record = survey[sector];
    const bool is_live = record && record == newest_of_game(survey, record->game_id);
    if (excluded >> sector & 1) continue;
    if (is_live && (is_of_game(record, game_id) || is_of_game(record, STOCK_GAME_ID))) continue;
    const uint64_t cost = (uint64_t)is_live << 32 | sequence_of(record);
    if (cost < lowest_cost) best = sector, lowest_cost = cost;
  }
  return best;
}

static bool is_blank(const uint8_t *bytes, uint32_t length) {
  while (length--) {
    if (*bytes++ != 0xff) return false;
  }
  return true;
}

static bool holds(const record_t *record, const uint8_t *save, uint32_t length) {
  return record->length == length && memcmp(save_in(record), save, length) == 0;
}

/** Writes a record if its pages are blank, and returns whether it then reads back. */
static bool write_record(const flash_t *flash, uint32_t offset, const record_t *record,
                         const uint8_t *save) {
  const uint32_t bytes = flash_bytes_for(record->length);
  if (!is_blank(flash->bytes + offset, bytes)) return false;
  for (uint32_t done = 0; done < bytes; done += FLASH_PAGE_BYTES) {
    uint8_t page[FLASH_PAGE_BYTES];
    for (uint32_t index = 0; index < FLASH_PAGE_BYTES; index++) {
      const uint32_t at = done + index;
      page[index] = at < sizeof *record                    ? ((const uint8_t *)record)[at]
                    : at < sizeof *record + record->length ? save[at - sizeof *record]
                                                           : 0xff;
    }
    flash->program_page(offset + done, page);
  }
  const record_t *written = (const record_t *)(flash->bytes + offset);
  return memcmp(written, record, sizeof *record) == 0 && holds(written, save, record->length);
}

static bool append_after(const flash_t *flash, const record_t *last, const record_t *record,
                         const uint8_t *save) {
  const uint32_t last_at = (const uint8_t *)last - flash->bytes;
  const uint32_t at = last_at + flash_bytes_for(last->length);
  const uint32_t sector_end = (last_at / FLASH_SECTOR_BYTES + 1) * FLASH_SECTOR_BYTES;
  return at + flash_bytes_for(record->length) <= sector_end &&
         write_record(flash, at, record, save);
}

const uint8_t *save_log_find(const flash_t *flash, const char *game_id, uint32_t *length) {
  survey_t survey;
  take_survey(flash, survey);
  const record_t *newest = newest_of_game(survey, game_id);
  *length = newest ? newest->length : 0;
  return newest ? save_in(newest) : NULL;
}

bool save_log_store(const flash_t *flash, const char *game_id, const uint8_t *save,
                    uint32_t length) {
  if (length > SAVE_CAPACITY) return false;
  survey_t survey;
  take_survey(flash, survey);
  const record_t *newest = newest_of_game(survey, game_id);
  if (newest && holds(newest, save, length)) return true;

  record_t record = {.magic = RECORD_MAGIC,
                     .format = RECORD_FORMAT,
                     .sequence = next_sequence(survey),
                     .length = length};
  memcpy(record.game_id, game_id, sizeof record.game_id);
  record.checksum = checksum_of(&record, save);
  if (newest && append_after(flash, newest, &record, save)) return true;

  for (uint32_t tried = 0;;) {
    const int sector = sector_to_erase(survey, game_id, tried);
    if (sector == NO_SECTOR) return false;
    tried |= 1u << sector;
    // Even one that reads as blank: its last erase may have been cut short.
    flash->erase_sector(sector * FLASH_SECTOR_BYTES);
    if (write_record(flash, sector * FLASH_SECTOR_BYTES, &record, save)) return true;
  }
}
