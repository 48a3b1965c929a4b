// Takes a translation as it is written. It stays in a buffer if it fits, and goes to flash if not.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** A word that can be filled in later, even once it is in flash. */
#define SPOOL_BLANK UINT32_MAX

/**
 * `buffer` holds two sectors or more. `on_progress` is called at each sector's worth of words, and
 * before any go to flash.
 */
void spool_start(uint32_t *buffer, size_t bytes, void (*on_progress)(bool is_writing));

/** Returns the word's position, in bytes. */
uint32_t spool_add(uint32_t word);
void spool_add_all(const void *words, size_t bytes);
void spool_fill(uint32_t position, uint32_t word);
uint32_t spool_length(void);

/** Where it starts: in flash once any of it is there, and until then in the buffer. */
const uint32_t *spool_words(void);
/** Puts everything in flash. After this, words may be filled in but not added. */
void spool_flush(void);

/** NULL, or one of these two. After a failure, nothing more is written. */
const char *spool_failure(void);
extern const char SPOOL_FULL[], SPOOL_WORN[];
