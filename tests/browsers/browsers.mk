test-all: tests/browsers/$(INSTALLED)
