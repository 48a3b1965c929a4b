# The firmware on the emulated Pico: tests, soak, benchmark and profile.

.PHONY: test-emulated soak bench bench-pico bench-engines baseline figures profile joins

MISTAKES := build/emulated/mistakes.bin

$(MISTAKES): $(wildcard tests/emulated/mistakes/*) | toolchain
	@mkdir -p $(@D)
	arm-none-eabi-gcc -mcpu=cortex-m0plus -mthumb -O2 -ffreestanding -nostdlib -Wall -Wextra -Werror \
	  --param=min-pagesize=0 -Wl,--no-warn-rwx-segments -T tests/emulated/mistakes/mistakes.ld \
	  tests/emulated/mistakes/mistakes.c -o $(@:.bin=.elf)
	arm-none-eabi-objcopy -O binary $(@:.bin=.elf) $@

test-emulated: $(MISTAKES) $(EXAMPLES) firmware-all firmware-stock ## Play the UF2s on the emulated Pico
	$(TSX) --test --test-concurrency=2 tests/emulated/*.test.ts

soak: firmware ## Run half an emulated hour of random buttons, matches, puzzles, replays, syncs and duels (ARGS=rounds)
	$(TSX) tests/emulated/soak.ts $(ARGS)
	$(TSX) tests/emulated/soak-duels.ts $(ARGS)

bench: bench-engines bench-pico ## Measure the engines, the emulated Pico, the bot's strength, duels, then the simulator
	@$(MAKE) --no-print-directory bench-bot bench-duels bench-simulator

baseline: firmware firmware-stock
	cmake --build build/chips/rp2040 --target baseline native

bench-engines: baseline ## Time three programs as native C, under stock wasm3 and under our port
	$(TSX) tests/bench/engines.ts

bench-pico: baseline ## Measure only the emulated Pico
	$(TSX) tests/bench/pico.ts

figures: baseline $(EXAMPLES) $(PTY) ## Measure everything, and rewrite the tables of docs/performance.md and the README's figures
	$(TSX) tests/bench/pico.ts --write
	$(TSX) tests/bench/engines.ts --write
	$(TSX) tests/bench/profile.ts --write >/dev/null
	$(TSX) tests/bench/simulator.ts --write

profile: firmware ## Show where the emulated Pico's cycles go (ARGS="presses repaints bot updates start")
	$(TSX) tests/bench/profile.ts $(ARGS)

joins: ## Choose again the runs of steps that the interpreter joins
	: >boards/wasm3/joins.inc
	@$(MAKE) --no-print-directory firmware
	$(TSX) tests/bench/joins.ts
