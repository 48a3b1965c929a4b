// The board's flash, where the save log and the replay log lie.
#pragma once

#include "save_log.h"

extern const flash_t SAVE_FLASH, REPLAY_FLASH;
