# make fuzz   FUZZ_SECONDS=60 a target, ONLY=<target>. It needs clang. Each target's corpus grows in
# build/fuzz/, where a failing input lands too; to run that again: build/fuzz/fuzz-<target> <file>
FUZZ_SECONDS ?= 60
FUZZ_TARGETS = $(or $(ONLY),$(basename $(notdir $(wildcard tests/deep/fuzz/*.c))))
FUZZ_FLAGS = -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz fuzzers
fuzz: fuzzers
	for target in $(FUZZ_TARGETS); do \
	  mkdir -p build/fuzz/corpus-$$target && \
	  build/fuzz/fuzz-$$target build/fuzz/corpus-$$target -max_total_time=$(FUZZ_SECONDS) \
	    $$(test $$target != parsers || echo -dict=tests/deep/fuzz/parsers.dict) \
	    -timeout=10 -artifact_prefix=build/fuzz/ || exit; \
	done

fuzzers:
	@$(MAKE) -s BUILD=build/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' PIC= $(FUZZ_TARGETS:%=build/fuzz/fuzz-%)

$(BUILD)/fuzz-%: tests/deep/fuzz/%.c tests/deep/fuzz/input.h $(LIBRARY)
	@$(COMPILE) -fsanitize=fuzzer $(NO_PIE) $< $(LIBRARY) -lm -o $@
