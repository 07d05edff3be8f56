# make arena [PORT=8128] [SEED=text]
.PHONY: arena arena-page
arena: $(BUILD)/arena/server arena-page
	@$< $(BUILD)/arena/page

arena-page: $(addprefix $(BUILD)/arena/page/,index.html style.css main.js main-without-wasm.js)

$(BUILD)/arena/server: $(wildcard examples/arena/*.[ch]) $(LIBRARY)
	@pkg-config --exists libwebsockets || \
	  { echo "The arena needs pkg-config and libwebsockets (Debian: libwebsockets-dev)." >&2; exit 1; }
	@mkdir -p $(@D)
	@$(COMPILE) $(filter %.c,$^) $(LIBRARY) $(LDFLAGS) $$(pkg-config --cflags --libs libwebsockets) -o $@

ARENA_BUNDLE = node_modules/.bin/esbuild examples/arena/main.ts --bundle --format=esm --log-level=warning

$(BUILD)/arena/page/main.js: $(wildcard examples/arena/*.ts) $(PACKAGE)
	@$(ARENA_BUNDLE) --outfile=$@

$(BUILD)/arena/page/main-without-wasm.js: $(wildcard examples/arena/*.ts) $(PACKAGE)
	@$(ARENA_BUNDLE) --alias:samebits=samebits/js --outfile=$@

$(BUILD)/arena/page/%: examples/arena/%
	@mkdir -p $(@D)
	@cp $< $@

.PHONY: lint-arena
lint: lint-arena
lint-arena: $(PACKAGE)
	node_modules/.bin/tsc -p examples/arena
