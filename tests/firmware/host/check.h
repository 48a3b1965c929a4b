// The frame of a C test program: with no argument it lists its tests, and with a name runs one.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                           \
  ((condition) ? (void)0                                                                           \
               : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

typedef struct {
  const char *name;
  void (*run)(void);
} test_t;

#define TEST(function)                                                                             \
  { #function, function }

#define RUN_TESTS(...)                                                                             \
  int main(int argc, char **argv) {                                                                \
    const test_t tests[] = {__VA_ARGS__};                                                          \
    for (size_t index = 0; index < sizeof tests / sizeof *tests; index++) {                        \
      if (argc == 1)                                                                               \
        puts(tests[index].name);                                                                   \
      else if (strcmp(argv[1], tests[index].name) == 0)                                            \
        return tests[index].run(), 0;                                                              \
    }                                                                                              \
    return argc == 1 ? 0 : 2;                                                                      \
  }

/** The same numbers in every run. */
static inline uint32_t random_below(uint32_t bound) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 33) % bound;
}

/** Reads a file of tests/firmware/fixtures over the start of `bytes`. */
static inline void read_fixture(const char *path, void *bytes, size_t capacity) {
  FILE *file = fopen(path, "rb");
  CHECK(file && fread(bytes, 1, capacity, file) > 0);
  fclose(file);
}
