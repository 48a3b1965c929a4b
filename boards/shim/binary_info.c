// What `picotool info -a` shows of this firmware.
#include "pico/binary_info.h"

#include "board.h"

extern char __flash_binary_end[];

bi_decl(bi_binary_end((intptr_t)__flash_binary_end));
bi_decl(bi_program_name("Picomino"));
bi_decl(bi_program_version_string(PICOMINO_VERSION));
bi_decl(bi_program_description("A falling-block game in WebAssembly, run by wasm3"));
bi_decl(bi_program_build_attribute("board=" BOARD_NAME));

// The SDK's macros name their records by line number, so a list cannot use them.
#define DESCRIBE_PIN(name)                                                                         \
  static const binary_info_pins_with_name_t name##_pin = {                                         \
      .core = {.type = BINARY_INFO_TYPE_PINS_WITH_NAME, .tag = BINARY_INFO_TAG_RASPBERRY_PI},      \
      .pin_mask = PIN_BIT(BOARD_##name##_PIN),                                                     \
      .label = #name,                                                                              \
  };                                                                                               \
  __attribute__((used, section(".binary_info.keep.pins"))) static const void *const name##_entry = \
      &name##_pin;
EACH_PIN(DESCRIBE_PIN)
