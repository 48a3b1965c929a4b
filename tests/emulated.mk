# The firmware on the emulated Pico: tests, soak, benchmark and profile.

.PHONY: test-emulated soak bench profile

MISTAKES := build/emulated/mistakes.bin

$(MISTAKES): $(wildcard tests/emulated/mistakes/*) | toolchain
	@mkdir -p $(@D)
	arm-none-eabi-gcc -mcpu=cortex-m0plus -mthumb -O2 -ffreestanding -nostdlib -Wall -Wextra -Werror \
	  --param=min-pagesize=0 -Wl,--no-warn-rwx-segments -T tests/emulated/mistakes/mistakes.ld \
	  tests/emulated/mistakes/mistakes.c -o $(@:.bin=.elf)
	arm-none-eabi-objcopy -O binary $(@:.bin=.elf) $@

test-emulated: $(MISTAKES) firmware-all ## Play the three UF2s on the emulated Pico
	$(TSX) --test --test-concurrency=2 tests/emulated/*.test.ts
