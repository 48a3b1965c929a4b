#include "link.h"

#include <assert.h>
#include <string.h>

#include "frame.h"
#include "module/cable.h"
#include "serial.h"
#include "storage/crc32.h"
#include "storage/keeper.h"
#include "storage/replay_log.h"
#include "storage/replays.h"
#include "storage/save_flash.h"

/** So few that a press which comes meanwhile waits less than it does for a strip of pixels. */
#define BYTES_IN_A_TURN 16
#define WORD_BYTES 4

typedef struct {
  uint8_t version;
  uint8_t kind;
  uint16_t tag;
  union {
    struct {
      uint32_t length;
      uint32_t checksum;
    } contents;
    struct {
      uint32_t offset;
      uint8_t bytes[LINK_CHUNK_BYTES];
    } chunk;
    struct {
      char game_id[CART_GAME_ID_BYTES];
      char version[sizeof PICOMINO_VERSION];
    } hello;
    uint8_t carried[LINK_CHUNK_BYTES];
    char line[LINK_CHUNK_BYTES];
    struct {
      uint32_t result, took_us, verdict, score, lines, pieces, time_ms;
    } tried;
    uint32_t item;
    uint32_t result;
  };
} message_t;

static_assert(offsetof(message_t, version) == LINK_VERSION_AT &&
                  offsetof(message_t, kind) == LINK_KIND_AT &&
                  offsetof(message_t, tag) == LINK_TAG_AT &&
                  offsetof(message_t, item) == LINK_HEADER_BYTES &&
                  sizeof(message_t) == LINK_MESSAGE_BYTES,
              "message_t is the message of link-protocol.ts");

/** A reply is written over its request. This says how it went, and how much follows the header. */
typedef struct {
  uint8_t status;
  uint8_t length;
} reply_t;

static link_shim_t shim;
static frame_reader_t reader;
/** What LINK_READ reads. Flash may change under it, which the host finds by the checksum. */
static const uint8_t *open_save;
static const reel_t *open_reel;
static uint32_t open_length;
static uint32_t carry_count;

static reply_t only(uint8_t status) { return (reply_t){status, 0}; }

static reply_t say_hello(message_t *message) {
  memcpy(message->hello.game_id, shim.cart->game_id, CART_GAME_ID_BYTES);
  memcpy(message->hello.version, PICOMINO_VERSION, sizeof PICOMINO_VERSION);
  return (reply_t){LINK_OK, sizeof message->hello - 1};
}

/** Comes before any slow work. Returns whether flash now holds all that the module has to keep. */
static bool pause_and_store(void) {
  shim.give_command(COMMAND_PAUSE, 0);
  keeper_hurry();
  return !keeper_owes();
}

static reply_t open_item(message_t *message) {
  open_length = 0;
  if (!pause_and_store()) return only(LINK_BUSY);
  if (message->item == LINK_ITEM_SAVE) {
    open_reel = NULL;
    open_save = save_log_find(&SAVE_FLASH, shim.cart->game_id, &open_length);
    if (!open_save) return only(LINK_NO_SUCH_ITEM);
    message->contents.checksum = crc32(0, open_save, open_length);
  } else {
    open_reel =
        replay_log_list(&REPLAY_FLASH, shim.cart->game_id, message->item - LINK_ITEM_FIRST_REPLAY);
    if (!open_reel) return only(LINK_NO_SUCH_ITEM);
    open_length = open_reel->length;
    message->contents.checksum = open_reel->replay_checksum;
  }
  message->contents.length = open_length;
  return (reply_t){LINK_OK, sizeof message->contents};
}

static reply_t read_chunk(message_t *message) {
  const uint32_t offset = message->chunk.offset;
  if (offset >= open_length) return only(LINK_BAD_REQUEST);
  const uint32_t left = open_length - offset;
  const uint32_t count = left < LINK_CHUNK_BYTES ? left : LINK_CHUNK_BYTES;
  if (open_reel) {
    replay_log_read(&REPLAY_FLASH, open_reel, offset, message->chunk.bytes, count);
  } else {
    memcpy(message->chunk.bytes, open_save + offset, count);
  }
  return (reply_t){LINK_OK, WORD_BYTES + count};
}

static uint8_t *inbox(void) { return game_memory(INBOX, SAVE_CAPACITY); }

static reply_t write_chunk(const message_t *message, uint32_t count) {
  if (message->chunk.offset > SAVE_CAPACITY - count) return only(LINK_BAD_REQUEST);
  memcpy(inbox() + message->chunk.offset, message->chunk.bytes, count);
  return only(LINK_OK);
}

/** Makes ready to give the module what the host has written. Returns a status. */
static uint8_t accept_inbox(const message_t *message) {
  const uint32_t length = message->contents.length;
  if (length == 0 || length > SAVE_CAPACITY) return LINK_BAD_REQUEST;
  if (!pause_and_store()) return LINK_BUSY;
  if (crc32(0, inbox(), length) != message->contents.checksum) return LINK_MISMATCH;
  game_set_port(PORT_INBOX_LENGTH, length);
  return LINK_OK;
}

static reply_t merge(message_t *message) {
  const uint8_t status = accept_inbox(message);
  if (status != LINK_OK) return only(status);
  message->result = shim.give_command(COMMAND_MERGE_SCORES, 0);
  keeper_hurry();
  return (reply_t){LINK_OK, WORD_BYTES};
}

static void send(message_t *message, reply_t reply) {
  uint8_t frame[FRAME_BYTES];
  message->version = LINK_VERSION;
  message->kind = LINK_REPLY | reply.status;
  serial_write(frame, frame_write(frame, message, LINK_HEADER_BYTES + reply.length));
}

/**
 * A merge shows whether the module can read the save. What that does to the module is never
 * stored, because the Pico restarts whatever the result. So this returns only a refusal.
 */
static reply_t restore(message_t *message) {
  const uint8_t status = accept_inbox(message);
  if (status != LINK_OK) return only(status);
  const uint32_t length = message->contents.length;
  const int32_t result = shim.give_command(COMMAND_MERGE_SAVE, 0);
  // A module that merges nothing cannot be asked, and gets the save on trust.
  message->result = result == RESULT_REFUSED ? RESULT_OK : result;

  reply_t reply = {LINK_OK, WORD_BYTES};
  if (crc32(0, inbox(), length) != message->contents.checksum) {
    reply = only(LINK_MISMATCH);
  } else if (message->result == RESULT_OK &&
             !save_log_store(&SAVE_FLASH, shim.cart->game_id, inbox(), length)) {
    reply = only(LINK_FLASH_FAILED);
  }
  send(message, reply);
  serial_restart();
}

static reply_t carry(const message_t *message, uint32_t count) {
  if (!cable_exists()) return only(LINK_BAD_REQUEST);
  cable_put(message->carried, count);
  carry_count++;
  return only(LINK_OK);
}

static reply_t describe(message_t *message) {
  if (!shim.describe(message->item, message->line, sizeof message->line))
    return only(LINK_NO_SUCH_ITEM);
  return (reply_t){LINK_OK, strlen(message->line)};
}

static int32_t play_to_end(uint32_t length) {
  if (!replays_load(inbox(), length)) return RESULT_REFUSED;
  int32_t result = shim.give_command(COMMAND_PLAY_REPLAY, 0);
  if (result == RESULT_OK) result = shim.give_command(COMMAND_REPORT, 0);
  if (result == RESULT_OK) result = shim.give_command(COMMAND_SEEK, game_port(REPORT_REPLAY_MS));
  return result == RESULT_OK ? shim.give_command(COMMAND_REPORT, 0) : result;
}

/** A ranked game is only suspended by a replay. */
static bool would_replay_end_game(void) {
  const bool is_in_duel = cable_exists() && game_port(PORT_DUEL) != DUEL_CLOSED;
  return is_in_duel || game_port(PORT_LIVE_GAME) == LIVE_PRACTICE;
}

static reply_t try_replay(message_t *message) {
  const uint8_t status = would_replay_end_game() ? LINK_IN_USE : accept_inbox(message);
  if (status != LINK_OK) return only(status);
  const uint64_t start_us = shim.now_us();
  message->tried.result = play_to_end(message->contents.length);
  message->tried.took_us = shim.now_us() - start_us;
  message->tried.verdict = game_port(REPORT_VERDICT);
  message->tried.score = game_port(REPORT_SCORE);
  message->tried.lines = game_port(REPORT_LINES);
  message->tried.pieces = game_port(REPORT_PIECES);
  message->tried.time_ms = game_port(REPORT_TIME_MS);
  return (reply_t){LINK_OK, sizeof message->tried};
}

static reply_t answer(message_t *message, uint32_t length) {
  if (message->version != LINK_VERSION) return only(LINK_OTHER_VERSION);
  const uint8_t kind = message->kind;
  if (kind == LINK_HELLO) return say_hello(message);
  if (kind == LINK_OPEN && length == WORD_BYTES) return open_item(message);
  if (kind == LINK_READ && length == WORD_BYTES) return read_chunk(message);
  if (kind == LINK_WRITE && length > WORD_BYTES) return write_chunk(message, length - WORD_BYTES);
  if (kind == LINK_MERGE && length == sizeof message->contents) return merge(message);
  if (kind == LINK_RESTORE && length == sizeof message->contents) return restore(message);
  if (kind == LINK_CARRY && length <= LINK_CHUNK_BYTES) return carry(message, length);
  if (kind == LINK_DESCRIBE && length == WORD_BYTES) return describe(message);
  if (kind == LINK_TRY_REPLAY && length == sizeof message->contents) return try_replay(message);
  return only(LINK_BAD_REQUEST);
}

static void take_message(uint32_t length) {
  message_t message;
  if (length < LINK_HEADER_BYTES) return;
  memcpy(&message, reader.message, length);
  // A terminal's echo brings the firmware's own replies back.
  if (message.kind & LINK_REPLY) return;
  // A host that gets no answer looks in the port's text for the reason.
  if (!shim.cart && message.kind != LINK_DESCRIBE) return;
  send(&message, answer(&message, length - LINK_HEADER_BYTES));
}

void link_start(link_shim_t new_shim) {
  shim = new_shim;
  serial_listen();
}

void link_serve(void) {
  uint8_t byte;
  for (int count = 0; count < BYTES_IN_A_TURN && serial_read(&byte); count++) {
    const uint32_t length = frame_read(&reader, byte);
    if (length == 0) continue;
    take_message(length);
    return;
  }
}

uint32_t link_carry_count(void) { return carry_count; }

void link_send_carried(void) {
  message_t message;
  message.tag = 0;
  send(&message, (reply_t){LINK_CARRIED, cable_take(message.carried, sizeof message.carried)});
}
