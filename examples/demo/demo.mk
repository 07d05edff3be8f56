# make demo SEED=7, or make demo KEY='any text'. Both reach the demo unexpanded, in its environment.
.PHONY: demo
unexport SEED KEY
export DEMO_SEED := $(value SEED)
export DEMO_KEY := $(value KEY)

$(BUILD)/demo: examples/demo/draws.c $(LIBRARY)
	@$(COMPILE) $^ -o $@

demo: package $(BUILD)/demo
	@node examples/demo/compare.js $(BUILD)/demo
