# Each file in bench/js/ and bench/native/ is a program that prints rows; bench/run.js tabulates them.
.PHONY: bench bench-build

NATIVE_BENCHES := $(patsubst %,$(BUILD)/%,$(basename $(wildcard bench/native/*.c bench/native/*.cpp)))

$(BUILD)/bench/native/%: bench/native/%.c bench/native/harness.h $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) -Isrc/include $(CFLAGS) $< $(LIBRARY) -lquadmath -lm -o $@

$(BUILD)/bench/native/%: bench/native/%.cpp bench/native/harness.h $(LIBRARY)
	@mkdir -p $(@D)
	@$(CXX) -Isrc/include $(CFLAGS) $< $(LIBRARY) -o $@

bench-build: package bench/$(INSTALLED) $(NATIVE_BENCHES)

bench: bench-build
	@node bench/run.js $(ONLY)
