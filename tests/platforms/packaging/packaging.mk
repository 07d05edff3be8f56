test-all: tests/platforms/packaging/$(INSTALLED)
