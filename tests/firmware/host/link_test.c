// The link with the real frames and logs, between a made-up host and a made-up module.
#define CHIP_BYTES FLASH_SAVES_BYTES
#include "torn_flash.h"

#include "module/game.h"
#include "storage/crc32.h"
#include "storage/keeper.h"
#include "storage/save_flash.h"
#include "usb/frame.h"
#include "usb/link.h"
#include "usb/serial.h"

#define NO_REPLY (-1)

static const cart_t CART = {.game_id = "picomino"};
static const uint8_t NO_REPLAYS[FLASH_REPLAYS_BYTES] __attribute__((aligned(4)));
const flash_t SAVE_FLASH = {chip, erase_sector, program_page}, REPLAY_FLASH = {NO_REPLAYS, 0, 0};

/** On its own, so that the sanitizer sees any write outside it. */
static uint8_t inbox[SAVE_CAPACITY];
static uint8_t stream[2 * SAVE_CAPACITY];
static uint32_t stream_length, stream_at, stream_cut;
static frame_reader_t replies;
static int status = NO_REPLY, merge_result, merges, restarts;
static jmp_buf restart;

uint8_t *game_memory(uint32_t address, uint32_t bytes) {
  CHECK(address == INBOX && bytes == sizeof inbox);
  return inbox;
}

/** A module of the first release, which plays no duels. */
uint32_t game_port(__attribute__((unused)) uint32_t address) { return 0; }

void game_set_port(uint32_t address, uint32_t value) {
  CHECK(address == PORT_INBOX_LENGTH && value <= sizeof inbox);
}

static int32_t give_command(int32_t id, __attribute__((unused)) int32_t argument) {
  if (id == COMMAND_PAUSE) return RESULT_OK;
  merges++;
  return merge_result;
}

bool keeper_owes(void) { return false; }
void keeper_hurry(void) {}
void serial_listen(void) {}
bool replays_load(__attribute__((unused)) const uint8_t *replay,
                  __attribute__((unused)) uint32_t length) {
  return true;
}
static uint64_t now_us(void) { return 0; }

/** Fills the whole line. */
static bool describe(uint32_t number, char *line, uint32_t bytes) {
  memset(line, 'x', bytes);
  line[bytes - 1] = 0;
  return number < 2;
}

bool serial_read(uint8_t *byte) {
  if (stream_at == stream_cut) return false;
  *byte = stream[stream_at++];
  return true;
}

void serial_write(const uint8_t *bytes, uint32_t length) {
  while (--length > 0) CHECK(frame_read(&replies, *bytes++) == 0);
  CHECK(frame_read(&replies, *bytes) >= LINK_HEADER_BYTES);
  CHECK(replies.message[LINK_VERSION_AT] == LINK_VERSION);
  status = replies.message[LINK_KIND_AT] - LINK_REPLY;
}

void serial_restart(void) {
  restarts++;
  longjmp(restart, 1);
}

/** Adds a request to the stream. Its body is one word, and then bytes. */
static void request(uint8_t kind, uint32_t word, const void *bytes, uint32_t count) {
  uint8_t message[LINK_MESSAGE_BYTES] = {LINK_VERSION, kind};
  memcpy(message + LINK_HEADER_BYTES, &word, sizeof word);
  memcpy(message + LINK_HEADER_BYTES + sizeof word, bytes, count);
  stream_length += frame_write(stream + stream_length, message, LINK_HEADER_BYTES + 4 + count);
}

static void deliver(uint8_t kind, const uint8_t *save, uint32_t length) {
  stream_length = 0;
  for (uint32_t at = 0; at < length; at += LINK_CHUNK_BYTES) {
    const uint32_t left = length - at;
    request(LINK_WRITE, at, save + at, left < LINK_CHUNK_BYTES ? left : LINK_CHUNK_BYTES);
  }
  const uint32_t checksum = crc32(0, save, length);
  request(kind, length, &checksum, sizeof checksum);
}

/** Serves the stream up to where the cable is pulled, and returns the last reply's status. */
static int serve(uint32_t cut) {
  stream_at = 0;
  stream_cut = cut;
  status = NO_REPLY;
  link_start((link_shim_t){
      .cart = &CART, .give_command = give_command, .describe = describe, .now_us = now_us});
  if (setjmp(restart)) return status;
  while (stream_at < stream_cut) link_serve();
  return status;
}

static bool is_saved(const uint8_t *save, uint32_t length) {
  uint32_t found_length;
  const uint8_t *found = save_log_find(&FLASH, CART.game_id, &found_length);
  return found && found_length == length && memcmp(found, save, length) == 0;
}

static uint8_t old[300], new[500];

static void start(void) {
  start_blank();
  for (size_t at = 0; at < sizeof old; at++) old[at] = random_below(256);
  for (size_t at = 0; at < sizeof new; at++) new[at] = random_below(256);
  CHECK(save_log_store(&FLASH, CART.game_id, old, sizeof old));
}

static void a_restore_cut_at_any_byte_changes_nothing_and_can_be_done_again(void) {
  start();
  deliver(LINK_RESTORE, new, sizeof new);
  // With only its last zero missing, the next attempt would complete the request.
  for (uint32_t cut = 0; cut < stream_length - 1; cut++) {
    serve(cut);
    CHECK(is_saved(old, sizeof old) && merges == 0 && restarts == 0);
  }
  CHECK(serve(stream_length) == LINK_OK && is_saved(new, sizeof new) && restarts == 1);
}

static void a_save_with_any_byte_lost_on_the_way_is_not_used(void) {
  start();
  deliver(LINK_RESTORE, new, sizeof new);
  for (uint32_t at = 1; at < stream_length - 1; at++) {
    if (stream[at] == 0) continue;
    memset(inbox, 0, sizeof inbox);
    stream[at] ^= 0x10;
    serve(stream_length);
    stream[at] ^= 0x10;
    CHECK(is_saved(old, sizeof old) && merges == 0);
  }
}

static void a_save_that_the_module_cannot_read_is_not_restored(void) {
  static const int RESULTS[] = {RESULT_WRONG_KIND, RESULT_DAMAGED, RESULT_NEWER, COMMAND_TRAPPED};
  start();
  deliver(LINK_RESTORE, new, sizeof new);
  for (int index = 0; index < 4; index++) {
    merge_result = RESULTS[index];
    CHECK(serve(stream_length) == LINK_OK && is_saved(old, sizeof old));
    CHECK(memcmp(replies.message + LINK_HEADER_BYTES, &merge_result, 4) == 0);
  }
}

static void a_worn_flash_is_reported_and_keeps_the_old_save(void) {
  start();
  worn_out = UINT32_MAX;
  deliver(LINK_RESTORE, new, sizeof new);
  CHECK(serve(stream_length) == LINK_FLASH_FAILED && is_saved(old, sizeof old));
}

static void well_framed_nonsense_is_answered_and_stays_in_bounds(void) {
  static const uint32_t EDGES[] = {0, sizeof old, SAVE_CAPACITY - LINK_CHUNK_BYTES, SAVE_CAPACITY};
  unsigned seen[LINK_FLASH_FAILED + 1] = {0};
  start();
  for (int turn = 0; turn < 20000; turn++) {
    uint8_t message[LINK_MESSAGE_BYTES];
    for (size_t at = 0; at < sizeof message; at++) message[at] = random_below(256);
    if (random_below(20)) message[LINK_VERSION_AT] = LINK_VERSION;
    if (random_below(20)) message[LINK_KIND_AT] = random_below(11);
    const uint32_t word = EDGES[random_below(4)] + random_below(5) - 2;
    if (random_below(4)) memcpy(message + LINK_HEADER_BYTES, &word, sizeof word);
    const uint32_t length =
        random_below(2) ? 4 + 4 * random_below(3) : 1 + random_below(sizeof message);
    const bool is_request = length >= LINK_HEADER_BYTES && message[LINK_KIND_AT] < LINK_REPLY;
    CHECK((serve(frame_write(stream, message, length)) != NO_REPLY) == is_request);
    if (is_request) seen[status]++;
  }
  CHECK(seen[LINK_OK] && seen[LINK_OTHER_VERSION] && seen[LINK_BAD_REQUEST] &&
        seen[LINK_NO_SUCH_ITEM] && seen[LINK_MISMATCH]);
  CHECK(is_saved(old, sizeof old) && merges == 0);
}

RUN_TESTS(TEST(a_restore_cut_at_any_byte_changes_nothing_and_can_be_done_again),
          TEST(a_save_with_any_byte_lost_on_the_way_is_not_used),
          TEST(a_save_that_the_module_cannot_read_is_not_restored),
          TEST(a_worn_flash_is_reported_and_keeps_the_old_save),
          TEST(well_framed_nonsense_is_answered_and_stays_in_bounds))
