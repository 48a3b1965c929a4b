// Capitals for the firmware's own screens, which must work without a module.
#pragma once

#include <stdbool.h>

#define FONT_WIDTH 5
#define FONT_HEIGHT 7

/** False outside the character's box. */
bool font_has_dot(char character, unsigned x, unsigned y);
