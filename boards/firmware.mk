# The firmware: toolchain, sources, UF2s, and the tests that need no emulator.

BOARD ?= pico-lcd-1.3
CHIP ?= rp2040
ENGINE ?= port
SPI_HZ ?=
CAUTIOUS ?=
BOARDS := $(patsubst boards/%.h,%,$(wildcard boards/*.h))
CHIPS := rp2040 rp2350

# Raspberry Pi's installer sets PICO_SDK_PATH. Without it, the sources are fetched.
FETCHED_SDK := .downloads/pico-sdk/usr/src/pico-sdk
FETCHED_WASM3 := .downloads/wasm3
PICO_SDK_PATH := $(or $(PICO_SDK_PATH),$(FETCHED_SDK))
WASM3_PATH := $(or $(WASM3_PATH),$(FETCHED_WASM3))

FIRMWARE_DIR := build/firmware
TRANSLATION := build/chips/rp2040/translation.bin
LICENCES := build/licences/wasm3.txt
CMAKE_SETTINGS := -DPICO_SDK_PATH="$(abspath $(PICO_SDK_PATH))" \
  -DWASM3_PATH="$(abspath $(WASM3_PATH))" -DCONSTANTS_PATH="$(abspath $(dir $(CONSTANTS)))"
C_FILES = $(wildcard boards/*.h boards/*/*.[ch] tests/firmware/*/*.[ch] tests/bench/*.c tests/bench/*/*.c assembly/examples/*.c)

.PHONY: toolchain build-tools firmware firmware-all flash cart dist lint-c format-c test-firmware always
.PHONY: $(CHIPS:%=compile-%) $(CHIPS:%=compile-stock-%) firmware-stock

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
	@echo '$(CMAKE_SETTINGS)' | cmp -s - $@ || echo '$(CMAKE_SETTINGS)' >$@

$(CHIPS:%=build/chips/%/configured): build/chips/%/configured: $(FIRMWARE_DIR)/settings \
  | build-tools $(filter .downloads/%,$(PICO_SDK_PATH) $(WASM3_PATH))
	@mkdir -p $(@D)
	cmake -S boards -B $(@D) -G Ninja -DCHIP=$* $(CMAKE_SETTINGS) >$(@D)/cmake.log 2>&1 \
	  || { cat $(@D)/cmake.log; exit 1; }
	@touch $@

$(CHIPS:%=compile-%): compile-%: $(CONSTANTS) build/chips/%/configured
	cmake --build build/chips/$* --target picomino

# After the port, since two builds cannot share a folder at once.
$(CHIPS:%=compile-stock-%): compile-stock-%: compile-%
	cmake --build build/chips/$* --target picomino-stock

$(CHIPS:%=build/chips/%/picomino.bin): build/chips/%/picomino.bin: compile-% ;

$(TRANSLATION): build/chips/rp2040/picomino.bin $(WASM)
	$(TSX) host-sim/tools/translate.ts

# No PicoSystem has an RP2350.
boards-with = $(filter-out $(if $(filter rp2350,$(1)),picosystem),$(BOARDS))

# The functions below take a board, a chip and an engine. Names leave out the RP2040 and the port.
name-of = $(1)$(filter-out -rp2040,-$(2))$(filter -stock,-$(3))
uf2-of = build/picomino-$(call name-of,$(1),$(2),$(3)).uf2

# The link leads from a board's name to the ELF in which a fault's address can be looked up.
define write-uf2
	@node $(CLI) uf2 --board $(1) --chip $(2) $(addprefix --engine ,$(3)) -o $(call uf2-of,$(1),$(2),$(3)) \
	  $(if $(SPI_HZ),--spi-hz "$(SPI_HZ)") $(if $(filter-out 0,$(CAUTIOUS)),--cautious)
	@link=$(FIRMWARE_DIR)/$(call name-of,$(1),$(2)); rm -rf $$link; ln -s ../chips/$(2) $$link

endef

# Every UF2's module is tried on the emulated RP2040, so that firmware is always needed.
firmware: $(CLI) $(TRANSLATION) $(addprefix compile$(filter -stock,-$(ENGINE))-,$(filter $(CHIP),$(CHIPS))) ## Build build/picomino-BOARD.uf2 (BOARD=name, CHIP=rp2350, ENGINE=stock, CAUTIOUS=1, SPI_HZ=clock)
	$(if $(filter $(BOARD),$(BOARDS)),,$(error there is no board "$(BOARD)"; the boards are $(BOARDS)))
	$(call write-uf2,$(BOARD),$(CHIP),$(ENGINE))

firmware-all: $(CLI) $(TRANSLATION) $(CHIPS:%=compile-%) ## Build the UF2 of every board, for both chips
	$(foreach chip,$(CHIPS),$(foreach board,$(call boards-with,$(chip)),$(call write-uf2,$(board),$(chip))))

# For the tests and the benchmark.
firmware-stock: $(CLI) $(TRANSLATION) $(CHIPS:%=compile-stock-%)
	$(foreach chip,$(CHIPS),$(call write-uf2,pico-lcd-1.3,$(chip),stock))

flash: firmware ## Build the firmware and copy it to a Pico (the same settings)
	node $(CLI) flash $(call uf2-of,$(BOARD),$(CHIP),$(ENGINE))

cart: $(WASM) ## Pack the game as build/picomino-cart.uf2, with no C tools (ARGS="--game-id mine")
	$(TSX) host-sim/cli.ts cart -o build/picomino-cart.uf2 $(ARGS)

$(LICENCES): boards/scripts/licences.sh $(FIRMWARE_DIR)/settings | $(NODE_MODULES) build/chips/rp2040/configured
	@boards/scripts/licences.sh $(@D) "$(PICO_SDK_PATH)"

# Other makefiles add the web pages to DIST_PAGES.
dist: firmware-all $(LICENCES) ## Gather the UF2s, the npm package, the pages and the manual in build/dist
	@$(TSX) host-sim/tools/dist.ts build/dist $(DIST_PAGES) \
	  $(foreach chip,$(CHIPS),$(foreach board,$(call boards-with,$(chip)),$(call uf2-of,$(board),$(chip))))

test-firmware: toolchain dist $(PTY) ## Test the C on the host, the build, headers, UF2s and the release's files
	$(TSX) --test --test-concurrency=2 tests/firmware/*.test.ts

lint-c: toolchain $(CONSTANTS) ## Check the C's format and lint
	@clang-format --dry-run --Werror $(C_FILES)
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability --std=c11 \
	  --platform=arm32-wchar_t4 --inline-suppr -I $(dir $(CONSTANTS)) -I boards \
	  -D__unused= -D'bi_decl(x)=' \
	  -D'__uninitialized_ram(name)=name' boards/shim boards/module boards/storage boards/usb \
	  boards/wasm3-stock tests/firmware/host

format-c: toolchain ## Format the C
	@clang-format -i $(C_FILES)
