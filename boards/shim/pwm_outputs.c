#include "pwm_outputs.h"

#include "hardware/clocks.h"
#include "hardware/gpio.h"
#include "hardware/pwm.h"

#include "board.h"

/** 255 steps of 16 cycles make 31 kHz: no flicker, and no whine from the supply. */
#define BACKLIGHT_DIVIDER 16
#define BACKLIGHT_STEPS 255
/** Keeps the lowest tone's period within the 16-bit counter. */
#define PIEZO_DIVIDER 100
#define LOWEST_HZ 20
#define HIGHEST_HZ 20000

static void start_output(int pin, uint divider, uint16_t steps, bool on_level) {
  if (pin == NO_PIN) return;
  pwm_config config = pwm_get_default_config();
  pwm_config_set_clkdiv_int(&config, divider);
  pwm_config_set_wrap(&config, steps - 1);
  pwm_config_set_output_polarity(&config, !on_level, !on_level);
  pwm_init(PWM_SLICE(pin), &config, true);
  gpio_set_function(pin, GPIO_FUNC_PWM);
}

void pwm_outputs_start(void) {
  start_output(BOARD_BACKLIGHT_PIN, BACKLIGHT_DIVIDER, BACKLIGHT_STEPS, BOARD_BACKLIGHT_ON_LEVEL);
  start_output(BOARD_PIEZO_PIN, PIEZO_DIVIDER, 1000, true);
}

void backlight_set(uint8_t level) {
  if (BOARD_BACKLIGHT_PIN != NO_PIN) pwm_set_gpio_level(BOARD_BACKLIGHT_PIN, level);
}

void piezo_set(uint32_t hz) {
  static uint32_t sounding_hz;
  if (BOARD_PIEZO_PIN == NO_PIN || hz == sounding_hz) return;
  sounding_hz = hz;
  const bool is_audible = hz >= LOWEST_HZ && hz <= HIGHEST_HZ;
  const uint32_t steps = is_audible ? clock_get_hz(clk_sys) / PIEZO_DIVIDER / hz : 0;
  if (is_audible) pwm_set_wrap(PWM_SLICE(BOARD_PIEZO_PIN), steps - 1);
  pwm_set_gpio_level(BOARD_PIEZO_PIN, steps / 2);
}
