// Poisson and binomial counts. One pair of methods serves both: the Poisson distribution is the
// binomial's limit as p goes to 0.
#include "common.h"

#define MAX_COUNT INT64_C(1000000000000)
#define SMALL_MEAN 30

// Below SMALL_MEAN, the sum of the terms stops growing before term 90.
#define MAX_TERMS 96

// Inversion. The terms are relative to P(0), and are summed first, so no exponential is needed and
// rounding leaves no draw without a result. Term k + 1 is term k times (first - k * slope) / (k +
// 1).
static int64_t count_by_inversion(sb_rng *rng, double first, double slope) {
  double sums[MAX_TERMS], term = 1;
  int last = 0;
  for (sums[0] = 1; last + 1 < MAX_TERMS; last++) {
    term = f64_mul(term, f64_div(f64_sub(first, f64_mul(last, slope)), last + 1));
    sums[last + 1] = f64_add(sums[last], term);
    if (sums[last + 1] == sums[last]) break;
  }
  double target = f64_mul(next_float(rng), sums[last]);
  int k = 0;
  while (k < last && sums[k] <= target) k++;
  return k;
}

// ln(mean^k / k!) by Stirling's series, less a part that depends on the mean alone. Fix128 has the
// digits for it: at 10^12 the error is below 10^-7.
static sb_fix128 log_term(int64_t k, double mean) {
  double size = (double)(k + 1);
  double correction = f64_div(f64_sub(30, f64_div(1, f64_mul(size, size))), f64_mul(360, size));
  sb_fix128 x = sb_fix128_from_int(k + 1), x_less_half = SB_FIX128_VALUE(k, UINT64_C(1) << 63);
  sb_fix128 product = sb_fix128_mul(x_less_half, sb_fix128_ln(sb_fix128_div(x, sbi_to_fix(mean))));
  return sb_fix128_sub(sb_fix128_sub(x, product), sbi_to_fix(correction));
}

// A binomial distribution with p <= 1/2, or with p = 0 a Poisson one, which has no n.
typedef struct {
  double mean, p;
  int64_t n;
} distribution;

// ln P(k), less a constant. The successes and the failures each bring a Poisson term.
static SB_NOINLINE sb_fix128 log_probability(const distribution *d, int64_t k) {
  sb_fix128 successes = log_term(k, d->mean);
  if (d->p == 0) return successes;
  return sb_fix128_add(successes, log_term(d->n - k, f64_sub((double)d->n, d->mean)));
}

static int64_t floor_of(double value) {
  int64_t whole = (int64_t)value;
  return whole - (value < (double)whole);
}

// Algorithm BTRS of Hörmann, "The generation of binomial random variates", with its names.
static int64_t count_by_rejection(sb_rng *rng, const distribution *d) {
  double variance = f64_mul(d->mean, f64_sub(1, d->p));
  double deviation = sb_fix128_to_double(sb_fix128_sqrt(sbi_to_fix(variance)));
  double b = f64_add(1.15, f64_mul(2.53, deviation));
  double a = f64_add(f64_sub(f64_mul(0.0248, b), 0.0873), f64_mul(0.01, d->p));
  int64_t mode = (int64_t)f64_add(d->mean, d->p);
  double c = f64_add(f64_sub(d->mean, (double)mode), 0.5); // from the mode, to keep its digits
  for (;;) {
    double u = f64_sub(next_float(rng), 0.5), v = next_float(rng);
    double us = u < 0 ? f64_add(0.5, u) : f64_sub(0.5, u);
    if (us < 0x1p-8) continue; // over 13 deviations out
    int64_t k = mode + floor_of(f64_add(f64_mul(f64_add(f64_div(f64_mul(2, a), us), b), u), c));
    if (k < 0 || (d->p != 0 && k > d->n)) continue;
    if (us >= 0.07 && v <= f64_sub(0.92, f64_div(4.2, b))) return k;
    double alpha = f64_mul(f64_add(2.83, f64_div(5.1, b)), deviation);
    double height = f64_div(f64_mul(v, alpha), f64_add(f64_div(a, f64_mul(us, us)), b));
    sb_fix128 log_ratio = sb_fix128_sub(log_probability(d, k), log_probability(d, mode));
    if (sb_fix128_lt(sbi_to_fix(height), sb_fix128_exp(log_ratio))) return k;
  }
}

sb_status sb_rng_next_poisson(sb_rng *rng, double mean, uint64_t *out) {
  if (!is_up_to(mean, (double)MAX_COUNT)) return SB_ERROR_MEAN;
  *out = (uint64_t)(mean < SMALL_MEAN ? count_by_inversion(rng, mean, 0)
                                      : count_by_rejection(rng, &(distribution){mean, 0, 0}));
  return SB_OK;
}

sb_status sb_rng_next_binomial(sb_rng *rng, uint64_t n, double p, uint64_t *out) {
  if (n > MAX_COUNT) return SB_ERROR_TRIALS;
  if (!is_up_to(p, 1)) return SB_ERROR_PROBABILITY;
  // Count the rarer outcome. 1 - p is exact here.
  bool flipped = p > 0.5;
  double rare = flipped ? f64_sub(1, p) : p, trials = (double)(int64_t)n;
  distribution d = {f64_mul(trials, rare), rare, (int64_t)n};
  double odds = f64_div(rare, f64_sub(1, rare));
  uint64_t k = (uint64_t)(d.mean < SMALL_MEAN ? count_by_inversion(rng, f64_mul(trials, odds), odds)
                                              : count_by_rejection(rng, &d));
  *out = flipped ? n - k : k;
  return SB_OK;
}
