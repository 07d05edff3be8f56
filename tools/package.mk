# The npm package

.PHONY: package wasm

# What depends on the built package depends on this file.
PACKAGE = dist/samebits.wasm
package: $(PACKAGE)

wasm/unpack.wasm: wasm/samebits.wasm ;
wasm/samebits.wasm: always
	@node tools/build-wasm.js --if-stale

wasm:
	@node tools/build-wasm.js

dist/samebits.wasm: wasm/samebits.wasm wasm/unpack.wasm $(wildcard js/*.* js/host/*) tools/build-js.js tools/embed.js $(INSTALLED)
	@node tools/build-js.js
	@echo "built dist/"
