// Messages on a stream of bytes that others write to as well. docs/usb-link.md has the format.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "constants.h"

#define FRAME_CHECKSUM_BYTES 4
/** A message and its checksum, stuffed, between two zeros. */
#define FRAME_BYTES (LINK_MESSAGE_BYTES + FRAME_CHECKSUM_BYTES + 3)

/** Starts as all zeros. */
typedef struct {
  uint8_t message[LINK_MESSAGE_BYTES + FRAME_CHECKSUM_BYTES];
  /** Bytes since the last zero, counted no further than is too many for a frame. */
  uint8_t count;
  /** Bytes to go until the next one that stands for a zero. */
  uint8_t run;
} frame_reader_t;

/**
 * Takes the next byte of the stream. If it ends a whole frame, returns the length of the message,
 * which stays in the reader until the next call. Otherwise returns 0.
 */
uint32_t frame_read(frame_reader_t *reader, uint8_t byte);

/** Frames up to LINK_MESSAGE_BYTES, and returns the frame's length. */
uint32_t frame_write(uint8_t frame[FRAME_BYTES], const void *message, uint32_t length);
