#include "check.h"
#include "storage/cart.h"
#include "storage/crc32.h"

static _Alignas(4) uint8_t region[FLASH_MODULE_BYTES];
static cart_t *const cart = (cart_t *)region;

static void load(void) {
  memset(region, 0xff, sizeof region);
  read_fixture("tests/firmware/fixtures/cart-1.bin", region, sizeof region);
}

static void check_resealed_is(const char *title) {
  cart->checksum =
      crc32(0, region + CART_FORMAT_AT, CART_HEADER_BYTES - CART_FORMAT_AT + cart->length);
  const char *found = cart_check(cart).title;
  CHECK(title ? found && strcmp(found, title) == 0 : !found);
}

static void the_checksum_is_zlibs(void) {
  CHECK(crc32(crc32(0, "1234", 4), "56789", 5) == 0xcbf43926);
}

static void a_header_of_format_1_opens(void) {
  load();
  CHECK(!cart_check(cart).title && strcmp(cart->game_id, "fixture") == 0);
  CHECK(cart->memory_bytes == 0x4000 && cart->length == 8 && memcmp(cart->wasm, "\0asm", 4) == 0);
}

static void every_flipped_bit_is_noticed(void) {
  load();
  for (int bit = 0; bit < (CART_HEADER_BYTES + 8) * 8; bit++) {
    region[bit / 8] ^= 1 << bit % 8;
    CHECK(cart_check(cart).title);
    region[bit / 8] ^= 1 << bit % 8;
  }
}

static void each_limit_is_exact(void) {
  load();
  cart->memory_bytes = FIXED_MEMORY_END - 1;
  check_resealed_is("Bad module");
  cart->memory_bytes = MAX_MEMORY_BYTES + 1;
  check_resealed_is("Out of memory");
  cart->memory_bytes = MAX_MEMORY_BYTES;
  cart->length = FLASH_MODULE_BYTES - CART_HEADER_BYTES;
  check_resealed_is(NULL);
  cart->interface_version++;
  check_resealed_is("Wrong version");
  cart->length++;
  CHECK(strcmp(cart_check(cart).title, "Damaged game") == 0);
}

RUN_TESTS(TEST(the_checksum_is_zlibs), TEST(a_header_of_format_1_opens),
          TEST(every_flipped_bit_is_noticed), TEST(each_limit_is_exact))
