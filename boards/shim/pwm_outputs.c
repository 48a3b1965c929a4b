#include "pwm_outputs.h"

#include "hardware/clocks.h"
#include "hardware/gpio.h"
#include "hardware/pwm.h"

#include "board.h"

/** 255 steps of 1 µs make 3.9 kHz, near what the boards' makers use. */
#define BACKLIGHT_DIVIDER 125
#define BACKLIGHT_STEPS 255
/** A shorter pulse may not switch the backlight on at all. */
#define SHORTEST_PULSE_STEPS 2
/** Keeps the lowest tone's period within the 16-bit counter. */
#define PIEZO_DIVIDER 100
#define LOWEST_HZ 20
#define HIGHEST_HZ 20000

static void start_output(int pin, uint divider, uint16_t steps, bool on_level) {
  if (!is_pin(pin)) return;
  pwm_config config = pwm_get_default_config();
  pwm_config_set_clkdiv_int(&config, divider);
  pwm_config_set_wrap(&config, steps - 1);
  pwm_config_set_output_polarity(&config, !on_level, !on_level);
  pwm_init(pwm_gpio_to_slice_num(pin), &config, true);
  gpio_set_function(pin, GPIO_FUNC_PWM);
}

void pwm_outputs_start(void) {
  start_output(BOARD_BACKLIGHT_PIN, BACKLIGHT_DIVIDER, BACKLIGHT_STEPS, BOARD_BACKLIGHT_ON_LEVEL);
  start_output(BOARD_PIEZO_PIN, PIEZO_DIVIDER, 1000, true);
}

void backlight_set(uint8_t level) {
  if (!is_pin(BOARD_BACKLIGHT_PIN)) return;
  pwm_set_gpio_level(BOARD_BACKLIGHT_PIN, level == 0 ? 0 : MAX(level, SHORTEST_PULSE_STEPS));
}

void piezo_set(uint32_t hz) {
  static uint32_t sounding_hz;
  if (!is_pin(BOARD_PIEZO_PIN) || hz == sounding_hz) return;
  sounding_hz = hz;
  const bool is_audible = hz >= LOWEST_HZ && hz <= HIGHEST_HZ;
  const uint32_t steps = is_audible ? clock_get_hz(clk_sys) / PIEZO_DIVIDER / hz : 0;
  if (is_audible) pwm_set_wrap(pwm_gpio_to_slice_num(BOARD_PIEZO_PIN), steps - 1);
  pwm_set_gpio_level(BOARD_PIEZO_PIN, steps / 2);
}
