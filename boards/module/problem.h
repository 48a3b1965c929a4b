#pragma once

/** Why the game cannot run, in words for the fault screen. All is well if `title` is NULL. */
typedef struct {
  const char *title;
  const char *detail;
} problem_t;

#define NO_PROBLEM ((problem_t){0})
