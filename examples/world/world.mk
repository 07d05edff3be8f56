# make world   serves the map on loopback, at PORT or else the first free port from 8000

$(BUILD)/world-chunk: $(wildcard examples/world/*.[ch]) $(LIBRARY)
	@$(COMPILE) $(filter %.c,$^) $(LIBRARY) $(LDFLAGS) -o $@

.PHONY: world lint-world
world: $(PACKAGE) $(BUILD)/world-chunk
	@exec node examples/world/serve.js $(PORT)

test-all: $(BUILD)/world-chunk

lint: lint-world
lint-world: $(PACKAGE)
	node_modules/.bin/tsc -p examples/world
