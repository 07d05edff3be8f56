test-all: tests/deep/three/$(INSTALLED)
