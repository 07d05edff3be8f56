# make statistics   TESTS=all or TESTS="0 100" (dieharder's numbers), ONLY=<source>
.PHONY: statistics
statistics: $(BUILD)/statistics-words
	@TESTS='$(TESTS)' ONLY='$(ONLY)' node tests/deep/statistics/run.js $<

$(BUILD)/statistics-words: tests/deep/statistics/words.c $(LIBRARY)
	@$(COMPILE) $^ $(LDFLAGS) -o $@
