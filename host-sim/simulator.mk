CLI := build/cli/picomino.cjs
PTY := node_modules/node-pty/build/Release/pty.node
DEBUG_WASM := build/picomino-debug.wasm
EXAMPLES := $(patsubst assembly/%.ts,build/%.wasm,$(wildcard assembly/examples/*.ts))

.PHONY: play dev debug examples test-simulator test-emulate-command bench-simulator

play: ## Play in this terminal; ARGS="--mode sprint" passes options
	@node host-sim/tools/start.js $(ARGS)

dev: $(DEBUG_WASM) ## Play a debug build, and carry on with a new build whenever assembly/ changes
	@$(TSX) host-sim/tools/dev.ts $(ARGS)

debug: $(DEBUG_WASM) ## Compile build/picomino-debug.wasm, which keeps assert and trace

$(DEBUG_WASM): $(WASM_SOURCES)
	$(TSX) host-sim/tools/compiler/build.ts --debug

examples: $(EXAMPLES) ## Compile each game in assembly/examples/ to build/examples/

build/examples/%.wasm: assembly/examples/%.ts assembly/examples/asconfig.json assembly/interface.ts $(NODE_MODULES)
	npx asc $< --config assembly/examples/asconfig.json --outFile $@

$(CLI): $(NODE_MODULES) package.json assembly/interface.ts $(shell find host-sim -name '*.ts') | $(WASM)
	$(TSX) host-sim/tools/bundle.ts

# Only the tests need this native addon, so installing the packages does not compile it.
$(PTY): | $(NODE_MODULES)
	cd node_modules/node-pty && npm exec --no --call 'node-gyp rebuild --silent'

test-simulator: $(WASM) $(EXAMPLES) $(CLI) $(PTY) ## Test the simulator through a pty
	$(TSX) --test --test-concurrency=2 tests/simulator/*.test.ts

test-emulated: test-emulate-command

test-emulate-command: firmware-all $(CLI) $(PTY)
	$(TSX) --test tests/simulator/emulate.firmware.ts

bench-simulator: $(WASM) $(EXAMPLES) $(CLI) $(PTY) ## Measure the simulator's start, output, idling and replay speed
	$(TSX) tests/bench/simulator.ts
