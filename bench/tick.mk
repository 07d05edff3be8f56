# The C side of js/tick.js.
bench-js: $(BUILD)/tumble/rules.wasm
