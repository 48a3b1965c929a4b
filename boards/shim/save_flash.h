// The board's flash, where the save log lies.
#pragma once

#include "save_log.h"

extern const flash_t SAVE_FLASH;
