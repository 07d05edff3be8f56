#include "common.h"

SB_NOINLINE sb_fix128 sbi_to_fix(double value) {
  sb_fix128 fix;
  return sb_fix128_from_double(value, &fix) == SB_OK ? fix : SB_FIX128_ZERO;
}

SB_NOINLINE uint64_t sbi_next_word(sb_rng *rng) { return sb_rng_next_u64(rng); }

SB_NOINLINE double sbi_next_exponential(sb_rng *rng) {
  sb_fix128 uniform = sb_fix128_sub(SB_FIX128_ONE, next_fix(rng));
  return sb_fix128_to_double(sb_fix128_neg(sb_fix128_ln(uniform)));
}
