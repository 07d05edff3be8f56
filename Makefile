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

.PHONY: all lib install clean always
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

# Each folder with a package.json installs on first need: depend on <folder>/node_modules/.package-lock.json.
INSTALLED = node_modules/.package-lock.json
%/$(INSTALLED): %/package-lock.json
	cd $* && npm ci --ignore-scripts --silent

$(INSTALLED): package-lock.json
	npm ci --ignore-scripts --silent

clean:
	rm -rf build dist js/generated

include tools/package.mk tools/upkeep.mk tests/tests.mk
include $(wildcard bench/*.mk examples/*/*.mk tests/*/*.mk)
-include $(OBJECTS:.o=.d)
