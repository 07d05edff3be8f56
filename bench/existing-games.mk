# Two copies of the physics engines, so that one page can time them with and without the installed
# Math. The plain copy loads first, and keeps the engine's own functions in a Math of its own.
OWN_MATH = const Math = Object.defineProperties({}, Object.getOwnPropertyDescriptors(globalThis.Math));

build/bench/scenes-%.js: $(wildcard bench/js/scenes/*.js) bench/$(INSTALLED) $(INSTALLED)
	@node_modules/.bin/esbuild bench/js/scenes/index.js --bundle --format=esm --log-level=error \
	  $(if $(filter plain,$*),--banner:js='$(OWN_MATH)') --outfile=$@

bench-js: build/bench/scenes-plain.js build/bench/scenes-installed.js
