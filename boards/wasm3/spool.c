#include "spool.h"

#include <assert.h>
#include <string.h>

#include "storage/save_flash.h"

#define WORD_BYTES sizeof(uint32_t)
#define PAGE_WORDS (FLASH_PAGE_BYTES / WORD_BYTES)
#define NO_PAGE UINT32_MAX
static_assert((FLASH_TRANSLATION | FLASH_TRANSLATION_BYTES) % FLASH_BLOCK_BYTES == 0,
              "whole blocks");

const char SPOOL_FULL[] = "The module's code is too large to translate.";
const char SPOOL_WORN[] = "The flash would not take the translated code.";

static uint32_t *buffer, *top, *buffer_end;
/** The position of the buffer's first word. All before it is in flash. */
static uint32_t flushed;
/** Words that wait to be filled in on a page that is in flash already. */
static uint32_t *late_words;
static uint32_t late_page;
static void (*report_progress)(bool is_writing);
static const char *failure;

static const uint32_t *in_flash(uint32_t position) {
  return (const uint32_t *)(FLASH_TRANSLATION + position);
}

/** Even a block that reads as blank is erased, since a power cut may have left it barely so. */
static void erase(uint32_t block) {
  if (!failure && block >= FLASH_TRANSLATION_BYTES) failure = SPOOL_FULL;
  if (!failure) translation_flash_erase_block(block);
}

static void program(uint32_t page, const uint32_t *words) {
  if (!failure) translation_flash_program_page(page, (const uint8_t *)words);
}

/** Moves whole pages from the start of the buffer to flash. */
static void flush_pages(size_t count) {
  const uint32_t *words = buffer;
  if (count > 0) report_progress(true);
  for (; count > 0; count--, words += PAGE_WORDS, flushed += FLASH_PAGE_BYTES) {
    if (flushed % FLASH_BLOCK_BYTES == 0) erase(flushed);
    program(flushed, words);
    if (!failure && memcmp(in_flash(flushed), words, FLASH_PAGE_BYTES) != 0) failure = SPOOL_WORN;
  }
  memmove(buffer, words, (top - words) * WORD_BYTES);
  top -= words - buffer;
}

static void flush_late_words(void) {
  if (late_page != NO_PAGE) program(late_page, late_words);
  for (unsigned at = 0; late_page != NO_PAGE && !failure && at < PAGE_WORDS; at++) {
    const uint32_t word = late_words[at];
    if (word != SPOOL_BLANK && in_flash(late_page)[at] != word) failure = SPOOL_WORN;
  }
  memset(late_words, 0xff, FLASH_PAGE_BYTES);
  late_page = NO_PAGE;
}

void spool_start(uint32_t *words, size_t bytes, void (*on_progress)(bool is_writing)) {
  late_words = words;
  late_page = NO_PAGE;
  flush_late_words();
  top = buffer = words + PAGE_WORDS;
  buffer_end = words + bytes / FLASH_PAGE_BYTES * PAGE_WORDS;
  report_progress = on_progress;
}

uint32_t spool_length(void) { return flushed + (top - buffer) * WORD_BYTES; }

uint32_t spool_add(uint32_t word) {
  // The later half stays, since most of the words still to be filled in are there.
  if (top == buffer_end) flush_pages((buffer_end - buffer) / PAGE_WORDS / 2);
  if (spool_length() % FLASH_SECTOR_BYTES == 0) report_progress(false);
  *top++ = word;
  return spool_length() - WORD_BYTES;
}

void spool_add_all(const void *words, size_t bytes) {
  for (size_t at = 0; at < bytes; at += WORD_BYTES) {
    uint32_t word;
    memcpy(&word, (const uint8_t *)words + at, WORD_BYTES);
    spool_add(word);
  }
}

void spool_fill(uint32_t position, uint32_t word) {
  if (position >= flushed) {
    buffer[(position - flushed) / WORD_BYTES] = word;
    return;
  }
  const uint32_t page = position - position % FLASH_PAGE_BYTES;
  if (page != late_page) flush_late_words();
  late_page = page;
  late_words[(position - page) / WORD_BYTES] = word;
}

const uint32_t *spool_words(void) { return flushed > 0 ? in_flash(0) : buffer; }

void spool_flush(void) {
  while ((top - buffer) % PAGE_WORDS != 0) *top++ = SPOOL_BLANK;
  flush_pages((top - buffer) / PAGE_WORDS);
  flush_late_words();
}

const char *spool_failure(void) { return failure; }
