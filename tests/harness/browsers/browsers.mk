test-all: tests/harness/browsers/$(INSTALLED)
