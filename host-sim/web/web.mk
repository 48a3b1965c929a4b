# The two pages, and their tests in a browser.
GAME_PAGE := build/picomino.html
PICO_PAGE := build/put-it-on-a-pico.html
SITE := build/site

.PHONY: web web-pico site browser test-web

$(CLI): LICENSE $(wildcard $(addprefix host-sim/web/*.,html css svg))

web: $(GAME_PAGE) ## Write the game as one page, build/picomino.html

$(GAME_PAGE): $(WASM) $(CLI)
	node $(CLI) web --pico-link -o $@

web-pico: $(TRANSLATION) $(CHIPS:%=compile-%) $(LICENCES) ## Write the page that makes UF2s, build/put-it-on-a-pico.html
	$(TSX) host-sim/tools/pico-page.ts $(PICO_PAGE)

site: $(WASM) $(CLI) web-pico ## Write both pages as a site to publish, build/site/
	node $(CLI) web --pico-link --site $(SITE)
	sed 's|href="picomino.html"|href="./"|' $(PICO_PAGE) >$(SITE)/$(notdir $(PICO_PAGE))

DIST_PAGES += $(GAME_PAGE) $(PICO_PAGE) $(SITE)
dist: web web-pico site

browser: ## Install Chromium if it is missing, or say how to
	@boards/scripts/toolchain.sh browser

test-web: browser web web-pico firmware-all $(EXAMPLES) ## Drive both pages in Chromium
	$(TSX) --test --test-concurrency=2 tests/web/*.test.ts
