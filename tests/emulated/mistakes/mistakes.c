// A bare program for the Pico-LCD-1.3 that draws a pattern, reads the buttons and writes to flash.
// It does all of it correctly, but for the one mistake whose name the test has put in flash.
#include <stdbool.h>
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define CHOSEN_MISTAKE ((const char *)0x10008000)
#define SCRATCH_SECTOR 0x10000

#define CLOCKS(offset) REGISTER(0x40008000 + (offset))
#define PIN_FUNCTION(pin) REGISTER(0x40014004 + 8 * (pin))
#define PAD(pin) REGISTER(0x4001c004 + 4 * (pin))
#define XOSC(offset) REGISTER(0x40024000 + (offset))
#define PLL_SYS(offset) REGISTER(0x40028000 + (offset))
#define TIMER(offset) REGISTER(0x40054000 + (offset))
#define WATCHDOG(offset) REGISTER(0x40058000 + (offset))
#define DMA(offset) REGISTER(0x50000000 + (offset))
#define SIO(offset) REGISTER(0xd0000000 + (offset))
#define NVIC_ENABLE REGISTER(0xe000e100)
/** Scratch registers, which tell the test how far the program got. */
#define OUTCOME WATCHDOG(0x0c)
#define BUTTONS_READ WATCHDOG(0x10)

enum { FINISHED = 1, FAULT_HANDLED, RESTARTED };
enum { DC = 8, CS, SCK, MOSI, RESET, BACKLIGHT };
enum { FUNCTION_SPI = 1, FUNCTION_SIO = 5 };
enum { PAD_INPUT = 0x40, PAD_PULL_UP = 0x08 };
enum { CR0, CR1, DR, SR, CPSR };
enum { SR_NOT_FULL = 0x02, SR_BUSY = 0x10 };

static volatile uint32_t *spi;
static uint8_t page[256];

static bool making(const char *mistake) {
  for (const char *chosen = CHOSEN_MISTAKE; *chosen == *mistake; chosen++, mistake++) {
    if (*chosen == '\0') return true;
  }
  return false;
}

static void sleep_us(uint32_t us) {
  TIMER(0x10) = TIMER(0x28) + us;
  __asm__ volatile("wfi");
  TIMER(0x34) = 1;
}

static void stop(uint32_t outcome) {
  OUTCOME = outcome;
  for (;;) __asm__ volatile("wfi");
}

static void start_clocks(void) {
  XOSC(0x00) = 0xfabaa0;
  PLL_SYS(0x00) = 1;
  PLL_SYS(0x08) = making("overclock") ? 133 : 125;
  PLL_SYS(0x04) = 0;
  PLL_SYS(0x0c) = 6 << 16 | 2 << 12;
  CLOCKS(0x3c) = 1;
  CLOCKS(0x48) = 1 << 11;
  TIMER(0x38) = 1;
  NVIC_ENABLE = 1;
}

static void put(unsigned pin, bool high) { SIO(high ? 0x14 : 0x18) = 1u << pin; }

static void make_output(unsigned pin, bool high) {
  put(pin, high);
  SIO(0x24) = 1u << pin;
  PIN_FUNCTION(pin) = FUNCTION_SIO;
}

static void send(uint8_t byte) {
  while (!(spi[SR] & SR_NOT_FULL)) {
  }
  spi[DR] = byte;
}

static void drain(void) {
  while (spi[SR] & SR_BUSY) {
  }
}

static void command(uint8_t code, int count, uint32_t parameters) {
  put(DC, false);
  send(code);
  if (!making("early DC")) drain();
  put(DC, true);
  while (count--) send(parameters >> 8 * count);
  drain();
}

static void start_spi(void) {
  spi = (volatile uint32_t *)(making("wrong SPI block") ? 0x4003c000 : 0x40040000);
  const uint32_t polarity = making("mode 2") || making("mode 3") ? 0x40 : 0;
  const uint32_t phase = making("mode 1") || making("mode 3") ? 0x80 : 0;
  // At full speed the wire would outrun this program, and forgive it for not waiting.
  const bool hasty = making("early DC") || making("early CS") || making("early frame size");
  spi[CPSR] = hasty ? 32 : making("halved clock") ? 4 : 2;
  spi[CR0] = polarity | phase | (making("9-bit frames") ? 8 : 7);
  if (!making("SPI disabled")) spi[CR1] = 2;
  PIN_FUNCTION(SCK) = FUNCTION_SPI;
  if (!making("MOSI unselected")) PIN_FUNCTION(MOSI) = FUNCTION_SPI;
  make_output(DC, true);
  make_output(CS, false);
}

static void start_panel(void) {
  if (!making("no reset")) {
    const uint32_t low_us = making("short reset") ? 5 : 20;
    make_output(RESET, false);
    sleep_us(low_us);
    put(RESET, true);
  }
  sleep_us(making("no wait after reset") ? 1000 : 6000);
  command(0x36, 1, making("shift of 80") ? 0xb0 : 0x70);
  if (!making("early SLPOUT")) sleep_us(120000);
  command(0x11, 0, 0);
  if (!making("no wait after SLPOUT")) sleep_us(6000);
  if (making("early SLPIN")) command(0x10, 0, 0);
  if (!making("no COLMOD")) command(0x3a, 1, 0x05);
  if (!making("no INVON")) command(0x21, 0, 0);
  if (making("unknown command")) command(0x37, 2, 0);
}

static void draw(void) {
  const bool swapped = making("swapped bytes");
  const unsigned rows = making("unpainted row") ? 239 : 240;
  command(0x2a, making("short command") ? 3 : 4, making("backwards window") ? 239 << 16 : 239);
  command(0x2b, 4, 239);
  command(0x2c, 0, 0);
  for (unsigned y = 0; y < rows; y++) {
    for (unsigned x = 0; x < 240; x++) {
      send(swapped ? x : y);
      send(swapped ? y : x);
    }
  }
  drain();
  command(0x29, 0, 0);
  make_output(BACKLIGHT, true);
}

static void deselect(void) {
  const bool early_cs = making("early CS");
  const bool early_format = making("early frame size");
  const bool brief = making("brief CS");
  put(DC, false);
  for (int nop = 0; nop < 8; nop++) send(0);
  if (early_format) spi[CR0] = 15;
  if (!early_cs) drain();
  // Set, then clear, from one cache line, so that no miss comes between them.
  if (brief)
    __asm__ volatile(".balign 8\n str %0, [%1]\n str %0, [%1, #4]" ::"l"(1 << CS), "l"(&SIO(0x14)));
  put(CS, true);
}

static void read_buttons(void) {
  static const uint8_t pins[] = {2, 3, 15, 16, 17, 18, 19, 20, 21};
  for (unsigned index = 0; index < sizeof pins; index++) {
    const bool forgotten = pins[index] == 15 && making("no pull-up");
    PAD(pins[index]) = PAD_INPUT | (forgotten ? 0 : PAD_PULL_UP);
  }
  if (making("driven button")) make_output(15, true);
  sleep_us(100);
  BUTTONS_READ = SIO(0x04);
}

typedef void (*rom_routine)(uint32_t, uint32_t, uint32_t);

static rom_routine find_in_rom(const char *code) {
  rom_routine (*const look_up)(uint32_t, uint32_t) = (void *)(REGISTER(0x18) & 0xffff);
  return look_up(0, code[0] | code[1] << 8);
}

typedef struct {
  rom_routine leave_xip, erase, program, enter_xip;
  uint32_t offset, source;
} flash_job;

static inline __attribute__((always_inline)) void do_job(const flash_job *job) {
  job->leave_xip(0, 0, 0);
  job->erase(job->offset, 4096, 0);
  job->program(job->offset, job->source, 256);
  job->enter_xip(0, 0, 0);
}

__attribute__((section(".ram_code"), noinline, long_call)) static void
do_in_ram(const flash_job *job) {
  do_job(job);
}

static void write_flash(void) {
  for (unsigned index = 0; index < sizeof page; index++) page[index] = index;
  const flash_job job = {
      find_in_rom(making("XIP left on") ? "IF" : "EX"),
      find_in_rom("RE"),
      find_in_rom("RP"),
      find_in_rom("CX"),
      SCRATCH_SECTOR + (making("unaligned erase") ? 256 : 0),
      making("source in flash") ? 0x10000000 : (uint32_t)page,
  };
  if (making("interrupts on")) __asm__ volatile("cpsie i");
  if (making("flash written from flash"))
    do_job(&job);
  else
    do_in_ram(&job);
  __asm__ volatile("cpsid i");
}

static unsigned recurse(unsigned depth) {
  volatile unsigned frame[16];
  frame[0] = depth;
  return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void misuse_the_processor(void) {
  // Volatile, so that the compiler cannot see what is coming and mend it.
  volatile uint32_t odd = (uint32_t)page + 1, zero = 0, even = (uint32_t)draw & ~1u;
  if (making("unaligned load")) BUTTONS_READ = REGISTER(odd);
  if (making("unaligned store")) REGISTER(odd) = 0;
  if (making("unaligned halfword")) *(volatile uint16_t *)odd = 0;
  if (making("store to flash")) REGISTER(0x10000100) = 0;
  if (making("store to 0") || making("fault in the handler")) REGISTER(zero) = 0;
  if (making("unmapped read")) BUTTONS_READ = REGISTER(0x30000000);
  if (making("breakpoint")) __asm__ volatile("bkpt");
  if (making("undefined instruction")) __asm__ volatile(".short 0xb100");
  if (making("even jump")) ((void (*)(void))even)();
  if (making("stack into the next bank")) recurse(100);
  if (making("stack out of RAM")) {
    __asm__ volatile("mov sp, %0" : : "r"(0x20001000));
    recurse(100);
  }
  if (making("unknown register")) BUTTONS_READ = REGISTER(0x40064000);
  if (making("unknown ROM routine")) find_in_rom("ZZ");
  if (making("DMA from nowhere")) {
    DMA(0x00) = 0x30000000;
    DMA(0x04) = (uint32_t)page;
    DMA(0x08) = 1;
    DMA(0x0c) = 0x3f << 15 | 1;
  }
  if (making("late alarm")) sleep_us(0);
  if (making("hang")) {
    WATCHDOG(0x1c) = 0x6ab73121;
    WATCHDOG(0x04) = 2 * 10000;
    WATCHDOG(0x00) = 1 << 30;
    stop(0);
  }
}

__attribute__((used)) static void after_fault(void) {
  if (making("fault in the handler")) __asm__ volatile("bkpt");
  stop(FAULT_HANDLED);
}

__attribute__((naked)) static void hard_fault(void) {
  __asm__("ldr r0, =0x20042000\n mov sp, r0\n bl after_fault\n .ltorg");
}

static void reset(void) {
  extern uint32_t data_start[], data_end[], data_source[];
  __asm__ volatile("cpsid i");
  if (WATCHDOG(0x08)) stop(RESTARTED);
  for (int word = 0; data_start + word < data_end; word++) data_start[word] = data_source[word];
  start_clocks();
  start_spi();
  start_panel();
  draw();
  deselect();
  read_buttons();
  write_flash();
  misuse_the_processor();
  stop(FINISHED);
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    (void (*)(void))0x20042000, reset, 0, hard_fault};

/** Runs from RAM: opens the window onto flash, then follows the vector table. */
__attribute__((section(".boot2"), naked, used)) static void boot2(void) {
  __asm__(".syntax unified\n"
          "ldr r0, =0x18000008\n movs r1, #1\n str r1, [r0]\n"
          "ldr r0, =0x10000100\n ldr r1, =0xe000ed08\n str r0, [r1]\n"
          "ldm r0, {r0, r1}\n mov sp, r0\n bx r1\n .ltorg");
}
