#include "check.h"
#include "usb/frame.h"

typedef struct {
  uint32_t length, frame_length;
  uint8_t bytes[LINK_MESSAGE_BYTES], frame[FRAME_BYTES];
} sample_t;

static frame_reader_t reader;

/** Of all zeros, of none, or of a mixture. */
static sample_t new_sample(uint32_t length) {
  sample_t sample = {.length = length};
  const uint32_t zeros_in_four = random_below(5);
  for (uint32_t at = 0; at < length; at++) {
    sample.bytes[at] = random_below(4) < zeros_in_four ? 0 : 1 + random_below(255);
  }
  sample.frame_length = frame_write(sample.frame, sample.bytes, length);
  return sample;
}

static sample_t any_sample(void) { return new_sample(1 + random_below(LINK_MESSAGE_BYTES)); }

/** Returns how many messages were found. Each must be the sample's. */
static unsigned feed(const uint8_t *bytes, uint32_t count, const sample_t *sample) {
  unsigned found = 0;
  for (uint32_t at = 0; at < count; at++) {
    const uint32_t length = frame_read(&reader, bytes[at]);
    if (length == 0) continue;
    CHECK(length == sample->length && memcmp(reader.message, sample->bytes, length) == 0);
    found++;
  }
  return found;
}

static unsigned feed_whole(const sample_t *sample) {
  return feed(sample->frame, sample->frame_length, sample);
}

static void a_frame_is_as_the_manual_shows_it(void) {
  static const uint8_t HELLO[] = {1, 1, 7, 0};
  static const uint8_t FRAMED[] = {0x00, 0x04, 0x01, 0x01, 0x07, 0x05,
                                   0x89, 0x44, 0x7b, 0xd7, 0x00};
  uint8_t frame[FRAME_BYTES];
  CHECK(frame_write(frame, HELLO, sizeof HELLO) == sizeof FRAMED);
  CHECK(memcmp(frame, FRAMED, sizeof FRAMED) == 0);
}

static void every_length_comes_back_with_zeros_only_at_its_ends(void) {
  for (uint32_t turn = 0; turn < 10 * LINK_MESSAGE_BYTES; turn++) {
    const sample_t sample = new_sample(1 + turn % LINK_MESSAGE_BYTES);
    CHECK(!memchr(sample.frame + 1, 0, sample.frame_length - 2) && feed_whole(&sample) == 1);
  }
}

static void a_frame_cut_at_any_byte_is_dropped_and_the_next_is_read(void) {
  for (int turn = 0; turn < 40; turn++) {
    const sample_t cut = any_sample(), next = any_sample();
    // With only its last zero missing it is whole, and the next frame's first zero ends it.
    for (uint32_t count = 0; count < cut.frame_length - 1; count++) {
      CHECK(feed(cut.frame, count, &cut) == 0 && feed_whole(&next) == 1);
    }
  }
}

static void a_frame_with_any_bit_wrong_is_dropped(void) {
  for (int turn = 0; turn < 10; turn++) {
    sample_t sample = any_sample();
    for (uint32_t bit = 8; bit < 8 * (sample.frame_length - 1); bit++) {
      sample.frame[bit / 8] ^= 1 << bit % 8;
      CHECK(feed_whole(&sample) == 0);
      sample.frame[bit / 8] ^= 1 << bit % 8;
    }
    CHECK(feed_whole(&sample) == 1);
  }
}

static void noise_of_any_length_hides_no_frame(void) {
  for (int turn = 0; turn < 2000; turn++) {
    uint8_t noise[3 * FRAME_BYTES];
    const uint32_t count = random_below(sizeof noise), least = random_below(2);
    for (uint32_t at = 0; at < count; at++) noise[at] = least + random_below(256 - least);
    const sample_t sample = any_sample();
    CHECK(feed(noise, count, &sample) == 0 && feed_whole(&sample) == 1);
  }
}

RUN_TESTS(TEST(a_frame_is_as_the_manual_shows_it),
          TEST(every_length_comes_back_with_zeros_only_at_its_ends),
          TEST(a_frame_cut_at_any_byte_is_dropped_and_the_next_is_read),
          TEST(a_frame_with_any_bit_wrong_is_dropped), TEST(noise_of_any_length_hides_no_frame))
