test-all: tests/platforms/engines/$(INSTALLED)
