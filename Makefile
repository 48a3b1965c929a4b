# `make help` lists the targets: each is a line that ends in "## what it does".
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

# A test that runs make must not inherit this one's jobs.
TSX := MAKEFLAGS= node --import tsx
NODE_MODULES := node_modules/.package-lock.json
WASM := build/picomino.wasm
# Prettier would take the assembler's .inc files for HTML.
FORMATTED := . '!**/*.inc'

.PHONY: help wasm check types test test-tools test-long test-node test-engine test-game test-sound bench-bot bench-duels tune lint format clean

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 16

$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

wasm: $(WASM) ## Compile the game to build/picomino.wasm

WASM_SOURCES := $(NODE_MODULES) asconfig.json \
  $(shell find assembly host-sim/tools/compiler -type f -not -path 'assembly/examples/*')

$(WASM): $(WASM_SOURCES)
	$(TSX) host-sim/tools/compiler/build.ts

# The interface's constants as a C header, for the firmware and for games in C.
CONSTANTS := build/firmware/generated/constants.h

include host-sim/simulator.mk
include boards/firmware.mk
include tests/emulated.mk
include host-sim/web/web.mk

SUB_MAKE = $(MAKE) --no-print-directory
# Keeps the output of jobs apart, in a make that can.
IN_TURN = $(if $(filter output-sync,$(.FEATURES)),--output-sync)
# Only root installs with no question asked, and so can get on with other work meanwhile.
INSTALL_JOBS = $(if $(filter 0,$(shell id -u)),2,1)

GAME_TESTS := $(wildcard tests/game/*.test.ts)
# These play thousands of games, or are about other programs' formats.
SLOW_GAME_TESTS := $(wildcard $(patsubst %,tests/game/%.test.ts,bot demo duel-cable fumen* noise))

check: ## Run the quick checks, for the editing loop: types, the engine's specs, the game's quick tests
	+@$(SUB_MAKE) --jobs=2 $(IN_TURN) test-game types test-engine \
	  GAME_TESTS="$(filter-out $(SLOW_GAME_TESTS),$(GAME_TESTS))"

test: ## Run the tests, the linters and the type checker
	+@$(SUB_MAKE) --jobs=$(INSTALL_JOBS) test-tools $(WASM) $(CLI) $(PTY) lint
	+@$(SUB_MAKE) --jobs=2 $(IN_TURN) \
	  test-emulated test-simulator test-firmware test-web test-engine test-game test-sound lint-c

test-tools: toolchain
	+@$(SUB_MAKE) browser

test-long: toolchain firmware-all firmware-stock $(PTY) ## Run the slow tests: fresh builds, a git install, every power cut, the USB link
	$(TSX) --test --test-concurrency=2 tests/*/*.long.ts

test-node: lint test-engine test-game test-sound test-simulator ## Run the part of `test` that needs only Node

test-engine: $(NODE_MODULES) ## Run the engine's as-pect specs, with coverage; ARGS=kicks runs one file
	$(TSX) tests/engine/run.ts $(ARGS)

test-game: $(WASM) $(CLI) ## Test the compiled module: scenarios, properties, screens, saves, replays
	$(TSX) --test --test-concurrency=2 $(GAME_TESTS)

test-sound: $(WASM) $(CLI) ## Test the tunes' notation, their player, and `replay --wav`
	$(TSX) --test tests/sound/*.test.ts

bench-bot: $(WASM) ## Measure how well each grade of the bot plays
	$(TSX) tests/bench/bot.ts

bench-duels: $(WASM) ## Play 1,000 duels over a bad cable, and count a duel's bytes
	$(TSX) tests/bench/duels.ts

tune: $(WASM) ## Tune the bot's weights, and rewrite them (ARGS=--help lists the options)
	$(TSX) host-sim/tools/tuning/tune.ts $(ARGS)

types: $(NODE_MODULES)
	npx tsc --incremental --tsBuildInfoFile build/cache/tsc

lint: types ## Check the TypeScript's format, lint and types
	npx prettier --check --log-level warn --cache --cache-location build/cache/prettier $(FORMATTED)
	npx eslint --cache --cache-location build/cache/eslint .

format: $(NODE_MODULES) ## Format the TypeScript and the docs
	npx prettier --write --log-level warn $(FORMATTED)

clean: ## Remove build outputs
	rm -rf build
