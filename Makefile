# make            the C library and the npm package      make test       needs make, cc and Node
# make demo       C and JS side by side (SEED=, KEY=)    make test-all   every platform; see .ci/run
# make install    PREFIX=/usr/local                      make lint, make format, make tables
# make wasm       rebuild the module with Emscripten     make bench      ONLY=<file name> RUNS=
# make arena, make world   the examples                  make fuzz, make statistics
#
# Another configuration gets a folder of its own: make lib BUILD=build/debug CFLAGS=-g

BUILD ?= build
CFLAGS ?= -O2
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib

# No result depends on a flag. -fPIC lets one set of objects serve both libraries, and without
# -fno-semantic-interposition it would stop gcc from inlining one public function into another.
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow
PIC ?= -fPIC -fno-semantic-interposition
COMPILE = $(CC) -std=c11 -Isrc/include $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

VERSION := $(shell sed -n 's/^  "version": "\(.*\)",/\1/p' package.json)
SOURCES := $(sort $(shell find src -name '*.c'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
DRIVER_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/driver/*.c))
LIBRARY := $(BUILD)/libsamebits.a

ifeq ($(shell uname),Darwin)
SHARED = libsamebits.0.dylib
SHARED_LINK = libsamebits.dylib
SHARED_FLAGS = -dynamiclib -install_name "$(LIBDIR)/$(SHARED)"
else
SHARED = libsamebits.so.0
SHARED_LINK = libsamebits.so
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED),--version-script=tools/exports.map
endif

.PHONY: all lib package wasm install test test-all lint format tables clean always
.DELETE_ON_ERROR:

all: lib package

# The C library

lib: $(LIBRARY)

# Changes when the flags do, so that objects are never left over from other flags.
$(BUILD)/flags: always
	@mkdir -p $(@D)
	@echo '$(COMPILE) $(PIC) $(SOURCES)' | cmp -s - $@ || echo '$(COMPILE) $(PIC) $(SOURCES)' > $@

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@$(COMPILE) $(PIC) -MMD -MP -c $< -o $@

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^
	@echo "built $@"

$(BUILD)/$(SHARED): $(OBJECTS)
	@$(CC) $(CFLAGS) $(SHARED_FLAGS) $(LDFLAGS) $^ -o $@

install: $(LIBRARY) $(BUILD)/$(SHARED)
	@DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" LIBDIR="$(LIBDIR)" VERSION=$(VERSION) \
	  tools/install $^ $(SHARED_LINK)

# The npm package

package: dist/samebits.wasm

# Each folder with a package.json installs on first need: depend on <folder>/node_modules/.package-lock.json.
INSTALLED = node_modules/.package-lock.json
%/$(INSTALLED): %/package-lock.json
	cd $* && npm ci --ignore-scripts --silent

$(INSTALLED): package-lock.json
	npm ci --ignore-scripts --silent

wasm/unpack.wasm: wasm/samebits.wasm ;
wasm/samebits.wasm: always
	@node tools/build-wasm.js --if-stale

wasm:
	@node tools/build-wasm.js

dist/samebits.wasm: wasm/samebits.wasm wasm/unpack.wasm $(wildcard js/*.* js/host/*) tools/build-js.js tools/embed.js $(INSTALLED)
	@node tools/build-js.js
	@echo "built dist/"

# Tests

# For linking with ASan: that of gcc 12 and clang 14 can crash a PIE on a kernel with wide ASLR.
NO_PIE = $(if $(filter Linux,$(shell uname)),-no-pie)

$(BUILD)/driver: $(DRIVER_OBJECTS) $(LIBRARY)
	@$(CC) $(CFLAGS) $(if $(findstring address,$(CFLAGS)),$(NO_PIE)) $(LDFLAGS) $^ -o $@

# Tests run make themselves, and must not inherit this one's options.
TEST = MAKEFLAGS= node --test --test-reporter=spec --test-concurrency=2

test: all $(BUILD)/driver
	$(TEST) $(wildcard tests/*.test.js)

test-all: all $(BUILD)/driver
	$(TEST) $(wildcard tests/*.test.js tests/*/*.test.js)

# Upkeep

C_FILES = $(shell git ls-files -co --exclude-standard '*.c' '*.h' '*.cpp')
TABLES = $(filter-out %/write.js,$(wildcard tools/tables/*.js))
BIOME = tools/node_modules/.bin/biome

lint: package tools/$(INSTALLED) bench/$(INSTALLED)
	@clang-format --dry-run --Werror $(C_FILES)
	$(BIOME) ci --error-on-warnings
	node_modules/.bin/tsc -p js --noEmit --emitDeclarationOnly false
	node_modules/.bin/tsc -p tools
	for script in $(TABLES); do node $$script --check || exit; done
	@tools/tidy $(filter %.c %.cpp,$(C_FILES))

format: tools/$(INSTALLED)
	@clang-format -i $(C_FILES)
	$(BIOME) check --write

tables: tools/$(INSTALLED)
	for script in $(TABLES); do node $$script || exit; done

clean:
	rm -rf build dist js/generated

include $(wildcard bench/*.mk examples/*/*.mk tests/*/*.mk)
-include $(OBJECTS:.o=.d) $(DRIVER_OBJECTS:.o=.d)
