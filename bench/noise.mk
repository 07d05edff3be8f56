# The rows of scattered points are those of AVX2, on a processor with AVX-512 too.
$(BUILD)/bench/native/noise-points: bench/native/noise-points.c bench/native/harness.h always
	@mkdir -p $(@D)
	@$(MAKE) -s lib BUILD=$(BUILD)/bench/avx2 CPPFLAGS=-DSB_MAX_PATH=SB_PATH_AVX2
	@$(CC) -Isrc/include $(CFLAGS) $< $(BUILD)/bench/avx2/libsamebits.a -o $@
