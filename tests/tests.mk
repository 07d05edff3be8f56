# Tests

.PHONY: test test-all

DRIVER_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,tests/harness/driver.c $(wildcard tests/features/*/driver.c))

# For linking with ASan: that of gcc 12 and clang 14 can crash a PIE on a kernel with wide ASLR.
NO_PIE = $(if $(filter Linux,$(shell uname)),-no-pie)

$(BUILD)/driver: $(DRIVER_OBJECTS) $(LIBRARY)
	@$(CC) $(CFLAGS) $(if $(findstring address,$(CFLAGS)),$(NO_PIE)) $(LDFLAGS) $^ -o $@

# Tests run make themselves, and must not inherit this one's options.
TEST = MAKEFLAGS= node --test --test-reporter=spec --test-concurrency=2

QUICK_TESTS = $(wildcard tests/*/*.test.js tests/features/*/*.test.js)

test: all $(BUILD)/driver
	$(TEST) $(QUICK_TESTS)

test-all: all $(BUILD)/driver
	$(TEST) $(sort $(QUICK_TESTS) $(wildcard tests/*/*/*.test.js))

include $(wildcard tests/*/*/*.mk)
-include $(DRIVER_OBJECTS:.o=.d)
