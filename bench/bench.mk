# bench/run.js says how to choose benchmarks, and how to add one.
.PHONY: bench bench-build bench-js bench-imports

NATIVE_BENCHES := $(patsubst %,$(BUILD)/%,$(basename $(wildcard bench/native/*.c bench/native/*.cpp)))

$(BUILD)/bench/native/%: bench/native/%.c bench/native/harness.h $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) -Isrc/include $(CFLAGS) $< $(LIBRARY) -lquadmath -lm -o $@

$(BUILD)/bench/native/%: bench/native/%.cpp bench/native/harness.h $(LIBRARY)
	@mkdir -p $(@D)
	@$(CXX) -Isrc/include $(CFLAGS) $< $(LIBRARY) -o $@

# The link lets rows import samebits by name, as users do.
bench-imports: $(PACKAGE) bench/$(INSTALLED)
	@ln -sfn ../.. bench/node_modules/samebits

lint: bench-imports

# All that the JS rows need.
bench-js: bench-imports tests/harness/browsers/$(INSTALLED)

bench-build: bench-js $(NATIVE_BENCHES)

bench: bench-build
	@node bench/run.js $(ONLY) $(addprefix --engine ,$(ENGINE)) $(addprefix --runs ,$(RUNS)) \
	  $(if $(ROW),--row '$(ROW)') $(if $(WRITE),--write)
