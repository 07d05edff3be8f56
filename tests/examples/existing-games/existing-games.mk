test-all: tests/examples/existing-games/engines/$(INSTALLED)
