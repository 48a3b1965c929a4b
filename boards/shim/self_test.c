#include "self_test.h"

#include <string.h>

#include "board.h"
#include "buttons.h"
#include "canvas.h"
#include "clock.h"
#include "doctor.h"
#include "pwm_outputs.h"
#include "usb/serial.h"

#define CORNER_LENGTH 16
#define CORNER_THICKNESS 2
#define BAR_WIDTH 26
#define BARS_LEFT 16
#define BARS_TOP 56
#define BARS_HEIGHT 36
#define BUTTONS_TOP 130
#define BUTTON_PITCH_X 72
#define BUTTON_PITCH_Y 24
#define TEST_TONE_HZ 1000

static const struct {
  const char *label;
  uint16_t colour;
} BARS[] = {{"R", RED},     {"G", GREEN},  {"B", BLUE},  {"C", CYAN},
            {"M", MAGENTA}, {"Y", YELLOW}, {"W", WHITE}, {"", GREY}};

#define DESCRIBE_BUTTON(name) {#name, BUTTON_##name},
static const struct {
  const char *label;
  uint32_t bit;
} BUTTONS[] = {EACH_BUTTON(DESCRIBE_BUTTON)};

static void write_centred(unsigned centre, unsigned y, pen_t pen, const char *text) {
  const size_t full_width = strlen(text) * CHARACTER_WIDTH;
  const unsigned width = full_width < PANEL_SIZE ? full_width : PANEL_SIZE;
  canvas_write(centre - width / 2, y, width, pen, text);
}

/** On the outermost pixels, so that a shifted picture loses some. */
static void draw_corners(void) {
  for (unsigned corner = 0; corner < 4; corner++) {
    const unsigned right = corner & 1, bottom = corner >> 1;
    const unsigned far = PANEL_SIZE - CORNER_LENGTH, edge = PANEL_SIZE - CORNER_THICKNESS;
    canvas_fill((window_t){right * far, bottom * edge, CORNER_LENGTH, CORNER_THICKNESS}, WHITE);
    canvas_fill((window_t){right * edge, bottom * far, CORNER_THICKNESS, CORNER_LENGTH}, WHITE);
  }
}

static void draw_bars(void) {
  for (unsigned bar = 0; bar < sizeof BARS / sizeof *BARS; bar++) {
    const unsigned left = BARS_LEFT + bar * BAR_WIDTH;
    canvas_fill((window_t){left, BARS_TOP, BAR_WIDTH, BARS_HEIGHT}, BARS[bar].colour);
    write_centred(left + BAR_WIDTH / 2, BARS_TOP + BARS_HEIGHT + 2, (pen_t){WHITE, BLACK},
                  BARS[bar].label);
  }
}

static void draw_buttons(uint32_t which, uint32_t held) {
  for (unsigned button = 0; button < sizeof BUTTONS / sizeof *BUTTONS; button++) {
    if (!(which & BUTTONS[button].bit)) continue;
    const pen_t pen = (held & BUTTONS[button].bit) ? (pen_t){BLACK, GREEN} : (pen_t){WHITE, SLATE};
    const unsigned centre = PANEL_SIZE / 2 - BUTTON_PITCH_X + button % 3 * BUTTON_PITCH_X;
    const unsigned top = BUTTONS_TOP + button / 3 * BUTTON_PITCH_Y;
    const unsigned width = BUTTON_PITCH_X - 4;
    canvas_fill((window_t){centre - width / 2, top, width, LINE_HEIGHT + 2}, pen.background);
    write_centred(centre, top + 1, pen, BUTTONS[button].label);
  }
}

void self_test(void) {
  serial_say("Self-test");
  canvas_start();
  draw_corners();
  write_centred(PANEL_SIZE / 2, 10, (pen_t){WHITE, BLACK}, "Self-test");
  write_centred(PANEL_SIZE / 2, 10 + LINE_HEIGHT, (pen_t){GREY, BLACK}, BOARD_NAME);
  draw_bars();
  write_centred(PANEL_SIZE / 2, 210, (pen_t){YELLOW, BLACK}, "Restart to play");
  uint32_t shown = 0;
  draw_buttons(~board_missing_buttons(), shown);
  panel_set_brightness(UINT8_MAX);

  for (;;) {
    change_t change;
    doctor_wait("the self-test", NEVER_US, buttons_have_changed);
    buttons_take_change(&change);
    piezo_set(change.held ? TEST_TONE_HZ : 0);
    draw_buttons(change.held ^ shown, change.held);
    shown = change.held;
  }
}
