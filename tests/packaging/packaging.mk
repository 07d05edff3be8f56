test-all: tests/packaging/$(INSTALLED)
