# make arena [PORT=8080] [SEED=text]
ARENA_PAGE = $(addprefix $(BUILD)/arena/page/,index.html style.css main.js)

.PHONY: arena
arena: $(BUILD)/arena/server $(ARENA_PAGE)
	@$< $(BUILD)/arena/page

$(BUILD)/arena/server: $(wildcard examples/arena/*.[ch]) $(LIBRARY)
	@pkg-config --exists libwebsockets || \
	  { echo "The arena needs pkg-config and libwebsockets (Debian: libwebsockets-dev)." >&2; exit 1; }
	@mkdir -p $(@D)
	@$(COMPILE) $(filter %.c,$^) $(LIBRARY) $(LDFLAGS) $$(pkg-config --cflags --libs libwebsockets) -o $@

$(BUILD)/arena/page/main.js: $(wildcard examples/arena/*.ts) $(PACKAGE)
	@node_modules/.bin/esbuild examples/arena/main.ts --bundle --format=esm --log-level=warning --outfile=$@

$(BUILD)/arena/page/%: examples/arena/%
	@mkdir -p $(@D)
	@cp $< $@

.PHONY: lint-arena
lint: lint-arena
lint-arena: package
	node_modules/.bin/tsc -p examples/arena
