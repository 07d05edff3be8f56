$(BUILD)/cell-ids: tests/deep/cells/ids.c $(LIBRARY)
	@$(COMPILE) $^ $(LDFLAGS) -o $@
