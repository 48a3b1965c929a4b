#include "clock.h"

#include "hardware/sync.h"
#include "hardware/timer.h"
#include "hardware/watchdog.h"

#define LONGEST_SLEEP_US (WATCHDOG_MS * 1000 / 2)

static uint alarm;
/** What watchdog_enable leaves in scratch register 4, until a restart is asked for. */
static uint32_t guarding_mark;

/** The interrupt itself has ended the sleep. */
static void on_alarm(__unused uint number) {}

void clock_start(void) {
  alarm = hardware_alarm_claim_unused(true);
  hardware_alarm_set_callback(alarm, on_alarm);
  watchdog_enable(WATCHDOG_MS, true);
  guarding_mark = watchdog_hw->scratch[4];
}

void clock_feed_watchdog(void) {
  // `picotool reboot -f` restarts the chip through the watchdog, which must then be left to run
  // out.
  if (watchdog_hw->scratch[4] == guarding_mark) watchdog_update();
}

void clock_allow_long_stall(void) {
  if (watchdog_hw->scratch[4] == guarding_mark) watchdog_hw->load = WATCHDOG_LOAD_BITS;
}

void clock_sleep(uint64_t wake_us, bool (*is_done)(void)) {
  for (bool done = false; !done;) {
    clock_feed_watchdog();
    // An interrupt between the test and the sleep stays pending, which ends the sleep at once.
    const uint32_t interrupts = save_and_disable_interrupts();
    done = is_done && is_done();
    if (!done) {
      const uint64_t now_us = time_us_64();
      const uint64_t until_us = MIN(wake_us, now_us + LONGEST_SLEEP_US);
      done = now_us >= wake_us;
      if (!done && !hardware_alarm_set_target(alarm, from_us_since_boot(until_us))) __wfi();
    }
    restore_interrupts(interrupts);
  }
}
