#include "doctor.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "hardware/clocks.h"
#include "hardware/timer.h"

#include "board.h"
#include "buttons.h"
#include "clock.h"
#include "module/game.h"
#include "panel.h"
#include "stopwatch.h"
#include "storage/cart.h"
#include "storage/crc32.h"
#include "storage/save_flash.h"
#include "usb/link.h"
#include "usb/serial.h"

typedef struct {
  uint32_t checksum;
  char text[128];
} fault_note_t;

/** RAM outlives a restart, and at power-on its noise fails the checksum. */
static fault_note_t __uninitialized_ram(last_fault);

static const char *showing = "the game";
static char *cursor, *line_end;

static __attribute__((format(printf, 1, 2))) void add(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cursor, line_end - cursor, format, arguments);
  va_end(arguments);
  cursor += strlen(cursor);
}

/** With two decimals. */
static void add_thousandths(const char *before, uint32_t thousandths, const char *unit) {
  const unsigned hundredths = (thousandths + 5) / 10;
  add("%s%u.%02u %s", before, hundredths / 100, hundredths % 100, unit);
}

static void version(void) { add("Version: " PICOMINO_VERSION); }

static void chip(void) {
#if PICO_RP2350
  add("Chip: RP2350, revision %u", rp2350_chip_version());
#else
  add("Chip: RP2040, revision %u", rp2040_chip_version());
#endif
}

static void board(void) {
  add("Board: %s, %s on %ldx%ld glass, SPI mode %ld", BOARD_NAME,
      BOARD_CONTROLLER == ILI9341 ? "ILI9341" : "ST7789", BOARD_GLASS_WIDTH, BOARD_GLASS_HEIGHT,
      BOARD_SPI_MODE);
}

static void pins(void) {
  add("Pins:");
#define ADD_PIN(name)                                                                              \
  if (is_pin(BOARD_##name##_PIN)) add(" " #name "=%ld", BOARD_##name##_PIN);
  EACH_PIN(ADD_PIN)
}

static void clocks(void) {
  add_thousandths("Clocks: system ", clock_get_hz(clk_sys) / 1000, "MHz");
  add_thousandths(", panel ", panel_hz() / 1000, "MHz");
}

static void flash(void) {
  const flash_facts_t facts = flash_facts();
  add("Flash: id %06lx, %lu KB, read with %02lxh", facts.id, facts.bytes / 1024,
      facts.read_command);
  add_thousandths(" at ", clock_get_hz(clk_sys) / 1000 / MAX(facts.divider, 1), "MHz");
}

static void engine(void) { add("Engine: %s", ENGINE_NAME); }

static void cart(void) {
  const cart_t *const cart = (const cart_t *)FLASH_MODULE;
  if (flash_check().title || cart->magic != CART_MAGIC) return add("Cart: none");
  add("Cart: %.*s, %lu bytes, checksum %08lx, %lu bytes of RAM free", CART_GAME_ID_BYTES,
      cart->game_id, cart->length, cart->checksum, game_free_ram_bytes());
}

static void state(void) {
  add("Showing: %s, %lu s after the start", showing, (uint32_t)(time_us_64() / 1000000));
}

static uint32_t checksum_of_fault(void) {
  return crc32(0, last_fault.text, sizeof last_fault.text);
}

static void fault(void) {
  add("Last fault: %s",
      last_fault.checksum == checksum_of_fault() ? last_fault.text : "none since power-on");
}

static void buttons(void) {
  const uint32_t held = buttons_held();
  add("Buttons held:%s", held ? "" : " none");
#define ADD_BUTTON(name)                                                                           \
  if (held & BUTTON_##name) add(" " #name);
  EACH_BUTTON(ADD_BUTTON)
}

static void presses(void) {
  const press_times_t times = stopwatch_times();
  add("Press to panel: ");
  if (times.count == 0) return add("none timed yet. Play for a moment, and ask again");
  add_thousandths("median ", times.median_us, "ms");
  add_thousandths(", best ", times.best_us, "ms");
  add_thousandths(", worst ", times.worst_us, "ms");
  add(", of the last %lu", times.count);
}

bool doctor_describe(uint32_t number, char *line, uint32_t bytes) {
  static void (*const LINES[])(void) = {version, chip, board, pins,  clocks,  flash,
                                        engine,  cart, state, fault, buttons, presses};
  if (number >= count_of(LINES)) return false;
  cursor = line;
  line_end = line + bytes;
  LINES[number]();
  return true;
}

void doctor_note_fault(problem_t problem) {
  snprintf(last_fault.text, sizeof last_fault.text, "%s: %s", problem.title, problem.detail);
  last_fault.checksum = checksum_of_fault();
}

static bool (*is_wait_over)(void);

static bool has_work(void) { return serial_has_input() || (is_wait_over && is_wait_over()); }

void doctor_wait(const char *screen, uint64_t wake_us, bool (*is_done)(void)) {
  showing = screen;
  is_wait_over = is_done;
  link_start((link_shim_t){.describe = doctor_describe});
  while (time_us_64() < wake_us && !(is_done && is_done())) {
    clock_sleep(wake_us, has_work);
    link_serve();
  }
}
