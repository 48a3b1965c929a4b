#include "fault_screen.h"

#include "hardware/timer.h"
#include "hardware/watchdog.h"

#include "board.h"
#include "buttons.h"
#include "canvas.h"
#include "clock.h"
#include "constants.h"
#include "doctor.h"
#include "pwm_outputs.h"
#include "usb/serial.h"

#define SCREEN_NAME "a fault"
#define MARGIN 6
#define TEXT_WIDTH (PANEL_SIZE - 2 * MARGIN)
#define BANNER_HEIGHT 34
#define FOOTER_TOP 180
/** A player in mid-game is still pressing buttons, and must get to read the message. */
#define READING_TIME_US 2000000

static void draw(problem_t problem) {
  canvas_start();
  canvas_fill((window_t){0, 0, PANEL_SIZE, BANNER_HEIGHT}, RED);
  canvas_write(MARGIN, 8, TEXT_WIDTH, (pen_t){WHITE, RED}, problem.title);
  canvas_write(MARGIN, BANNER_HEIGHT + 12, TEXT_WIDTH, (pen_t){WHITE, BLACK}, problem.detail);
  canvas_write(MARGIN, FOOTER_TOP, TEXT_WIDTH, (pen_t){YELLOW, BLACK}, "Press to restart");
  canvas_write(MARGIN, FOOTER_TOP + LINE_HEIGHT, TEXT_WIDTH, (pen_t){GREY, BLACK},
               "Picomino " PICOMINO_VERSION);
  canvas_write(MARGIN, FOOTER_TOP + 2 * LINE_HEIGHT, TEXT_WIDTH, (pen_t){GREY, BLACK}, BOARD_NAME);
  panel_set_brightness(UINT8_MAX);
}

static void await_buttons(bool held) {
  change_t change;
  while ((buttons_held() != 0) != held) {
    doctor_wait(SCREEN_NAME, NEVER_US, buttons_have_changed);
    buttons_take_change(&change);
  }
}

void fault_screen(problem_t problem) {
  piezo_set(0);
  serial_say("Fault: %s: %s", problem.title, problem.detail);
  doctor_note_fault(problem);
  panel_reset();
  draw(problem);

  doctor_wait(SCREEN_NAME, time_us_64() + READING_TIME_US, NULL);
  await_buttons(false);
  await_buttons(true);
  // A button still held at the restart would bring up the self-test.
  await_buttons(false);
  watchdog_reboot(0, 0, 1);
  for (;;) tight_loop_contents();
}
