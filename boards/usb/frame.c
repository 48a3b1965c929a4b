#include "frame.h"

#include <assert.h>
#include <string.h>

#include "storage/crc32.h"

/** The most bytes between the zeros of a frame. */
#define STUFFED_BYTES (FRAME_BYTES - 2)
static_assert(STUFFED_BYTES < UINT8_MAX, "no run is long enough to need COBS's code 255");

static uint32_t end_frame(frame_reader_t *reader) {
  const uint32_t count = reader->count;
  const bool is_whole = reader->run == 0 && count <= STUFFED_BYTES;
  reader->count = reader->run = 0;
  if (!is_whole || count <= 1 + FRAME_CHECKSUM_BYTES) return 0;

  const uint32_t length = count - 1 - FRAME_CHECKSUM_BYTES;
  uint32_t checksum;
  memcpy(&checksum, reader->message + length, sizeof checksum);
  return checksum == crc32(0, reader->message, length) ? length : 0;
}

uint32_t frame_read(frame_reader_t *reader, uint8_t byte) {
  if (byte == 0) return end_frame(reader);
  if (reader->count > STUFFED_BYTES || ++reader->count > STUFFED_BYTES) return 0;
  const bool is_code = reader->run == 0;
  reader->run = (is_code ? byte : reader->run) - 1;
  // The first code stands for nothing.
  if (reader->count > 1) reader->message[reader->count - 2] = is_code ? 0 : byte;
  return 0;
}

uint32_t frame_write(uint8_t frame[FRAME_BYTES], const void *message, uint32_t length) {
  const uint32_t checksum = crc32(0, message, length);
  const uint32_t end = 2 + length + sizeof checksum;
  frame[0] = frame[1] = frame[end] = 0;
  memcpy(frame + 2, message, length);
  memcpy(frame + 2 + length, &checksum, sizeof checksum);
  // Each zero inside the frame becomes the distance to the next.
  for (uint32_t next_zero = end, at = end - 1; at > 0; at--) {
    if (frame[at] != 0) continue;
    frame[at] = next_zero - at;
    next_zero = at;
  }
  return end + 1;
}
