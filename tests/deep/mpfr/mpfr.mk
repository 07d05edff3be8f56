# Linked statically: through the shared library, MPFR's thread-local state is markedly slower.
$(BUILD)/mpfr-check: $(wildcard tests/deep/mpfr/*.[ch]) $(LIBRARY)
	@$(COMPILE) $(filter %.c,$^) $(LIBRARY) $(LDFLAGS) -l:libmpfr.a -l:libgmp.a -lm -o $@
