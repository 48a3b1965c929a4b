#include "panel.h"

#include "hardware/clocks.h"
#include "hardware/dma.h"
#include "hardware/gpio.h"
#include "hardware/spi.h"
#include "pico/time.h"

#include "board.h"
#include "clock.h"
#include "pwm_outputs.h"

/** The datasheet asks for 10 µs, but every maker's driver holds it for far longer. */
#define RESET_PULSE_US 10000

// From the ST7789VW's datasheet.
#define CS_HIGH_CYCLES 8
/** After a reset, and between going to sleep and waking, either way round. */
#define POWER_SETTLE_US 120000
/** After SLPIN or SLPOUT, before any command. */
#define SLEEP_COMMAND_US 5000
/** Frames a second, for each value of FRCTRL2. */
#define SCAN_HZ(value) (10000000 / (336 * (250 + 16 * (value))))
#define SLOWEST_SCAN 0x1f

enum {
  NOP = 0x00,
  SLPIN = 0x10,
  SLPOUT = 0x11,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPON = 0x29,
  CASET = 0x2a,
  RASET = 0x2b,
  RAMWR = 0x2c,
  MADCTL = 0x36,
  COLMOD = 0x3a,
  PORCTRL = 0xb2,
  GCTRL = 0xb7,
  VCOMS = 0xbb,
  LCMCTRL = 0xc0,
  VDVVRHEN = 0xc2,
  VRHS = 0xc3,
  VDVS = 0xc4,
  FRCTRL2 = 0xc6,
  PWCTRL1 = 0xd0,
  PVGAMCTRL = 0xe0,
  NVGAMCTRL = 0xe1,
};

static const struct {
  uint8_t command, length, parameters[14];
} COMMON_SETTINGS[] = {
    {COLMOD, 1, {0x05}},                          // 16 bits a pixel
    {PORCTRL, 5, {0x0c, 0x0c, 0x00, 0x33, 0x33}}, // blank lines between frames
    {LCMCTRL, 1, {0x2c}},                         // the glass's own mirroring and colour order
    {VDVVRHEN, 1, {0x01}},                        // take the next two from commands
    {VRHS, 1, {0x12}},                            // 4.45 V for the top of the gamma curve
    {VDVS, 1, {0x20}},                            // with no offset
    {PWCTRL1, 2, {0xa4, 0xa1}},                   // analogue supplies
    {PVGAMCTRL,
     14,
     {0xd0, 0x04, 0x0d, 0x11, 0x13, 0x2b, 0x3f, 0x54, 0x4c, 0x18, 0x0d, 0x0b, 0x1f, 0x23}},
    {NVGAMCTRL,
     14,
     {0xd0, 0x04, 0x0c, 0x11, 0x13, 0x2c, 0x3f, 0x44, 0x51, 0x2f, 0x1f, 0x1f, 0x20, 0x23}},
};

#define SETUP_HZ MIN(BOARD_SPI_HZ, PANEL_SAFE_HZ)

static spi_inst_t *spi;
static uint32_t cs_mask, dc_mask;
static int dma_channel = -1;
static volatile bool is_in_reset;
static volatile uint64_t power_settled_us;
static bool is_asleep, is_showing;
static uint8_t brightness;
/** The panel keeps its columns and its rows, and the next strip often has one or the other. */
static window_t last_window;

static void drive(int pin, bool level) {
  if (!is_pin(pin)) return;
  gpio_put(pin, level);
  gpio_set_dir(pin, GPIO_OUT);
  gpio_set_function(pin, GPIO_FUNC_SIO);
}

static inline void select_panel(bool selected) {
  if (selected)
    gpio_clr_mask(cs_mask);
  else
    gpio_set_mask(cs_mask);
}

static inline void send(uint16_t frame) {
  while (!spi_is_writable(spi)) tight_loop_contents();
  spi_get_hw(spi)->dr = frame;
}

static inline void drain(void) {
  while (spi_is_busy(spi)) tight_loop_contents();
}

/** In a 16-bit frame the command follows a NOP, which spares changing the frame size for it. */
static inline void send_command(uint8_t command) {
  drain();
  gpio_clr_mask(dc_mask);
  send(command);
  drain();
  gpio_set_mask(dc_mask);
}

/** The SDK's own setters switch the SPI off and on, and a panel with no CS may see that on SCK. */
static void set_frames(uint bits, uint32_t hz) {
  const uint32_t fastest_hz = clock_get_hz(clk_peri) / spi_get_hw(spi)->cpsr;
  const uint32_t divider = (fastest_hz + hz - 1) / hz;
  drain();
  hw_write_masked(&spi_get_hw(spi)->cr0,
                  (bits - 1) << SPI_SSPCR0_DSS_LSB | (divider - 1) << SPI_SSPCR0_SCR_LSB,
                  SPI_SSPCR0_DSS_BITS | SPI_SSPCR0_SCR_BITS);
}

/** A pulse on CS starts the panel's count of bits afresh, should noise have upset it. */
static inline void begin_transfer(void) {
  panel_finish();
  select_panel(false);
  busy_wait_at_least_cycles(CS_HIGH_CYCLES);
  select_panel(true);
}

static void set_asleep(bool asleep) {
  panel_await_reset();
  begin_transfer();
  send_command(asleep ? SLPIN : SLPOUT);
  is_asleep = asleep;
  const uint64_t now_us = time_us_64() + 1;
  power_settled_us = now_us + POWER_SETTLE_US;
  clock_sleep(now_us + SLEEP_COMMAND_US, NULL);
}

static void connect(void) {
  spi = BOARD_SPI ? spi1 : spi0;
  cs_mask = pin_bit(BOARD_CS_PIN);
  dc_mask = pin_bit(BOARD_DC_PIN);
  drive(BOARD_CS_PIN, true);
  drive(BOARD_DC_PIN, false);
  drive(BOARD_RESET_PIN, true);
  spi_init(spi, SETUP_HZ);
  const bool is_mode_3 = BOARD_SPI_MODE == 3;
  spi_set_format(spi, 8, is_mode_3 ? SPI_CPOL_1 : SPI_CPOL_0, is_mode_3 ? SPI_CPHA_1 : SPI_CPHA_0,
                 SPI_MSB_FIRST);
  gpio_set_function(BOARD_SCK_PIN, GPIO_FUNC_SPI);
  gpio_set_function(BOARD_MOSI_PIN, GPIO_FUNC_SPI);
  // With no CS, the clock must have reached its idle level before the reset, or it counts as a bit.
  if (!cs_mask) send_command(NOP);

  dma_channel = dma_claim_unused_channel(true);
  dma_channel_config config = dma_channel_get_default_config(dma_channel);
  channel_config_set_transfer_data_size(&config, DMA_SIZE_16);
  channel_config_set_dreq(&config, spi_get_dreq(spi, true));
  dma_channel_configure(dma_channel, &config, &spi_get_hw(spi)->dr, NULL, 0, false);
}

/** Runs in the timer's interrupt, so that the pulse costs the start-up none of its time. */
static int64_t end_reset(__unused alarm_id_t alarm, __unused void *data) {
  gpio_set_mask(pin_bit(BOARD_RESET_PIN));
  power_settled_us = time_us_64() + 1 + POWER_SETTLE_US;
  is_in_reset = false;
  return 0;
}

static bool is_out_of_reset(void) { return !is_in_reset; }

void panel_reset(void) {
  clock_sleep(NEVER_US, is_out_of_reset);
  backlight_set(brightness = 0);
  if (dma_channel < 0) connect();
  panel_finish();
  select_panel(false);
  gpio_clr_mask(pin_bit(BOARD_RESET_PIN));
  is_in_reset = true;
  is_showing = false;
  add_alarm_in_us(RESET_PULSE_US + 1, end_reset, NULL, true);
}

void panel_await_reset(void) {
  clock_sleep(NEVER_US, is_out_of_reset);
  clock_sleep(power_settled_us, NULL);
}

/** The value of FRCTRL2 for the fastest scan that is no faster than the board's. */
static uint8_t scan_setting(void) {
  uint8_t value = 0;
  while (value < SLOWEST_SCAN && SCAN_HZ(value) > BOARD_SCAN_HZ) value++;
  return value;
}

static void set_register(uint8_t command, uint8_t value) {
  send_command(command);
  send(value);
}

void panel_start(uint32_t hz) {
  last_window = (window_t){0};
  set_frames(8, SETUP_HZ);
  set_asleep(false);
  for (uint index = 0; index < count_of(COMMON_SETTINGS); index++) {
    send_command(COMMON_SETTINGS[index].command);
    const uint8_t *parameters = COMMON_SETTINGS[index].parameters;
    for (uint at = 0; at < COMMON_SETTINGS[index].length; at++) send(parameters[at]);
  }
  set_register(MADCTL, BOARD_MADCTL);
  set_register(GCTRL, BOARD_GATE_CONTROL);
  set_register(VCOMS, BOARD_VCOM);
  set_register(FRCTRL2, scan_setting());
  send_command(BOARD_INVERTED ? INVON : INVOFF);
  drain();
  select_panel(false);
  set_frames(16, MIN(hz, (uint32_t)BOARD_SPI_HZ));
}

void panel_draw(window_t window, const uint16_t *pixels) {
  const uint16_t left = window.x + BOARD_COLUMN_OFFSET;
  const uint16_t top = window.y + BOARD_ROW_OFFSET;
  begin_transfer();
  if (window.x != last_window.x || window.width != last_window.width) {
    send_command(CASET);
    send(left);
    send(left + window.width - 1);
  }
  if (window.y != last_window.y || window.height != last_window.height) {
    send_command(RASET);
    send(top);
    send(top + window.height - 1);
  }
  last_window = window;
  send_command(RAMWR);
  dma_channel_transfer_from_buffer_now(dma_channel, pixels, window.width * window.height);
}

void panel_finish(void) {
  // The DMA ends while the SPI's FIFO still holds its last frames.
  dma_channel_wait_for_finish_blocking(dma_channel);
  drain();
}

void panel_set_brightness(uint8_t level) {
  if (level == brightness) return;
  brightness = level;
  if (level == 0) {
    backlight_set(0);
    set_asleep(true);
    return;
  }
  if (is_asleep) set_asleep(false);
  if (!is_showing) {
    begin_transfer();
    send_command(DISPON);
    is_showing = true;
  }
  backlight_set(level);
}
