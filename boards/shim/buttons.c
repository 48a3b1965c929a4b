#include "buttons.h"

#include "hardware/gpio.h"
#include "hardware/irq.h"
#include "hardware/sync.h"
#include "hardware/timer.h"

#include "board.h"
#include "stick.h"

#define BOTH_EDGES (GPIO_IRQ_EDGE_FALL | GPIO_IRQ_EDGE_RISE)

#define WITH_BIT(name) | BUTTON_##name
static_assert((0 EACH_BUTTON(WITH_BIT)) == (1 << DEBOUNCE_CONTACTS) - 1, "a contact is a button");

static debounce_t debounce;
static uint settle_alarm;
#define DECLARE_MASK(name) uint32_t name;
/** The bit of each button's pin, of them all, and of those that are low when pressed. */
static struct {
  EACH_BUTTON(DECLARE_MASK)
  uint32_t all, active_low;
} masks;
static bool has_stick;

static uint32_t buttons_on(uint32_t pins) {
#define IF_AMONG_PINS(name) | ((pins & masks.name) ? BUTTON_##name : 0)
  return 0 EACH_BUTTON(IF_AMONG_PINS);
}

static void sample(__unused uint alarm) {
  uint64_t again_us;
  do {
    const uint64_t now_us = time_us_64();
    const uint32_t closed = buttons_on(gpio_get_all() ^ masks.active_low);
    again_us = debounce_sample(&debounce, now_us, closed | (has_stick ? stick_read() : 0));
    if (has_stick) again_us = MIN(again_us, now_us + STICK_POLL_US);
  } while (again_us != UINT64_MAX &&
           hardware_alarm_set_target(settle_alarm, from_us_since_boot(again_us)));
}

static void on_edge(void) {
  // Only buttons have their interrupts enabled, so every latched edge can be cleared.
  for (uint word = 0; word < count_of(io_bank0_hw->intr); word++) {
    io_bank0_hw->intr[word] = io_bank0_hw->proc0_irq_ctrl.ints[word];
  }
  sample(settle_alarm);
}

void buttons_connect(void) {
#define FIND_MASK(name) masks.all |= masks.name = pin_bit(BOARD_##name##_PIN);
  EACH_BUTTON(FIND_MASK)
  masks.active_low = (BOARD_BUTTON_ON_LEVEL ? 0 : masks.all & ~masks.PRESS) |
                     (BOARD_PRESS_ON_LEVEL ? 0 : masks.PRESS);
  for (uint pin = 0; pin < PIN_COUNT; pin++) {
    if (!(masks.all & 1u << pin)) continue;
    gpio_init(pin);
    const bool is_active_low = masks.active_low & 1u << pin;
    gpio_set_pulls(pin, is_active_low, !is_active_low);
  }
}

void buttons_start(void) {
  has_stick = stick_start();
  settle_alarm = hardware_alarm_claim_unused(true);
  hardware_alarm_set_callback(settle_alarm, sample);
  irq_set_exclusive_handler(IO_IRQ_BANK0, on_edge);
  for (uint pin = 0; pin < PIN_COUNT; pin++) {
    // The SDK's gpio_set_irq_enabled would insist on a handler of its own kind.
    if (!(masks.all & 1u << pin)) continue;
    gpio_acknowledge_irq(pin, BOTH_EDGES);
    hw_set_bits(&io_bank0_hw->proc0_irq_ctrl.inte[pin / 8], BOTH_EDGES << 4 * (pin % 8));
  }
  sample(settle_alarm);
  irq_set_enabled(IO_IRQ_BANK0, true);
}

uint32_t buttons_held(void) { return debounce.held; }

bool buttons_have_changed(void) { return debounce.queued != debounce.taken; }

bool buttons_take_change(change_t *change) {
  const uint32_t interrupts = save_and_disable_interrupts();
  const bool taken = debounce_take(&debounce, change);
  restore_interrupts(interrupts);
  return taken;
}

bool buttons_are_quiet(void) { return !debounce.settling && !buttons_have_changed(); }

void buttons_catch_up(void) {
  uint32_t moved = 0;
  for (uint pin = 0; pin < PIN_COUNT; pin++) {
    if (gpio_get_irq_event_mask(pin) & BOTH_EDGES) moved |= 1u << pin;
  }
  // The edges stay latched, so their interrupt follows and sets the alarm that ends the tap.
  debounce_sample(&debounce, time_us_64(), debounce.held ^ buttons_on(moved));
}
