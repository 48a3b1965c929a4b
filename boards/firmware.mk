# The firmware: toolchain, sources, UF2s, and the tests that need no emulator.

BOARD ?= pico-lcd-1.3
SPI_HZ ?=
BOARDS := $(patsubst boards/%.h,%,$(wildcard boards/*.h))

# Raspberry Pi's installer sets PICO_SDK_PATH. Without it, the sources are fetched.
FETCHED_SDK := .downloads/pico-sdk/usr/src/pico-sdk
FETCHED_WASM3 := .downloads/wasm3
PICO_SDK_PATH := $(or $(PICO_SDK_PATH),$(FETCHED_SDK))
WASM3_PATH := $(or $(WASM3_PATH),$(FETCHED_WASM3))

FIRMWARE_DIR := build/firmware
CONSTANTS := $(FIRMWARE_DIR)/generated/constants.h
CMAKE_SETTINGS := -DPICO_SDK_PATH="$(abspath $(PICO_SDK_PATH))" \
  -DWASM3_PATH="$(abspath $(WASM3_PATH))" -DSPI_HZ="$(SPI_HZ)"
C_FILES = $(wildcard boards/*.h boards/*/*.[ch] tests/firmware/*/*.[ch])

.PHONY: toolchain build-tools firmware firmware-all flash cart dist lint-c format-c test-firmware always

toolchain: ## Install the C tools that are missing, or say how to
	@boards/scripts/toolchain.sh

build-tools:
	@boards/scripts/toolchain.sh build

$(FETCHED_SDK):
	@boards/scripts/fetch-pico-sdk.sh .downloads/pico-sdk

$(FETCHED_WASM3):
	@boards/scripts/fetch-wasm3.sh $@

$(CONSTANTS): assembly/interface.ts package.json host-sim/pico/flash-map.ts host-sim/pico/cart.ts \
  host-sim/pico/link-protocol.ts host-sim/tools/firmware-constants.ts | $(NODE_MODULES)
	$(TSX) host-sim/tools/firmware-constants.ts $@

# Rewritten only when a setting changes, so that only then is CMake run again.
$(FIRMWARE_DIR)/settings: always
	@mkdir -p $(@D)
	@echo '$(CMAKE_SETTINGS) $(BOARDS)' | cmp -s - $@ || echo '$(CMAKE_SETTINGS) $(BOARDS)' >$@

$(FIRMWARE_DIR)/configured: $(FIRMWARE_DIR)/settings | build-tools $(filter .downloads/%,$(PICO_SDK_PATH) $(WASM3_PATH))
	cmake -S boards -B $(@D) -G Ninja $(CMAKE_SETTINGS) >$(@D)/cmake.log 2>&1 \
	  || { cat $(@D)/cmake.log; exit 1; }
	@touch $@

# Ninja would bury a header's mistake in pages of command lines, so each is checked alone first.
CHECK_HEADER := arm-none-eabi-gcc -fsyntax-only -ftrack-macro-expansion=0 -fno-diagnostics-show-caret \
  -I $(dir $(CONSTANTS)) -I boards $(SPI_HZ:%=-DSPI_HZ=%) -include boards/shim/board.h -x c /dev/null

# One run of Ninja for all the boards wanted, since two at once would spoil each other's work.
define build-boards
	@for board in $(1); do \
	  $(CHECK_HEADER) -DBOARD_HEADER="\"$$board.h\"" || { echo "Cannot build for boards/$$board.h." >&2; exit 1; }; \
	done
	cmake --build $(FIRMWARE_DIR) --target $(1)
	@for board in $(1); do \
	  $(TSX) host-sim/tools/firmware-image.ts $(FIRMWARE_DIR)/$$board/picomino.bin $(WASM) \
	    build/picomino-$$board.uf2 || exit; \
	done
endef

firmware: $(WASM) $(CONSTANTS) $(FIRMWARE_DIR)/configured ## Build build/picomino-BOARD.uf2 (BOARD=name, SPI_HZ=clock)
	$(if $(filter $(BOARD),$(BOARDS)),,$(error there is no board "$(BOARD)"; the boards are $(BOARDS)))
	$(call build-boards,$(BOARD))

firmware-all: $(WASM) $(CONSTANTS) $(FIRMWARE_DIR)/configured ## Build the UF2 of every board
	$(call build-boards,$(BOARDS))

flash: firmware ## Build the firmware and copy it to a Pico (BOARD=name)
	$(TSX) host-sim/cli.ts flash build/picomino-$(BOARD).uf2

cart: $(WASM) ## Pack the game as build/picomino-cart.uf2, with no C tools (ARGS="--game-id mine")
	$(TSX) host-sim/cli.ts cart -o build/picomino-cart.uf2 $(ARGS)

dist: firmware-all ## Gather every UF2, with checksums and licences, in build/dist
	@boards/scripts/dist.sh build/dist "$(PICO_SDK_PATH)" $(BOARDS:%=build/picomino-%.uf2)

test-firmware: toolchain firmware-all $(CLI) ## Test the C on the host, the build, `cart` and `flash`
	$(TSX) --test --test-concurrency=2 tests/firmware/*.test.ts

lint-c: toolchain $(CONSTANTS) ## Check the C's format and lint
	@clang-format --dry-run --Werror $(C_FILES)
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability --std=c11 \
	  --platform=arm32-wchar_t4 --inline-suppr -I $(dir $(CONSTANTS)) -I boards -I boards/shim \
	  -DBOARD_NAME='"picosystem"' -DBOARD_HEADER='"picosystem.h"' -D__unused= -D'bi_decl(x)=' \
	  -D'__uninitialized_ram(name)=name' boards/shim tests/firmware/host

format-c: toolchain ## Format the C
	@clang-format -i $(C_FILES)
