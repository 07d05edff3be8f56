MATH_TESTS = tests/deep/math
MATH_SHARED = $(MATH_TESTS)/subjects.c $(MATH_TESTS)/inputs.c $(wildcard $(MATH_TESTS)/*.h) $(LIBRARY)
MATH_LINK = $(filter %.c,$^) $(LIBRARY) $(LDFLAGS) -l:libmpfr.a -l:libgmp.a -lm -o $@

# These compile src/math again, with the hooks that show its estimates.
$(BUILD)/math-check $(BUILD)/math-answers: $(BUILD)/math-%: $(MATH_TESTS)/%.c $(MATH_TESTS)/audit.c \
    $(wildcard src/math/*.c) $(MATH_SHARED)
	@$(COMPILE) -DSB_MATH_AUDIT $(MATH_LINK)

$(BUILD)/math-sweep: $(MATH_TESTS)/sweep.c $(MATH_SHARED)
	@$(COMPILE) $(MATH_LINK)
