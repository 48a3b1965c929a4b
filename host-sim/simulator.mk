CLI := build/cli/picomino.cjs
PTY := node_modules/node-pty/build/Release/pty.node

.PHONY: play dev test-simulator test-emulate-command bench-simulator

play: ## Play in this terminal; ARGS="--mode sprint" passes options
	@node host-sim/tools/start.js $(ARGS)

dev: $(WASM) ## Play, and carry on with a new build whenever assembly/ changes
	@$(TSX) host-sim/tools/dev.ts $(ARGS)

$(CLI): $(NODE_MODULES) package.json assembly/interface.ts $(shell find host-sim -name '*.ts')
	$(TSX) host-sim/tools/bundle.ts

# Only the tests need this native addon, so installing the packages does not compile it.
$(PTY): | $(NODE_MODULES)
	cd node_modules/node-pty && npm exec --no --call 'node-gyp rebuild --silent'

test-simulator: $(WASM) $(CLI) $(PTY) ## Test the simulator through a pty, and install its tarball
	$(TSX) --test --test-concurrency=2 tests/simulator/*.test.ts

test-emulated: test-emulate-command

test-emulate-command: firmware-all $(CLI) $(PTY)
	$(TSX) --test tests/simulator/emulate.firmware.ts

bench-simulator: $(WASM) $(CLI) $(PTY) ## Measure the simulator's start, output, idling and replay speed
	$(TSX) tests/bench/simulator.ts
