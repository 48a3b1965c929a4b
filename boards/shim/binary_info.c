// What `picotool info -a` shows of this firmware, and the settings that `picotool config` lists.
// The values here are blanks. No code in this file may read them, or the compiler would use those.
#include "pico/binary_info.h"

#include "board.h"

#define PICOMINO_TAG BINARY_INFO_MAKE_TAG('P', 'M')
#define NAME_PREFIX "board="
#define NAME_BYTES 64

/** Apart from the code and its constants, so that one translation of a module serves every board.
 */
#define BOARD_FACT __attribute__((section(".board_facts")))

extern char __flash_binary_end[];

// The name is both a setting and the end of a build attribute.
static const char BOARD_FACT name_attribute[sizeof NAME_PREFIX - 1 + NAME_BYTES] = NAME_PREFIX;
#define NAME (name_attribute + sizeof NAME_PREFIX - 1)
const char *const BOARD_NAME = NAME;

bi_decl(bi_binary_end((intptr_t)__flash_binary_end));
bi_decl(bi_program_name("Picomino"));
bi_decl(bi_program_version_string(PICOMINO_VERSION));
bi_decl(bi_program_description("A falling-block game in WebAssembly, run by wasm3"));
bi_decl(bi_program_build_attribute(name_attribute));

// The SDK's macros name their records by line number, so a list cannot use them.
#define RECORD(name, kind, ...)                                                                    \
  static const kind BOARD_FACT name##_record = {__VA_ARGS__};                                      \
  __attribute__((used,                                                                             \
                 section(".binary_info.keep.board"))) static const void *const name##_entry =      \
      &name##_record;

RECORD(name, binary_info_ptr_string_with_name_t,
       .core = {BINARY_INFO_TYPE_PTR_STRING_WITH_NAME, PICOMINO_TAG}, .value = NAME,
       .label = "BOARD_NAME", .len = NAME_BYTES)

// In RAM, so that a press never waits for the flash's cache to fetch one.
#define SETTING(name, blank)                                                                       \
  const int32_t __not_in_flash("board") name = blank;                                              \
  RECORD(name, binary_info_ptr_int32_with_name_t,                                                  \
         .core = {BINARY_INFO_TYPE_PTR_INT32_WITH_NAME, PICOMINO_TAG},                             \
         .value = (const int *)&name, .label = #name)

#define DEFINE_NUMBER(name) SETTING(BOARD_##name, 0)
EACH_NUMBER(DEFINE_NUMBER)

#define DEFINE_PIN(name)                                                                           \
  SETTING(BOARD_##name##_PIN, NO_PIN)                                                              \
  RECORD(name##_use, binary_info_pins_with_name_t,                                                 \
         .core = {BINARY_INFO_TYPE_PINS_WITH_NAME, BINARY_INFO_TAG_RASPBERRY_PI}, .label = #name)
EACH_PIN(DEFINE_PIN)

#if PICO_RP2040
/** From rp2040.ld. `picomino uf2 --cautious` copies this loader over the one that the ROM runs. */
extern const char __cautious_boot2[];
bi_decl(bi_int(PICOMINO_TAG, INFO_ID_CAUTIOUS_BOOT2, (intptr_t)__cautious_boot2));
#endif
