// Gets a module translated and into RAM. A large one is kept in flash, so that later starts skip
// the work, and so that the functions for which RAM has no room can run from there.
#include "module/engine.h"

#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "constants.h"
#include "instance.h"
#include "scratch.h"
#include "spool.h"

#include "wasm3.h"

#if PICO_RP2040
/** So much code is translated while the panel comes out of reset, and needs no keeping. */
#define QUICK_CODE_BYTES (8 * 1024)
#else
#define QUICK_CODE_BYTES MAX_CODE_BYTES
#endif
/** What the RP2350 has beyond the RP2040's RAM. To take more could fail a module that fits both. */
#define MOST_QUICK_BYTES (256 * 1024)
/** Small, so that flash is written as translation goes on, and the progress shown is even. */
#define KEEPING_BUFFER_BYTES (4 * FLASH_SECTOR_BYTES)
/** Bytes of translation for one of code. Usual code takes 3, and any that takes more is kept. */
#define MOST_GROWTH 4
/** Left on the heap. Nothing here calls malloc, but code added to the shim may. */
#define SPARE_RAM_BYTES 4096
/** "PTRN". */
#define SEAL_MAGIC 0x4e525450

/** All that a translation depends on. */
typedef struct {
  uint32_t magic;
  /** Two unrelated sums, since a cart with a chosen CRC is easy to make. */
  uint32_t cart_checksum, cart_hash;
  uint32_t firmware_hash, memory_bytes;
  uintptr_t ram;
} origin_t;

/** Stands in front of an image in flash, and is the last part to be written. */
typedef struct {
  origin_t origin;
  uint32_t image_bytes, image_hash;
} seal_t;

const char ENGINE_NAME[] = "wasm3 0.5.0, ported";

static const loading_t *loading;
static const seal_t *const SEAL = (const seal_t *)FLASH_TRANSLATION;

// From memory.ld. The firmware's code and constants are these; a board's settings lie elsewhere.
extern uint8_t __HeapLimit[], __hot_code_source[], __flash_binary_end[];

/** Several times as quick as a CRC. Each round can be undone, so one wrong word always shows. */
static uint32_t hash_of(const void *words, size_t bytes) {
  uint32_t hash = bytes;
#pragma GCC unroll 8
  for (const uint32_t *word = words, *end = word + bytes / sizeof *word; word < end; word++) {
    hash = (hash ^ *word) * 0x9e3779b1;
    hash ^= hash >> 15;
  }
  return hash;
}

static origin_t origin_of(const program_t *program, const uint8_t *ram) {
  const size_t firmware_bytes = (uintptr_t)__flash_binary_end - (uintptr_t)__hot_code_source;
  return (origin_t){SEAL_MAGIC,
                    program->checksum,
                    hash_of(program->wasm, program->length + 3),
                    hash_of(__hot_code_source, firmware_bytes),
                    program->memory_bytes,
                    (uintptr_t)ram};
}

static bool is_kept(const origin_t *origin) {
  return memcmp(&SEAL->origin, origin, sizeof *origin) == 0 &&
         SEAL->image_bytes <= FLASH_TRANSLATION_BYTES - sizeof *SEAL &&
         SEAL->image_hash == hash_of(SEAL + 1, SEAL->image_bytes);
}

static const char *keep(const origin_t *origin) {
  const uint32_t image_bytes = spool_length() - sizeof *SEAL;
  spool_flush();
  if (spool_failure()) return spool_failure();
  const seal_t seal = {*origin, image_bytes, hash_of(SEAL + 1, image_bytes)};
  uint32_t words[sizeof seal / sizeof(uint32_t)];
  memcpy(words, &seal, sizeof seal);
  for (size_t at = 0; at < sizeof seal; at += sizeof *words)
    spool_fill(at, words[at / sizeof *words]);
  spool_flush();
  return spool_failure();
}

static void on_progress(bool is_writing) {
  loading->keep_alive();
  if (is_writing) loading->show_progress(image_code_bytes_done(), image_code_bytes());
}

static uint8_t *memory_end_of(const layout_t *layout) {
  return memory_of(layout) + layout->memory_bytes;
}

/** Leaves the image sealed in flash, or else in the spool's buffer if all of it can stay in RAM. */
static const char *translate(const program_t *program, const origin_t *origin,
                             const uint8_t *ram_end) {
  scratch_start((void *)origin->ram, __HeapLimit);
  const char *error =
      image_parse(program->wasm, program->length, origin->ram, program->memory_bytes);
  if (error) return error;
  const bool is_quick = image_code_bytes() <= QUICK_CODE_BYTES;
  const size_t buffer_bytes =
      KEEPING_BUFFER_BYTES +
      (is_quick ? MIN(MOST_GROWTH * image_code_bytes(), MOST_QUICK_BYTES) : 0);
  uint32_t *const buffer = scratch_allocate(buffer_bytes);
  const uint8_t *const memory_end = memory_end_of(image_layout());
  if (!buffer || memory_end > ram_end) return SPOOL_FULL;

  spool_start(buffer, buffer_bytes, on_progress);
  while (spool_length() < sizeof *SEAL) spool_add(SPOOL_BLANK);
  error = image_write();
  if (error) return error;
  const bool can_stay =
      spool_words() != (const uint32_t *)SEAL && (ptrdiff_t)spool_length() <= ram_end - memory_end;
  return is_quick && can_stay ? NULL : keep(origin);
}

static problem_t problem_from(const char *error) {
  if (error == SPOOL_FULL || error == m3Err_mallocFailed || error == m3Err_mallocFailedCodePage) {
    return (problem_t){"Out of memory", SPOOL_FULL};
  }
  if (error == SPOOL_WORN) return (problem_t){"Worn flash", error};
  if (error == m3Err_unknownOpcode) error = "It uses floats, or an instruction that wasm3 lacks.";
  return (problem_t){"Bad module", error};
}

problem_t engine_load(const program_t *program, const loading_t *callbacks, instance_t *instance) {
  loading = callbacks;
  uint8_t *const ram = sbrk(0);
  const uint8_t *const ram_end = (const uint8_t *)((uintptr_t)__HeapLimit - SPARE_RAM_BYTES);
  const origin_t origin = origin_of(program, ram);
  const seal_t *seal = SEAL;
  if (!is_kept(&origin)) {
    const char *const error = translate(program, &origin, ram_end);
    if (error) return problem_from(error);
    seal = (const seal_t *)spool_words();
  }

  const image_t *image = (const image_t *)(seal + 1);
  uint8_t *used = memory_end_of(&image->layout);
  // The functions take what is free, but would run without it.
  *instance = (instance_t){memory_of(&image->layout), image->layout.memory_bytes,
                           (uintptr_t)__HeapLimit - (uintptr_t)used};
  if (seal == SEAL) {
    used = instance_load(image, program->wasm, used, ram_end);
  } else {
    const size_t image_bytes = spool_length() - sizeof *seal;
    image = memmove(used, image, image_bytes);
    used += image_bytes;
    instance_load(image, program->wasm, used, used);
  }
  sbrk(used - ram);
  return NO_PROBLEM;
}
