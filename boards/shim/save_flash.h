// The board's flash, where the translated module, the save log and the replay log lie.
#pragma once

#include "save_log.h"

extern const flash_t TRANSLATION_FLASH, SAVE_FLASH, REPLAY_FLASH;
