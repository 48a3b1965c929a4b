CLI := build/cli/picomino.cjs
LIBRARY := build/lib/index.js
PTY := node_modules/node-pty/build/Release/pty.node
DEBUG_WASM := build/picomino-debug.wasm
EXAMPLES := $(patsubst assembly/%.ts,build/%.wasm,$(wildcard assembly/examples/*.ts))

.PHONY: play dev debug examples test-simulator test-emulate-command bench-simulator

play: ## Play in this terminal; ARGS="--mode sprint" passes options
	@node host-sim/tools/start.js $(ARGS)

dev: $(NODE_MODULES) ## Play a debug build, and a new one whenever assembly/ changes; GAME=snake plays an example
	@$(TSX) host-sim/tools/dev.ts $(GAME:%=--module build/examples/%.wasm) $(ARGS)

debug: $(DEBUG_WASM) ## Compile build/picomino-debug.wasm, which keeps assert and trace

$(DEBUG_WASM): $(WASM_SOURCES)
	$(TSX) host-sim/tools/compiler/build.ts --debug

examples: $(EXAMPLES) ## Compile each game in assembly/examples/ to build/examples/

# An example may import any file under assembly/.
EXAMPLE_SOURCES := $(WASM_SOURCES) $(shell find assembly/examples -type f)

build/examples/%.wasm: assembly/examples/%.ts $(EXAMPLE_SOURCES)
	$(TSX) host-sim/tools/compiler/build-example.ts $< $@

# docs/make-it-yours.md says why each option is there.
build/examples/%.wasm: assembly/examples/%.c $(EXAMPLE_SOURCES) $(CONSTANTS)
	@boards/scripts/toolchain.sh clang
	@mkdir -p $(@D)
	clang --target=wasm32 -mcpu=mvp -mbulk-memory -Os -ffreestanding -nostdlib -I $(dir $(CONSTANTS)) \
	  -Wl,--no-entry,--global-base=9216,-z,stack-size=2048 $< -o $@

HOST_SOURCES := $(NODE_MODULES) package.json assembly/interface.ts $(shell find host-sim -name '*.ts')

$(CLI): $(HOST_SOURCES) | $(WASM)
	$(TSX) host-sim/tools/bundle.ts

$(LIBRARY): $(HOST_SOURCES)
	$(TSX) host-sim/tools/library.ts

dist: $(LIBRARY)

# Only the tests need this native addon, so installing the packages does not compile it.
$(PTY): | $(NODE_MODULES)
	cd node_modules/node-pty && npm exec --no --call 'node-gyp rebuild --silent'

test-simulator: $(WASM) $(DEBUG_WASM) $(EXAMPLES) $(CLI) $(PTY) ## Test the simulator through a pty
	$(TSX) --test --test-concurrency=2 tests/simulator/*.test.ts

test-emulated: test-emulate-command build/examples/paint.wasm

test-emulate-command: firmware-all $(CLI) $(PTY)
	$(TSX) --test tests/simulator/emulate.firmware.ts

bench-simulator: $(WASM) $(EXAMPLES) $(CLI) $(PTY) ## Measure the simulator's start, output, idling and replay speed
	$(TSX) tests/bench/simulator.ts
