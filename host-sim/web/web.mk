# The two pages, and their tests in a browser.
GAME_PAGE := build/picomino.html

.PHONY: web

$(CLI): LICENSE $(wildcard $(addprefix host-sim/web/*.,html css svg))

web: $(GAME_PAGE) ## Write the game as one page, build/picomino.html

$(GAME_PAGE): $(WASM) $(CLI)
	node $(CLI) web -o $@
