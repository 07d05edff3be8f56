# The C library for Emscripten, as docs/rules-in-c.md describes. The npm package's own modules are
# built apart from this, by tools/build-wasm.js.

.PHONY: emscripten

# Yours comes before the pinned one, as only the version that wrote LTO objects is sure to link them.
EMCC ?= $(or $(shell command -v emcc),$(wildcard $(CURDIR)/.toolchain/emscripten/bin/emcc))
NO_EMCC = This needs Emscripten: get it from emscripten.org, or install micromamba and run "make wasm"

# Link-time optimisation inlines the library into the rules. The last two flags make memcpy and the
# conversion of a double one instruction each, so that a module can do without libc.
EMSCRIPTEN_CFLAGS ?= -O3 -flto -mbulk-memory -mnontrapping-fptoint

EMSCRIPTEN_PREFIX = $(BUILD)/emscripten
EMSCRIPTEN_LIBRARY = $(EMSCRIPTEN_PREFIX)/lib/libsamebits.a
EMSCRIPTEN_ARCHIVE = $(BUILD)/emscripten-objects/libsamebits.a

emscripten: $(EMSCRIPTEN_LIBRARY)

$(EMSCRIPTEN_ARCHIVE): always
	$(if $(EMCC),,$(error $(NO_EMCC)))
	@$(MAKE) -s lib BUILD=$(@D) CC='"$(EMCC)"' AR='"$(EMCC:emcc=emar)"' CFLAGS='$(EMSCRIPTEN_CFLAGS)' PIC=

$(EMSCRIPTEN_LIBRARY): $(EMSCRIPTEN_ARCHIVE)
	@DESTDIR= PREFIX="$(call absolute,$(EMSCRIPTEN_PREFIX))" LIBDIR="$(call absolute,$(@D))" \
	  VERSION=$(VERSION) tools/install $<
