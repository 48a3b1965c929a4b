#include "stick.h"

#include <stdlib.h>

#include "hardware/adc.h"

#include "board.h"

// In counts of the ADC, which has 4,096. Its noise is about 80.
#define MIDDLE 2048
/** From the centre. The gap between the two keeps a stick that hovers from chattering. */
#define PRESS_BEYOND 900
#define RELEASE_WITHIN 600
/** A stick that starts further from the middle than this is being held, and has no centre to give.
 */
#define MOST_OFF_MIDDLE 400
#define CENTRE_SAMPLES 16

typedef struct {
  uint8_t input;
  int16_t centre;
  /** The buttons for a low and for a high voltage, and whichever of them is pressed. */
  uint8_t low, high, pressed;
} axis_t;

static axis_t axes[2];
static uint8_t axis_count;

static int level_of(const axis_t *axis) {
  adc_select_input(axis->input);
  return adc_read();
}

static void add_axis(int32_t pin, bool is_reversed, uint8_t first, uint8_t second) {
  if (!is_analogue_pin(pin)) return;
  if (axis_count == 0) adc_init();
  adc_gpio_init(pin);
  axis_t *const axis = &axes[axis_count++];
  axis->input = pin - FIRST_ANALOGUE_PIN;
  axis->low = is_reversed ? second : first;
  axis->high = is_reversed ? first : second;

  int sum = 0;
  for (int sample = 0; sample < CENTRE_SAMPLES; sample++) sum += level_of(axis);
  const int rest = sum / CENTRE_SAMPLES;
  axis->centre = abs(rest - MIDDLE) <= MOST_OFF_MIDDLE ? rest : MIDDLE;
}

bool stick_start(void) {
  add_axis(BOARD_STICK_X_PIN, BOARD_STICK_X_REVERSED, BUTTON_LEFT, BUTTON_RIGHT);
  add_axis(BOARD_STICK_Y_PIN, BOARD_STICK_Y_REVERSED, BUTTON_UP, BUTTON_DOWN);
  return axis_count > 0;
}

uint32_t stick_read(void) {
  uint32_t buttons = 0;
  for (axis_t *axis = axes; axis < axes + axis_count; axis++) {
    const int lean = level_of(axis) - axis->centre;
    const uint8_t towards = lean < 0 ? axis->low : axis->high;
    const int threshold = towards == axis->pressed ? RELEASE_WITHIN : PRESS_BEYOND;
    axis->pressed = abs(lean) > threshold ? towards : 0;
    buttons |= axis->pressed;
  }
  return buttons;
}
