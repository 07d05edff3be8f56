// A user's program, in C and in C++.
#include <inttypes.h>
#include <samebits.h>
#include <stdio.h>

static const sb_fix128 HALF = SB_FIX128(0, 0x8000000000000000);

int main(void) {
  if (sb_self_test() != SB_OK) return 1;
  sb_rng rng = sb_rng_new_with_stream(42, 54);
  char text[SB_FIX128_TEXT_SIZE];
  sb_fix128_format(sb_fix128_mul(sb_fix128_add(SB_FIX128_ONE, HALF), HALF), text);
  printf("%08" PRIx32 " %s\n", sb_rng_next_u32(&rng), text);
  return 0;
}
