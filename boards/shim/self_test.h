#pragma once

/** Shows colour bars, corner marks and each button's state, until the board is restarted. */
__attribute__((noreturn)) void self_test(void);
