#pragma once

#include <stddef.h>
#include <stdint.h>

/** zlib's CRC-32. Start with 0, and pass each result on to continue. */
uint32_t crc32(uint32_t so_far, const void *bytes, size_t length);
