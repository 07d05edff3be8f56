// Uniform doubles.
#include "../base/doubles.h"
#include "samebits/rng.h"

SB_HOT double sb_rng_next_float(sb_rng *rng) { return f64_unit(sb_rng_next_u64(rng)); }

// Doubles as integers of the same order, both zeros being 0.
static int64_t rank(double a) {
  uint64_t bits = f64_bits(a);
  return bits & F64_SIGN ? -(int64_t)(bits ^ F64_SIGN) : (int64_t)bits;
}

static double from_rank(int64_t place) {
  return f64_from_bits(place < 0 ? (uint64_t)-place | F64_SIGN : (uint64_t)place);
}

sb_status sb_rng_next_range(sb_rng *rng, double start, double end, double *out) {
  if (!f64_is_finite(start) || !f64_is_finite(end)) return SB_ERROR_NOT_FINITE;
  if (rank(start) >= rank(end)) return SB_ERROR_EMPTY_RANGE;
  double p = sb_rng_next_float(rng);
  double value = f64_add(f64_mul(start, f64_sub(1, p)), f64_mul(end, p));
  if (rank(value) < rank(start)) value = start;
  *out = rank(value) < rank(end) ? value : from_rank(rank(end) - 1);
  return SB_OK;
}
