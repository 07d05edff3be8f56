# Built beforehand, as several test files share it. Without Emscripten they say so themselves.
test-all: $(if $(EMCC),tumble bench-imports)
