// A few draws from each distribution of distributions.h.
#include "checks.h"

// The checksum of the same calls on the model of the specification.
#define EXPECTED UINT64_C(0x21087a78003247a8)

enum { ROUNDS = 4 };

static sb_status (*const OF_TWO_NUMBERS[])(sb_rng *, double, double, double *) = {
    sb_rng_next_log_normal, sb_rng_next_gamma,  sb_rng_next_beta,    sb_rng_next_pareto,
    sb_rng_next_weibull,    sb_rng_next_cauchy, sb_rng_next_logistic};

// Whether every call was accepted.
static bool add_draws(sb_rng *rng, sb_hasher *sum) {
  static const double WEIGHTS[] = {0.1, 3, 0, 2.5, 0.7};
  double x;
  for (size_t i = 0; i < sizeof OF_TWO_NUMBERS / sizeof *OF_TWO_NUMBERS; i++) {
    if (OF_TWO_NUMBERS[i](rng, 0.7, 2.3, &x) || sb_hasher_add_f64(sum, x)) return false;
  }
  uint64_t trials, work[3];
  uint32_t picks[3];
  if (sb_rng_next_triangular(rng, -0.1, 0.7, 2.3, &x) || sb_hasher_add_f64(sum, x) ||
      sb_rng_next_truncated_normal(rng, 0.1, 0.7, 1.1, 2.3, &x) || sb_hasher_add_f64(sum, x) ||
      sb_rng_next_geometric(rng, 1e-9, &trials) ||
      sb_rng_sample_weighted(rng, WEIGHTS, 5, 3, work, 3, picks))
    return false;
  sb_hasher_add_u64(sum, trials);
  for (int i = 0; i < 3; i++) sb_hasher_add_u64(sum, picks[i]);
  return true;
}

bool sbi_check_distributions(void) {
  sb_rng rng = sb_rng_new(1);
  sb_hasher sum = sb_hasher_new();
  for (int i = 0; i < ROUNDS; i++) {
    if (!add_draws(&rng, &sum)) return false;
  }
  return sb_hasher_finish(sum) == EXPECTED;
}
