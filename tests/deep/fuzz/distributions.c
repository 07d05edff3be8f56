// The further distributions: a finite result within its stated range after a few draws, or a
// refusal that changes nothing.
#include "input.h"

static sb_rng rng, before;

// No valid argument may make a try unlikely to succeed. The allowance is for some 300 tries.
static void assert_few_steps(size_t needed) {
  sb_rng twin = before;
  for (size_t steps = 0; !sb_rng_equals(&twin, &rng); steps++) {
    assert(steps < 2 * needed + 1200);
    sb_rng_next_u32(&twin);
  }
}

static bool drew(sb_status status, const void *result, size_t size) {
  assert(status == SB_OK || sb_rng_equals(&rng, &before));
  return accepted(status, result, size);
}

// A call must be accepted exactly when it is valid.
static void check(sb_status status, bool is_valid, const double *out, double least, double most) {
  assert(drew(status, out, sizeof *out) == is_valid);
  if (!is_valid) return;
  assert(isfinite(*out) && *out >= least && *out <= most && !(*out == 0 && signbit(*out)));
  assert(!sb_rng_equals(&rng, &before));
  assert_few_steps(1);
}

static bool is_positive(double value) { return isfinite(value) && value > 0; }

static void one_double(void) {
  double *out = allocate(sizeof *out);
  uint64_t which = take(1);
  double a = take_double(), b = take_double(), c = take_double(), d = take_double();
  bool are_positive = is_positive(a) && is_positive(b), is_located = isfinite(a) && is_positive(b);
  bool is_normal = b >= 0 && isfinite(fabs(a) + 14 * b);
  switch (which % 9) {
  case 0: check(sb_rng_next_log_normal(&rng, a, b, out), is_normal, out, 0, DBL_MAX); break;
  case 1: check(sb_rng_next_gamma(&rng, a, b, out), are_positive, out, 0, DBL_MAX); break;
  case 2: check(sb_rng_next_beta(&rng, a, b, out), are_positive, out, 0, 1); break;
  case 3: check(sb_rng_next_pareto(&rng, a, b, out), are_positive, out, b, DBL_MAX); break;
  case 4: check(sb_rng_next_weibull(&rng, a, b, out), are_positive, out, 0, DBL_MAX); break;
  case 5: check(sb_rng_next_cauchy(&rng, a, b, out), is_located, out, -DBL_MAX, DBL_MAX); break;
  case 6: check(sb_rng_next_logistic(&rng, a, b, out), is_located, out, -DBL_MAX, DBL_MAX); break;
  case 7: {
    bool is_valid = isfinite(a) && isfinite(c) && a <= b && b <= c;
    check(sb_rng_next_triangular(&rng, a, b, c, out), is_valid, out, a, c);
    break;
  }
  default: {
    bool is_valid = is_normal && c <= d && c < INFINITY && d > -INFINITY;
    check(sb_rng_next_truncated_normal(&rng, a, b, c, d, out), is_valid, out, c, d);
  }
  }
  free(out);
}

static void geometric(void) {
  uint64_t *trials = allocate(sizeof *trials);
  double p = take_double();
  if (drew(sb_rng_next_geometric(&rng, p, trials), trials, sizeof *trials))
    assert(*trials >= 1 && (double)*trials <= 1 + 44.5 / p && (p < 1 || *trials == 1));
  free(trials);
}

static void weighted_sample(void) {
  size_t count = take(1) % 24, k = take(1) % 24, work_count = k - (k > 0 && take(1) == 255);
  double *weights = allocate(count * sizeof *weights);
  for (size_t i = 0; i < count; i++) weights[i] = take_double();
  uint64_t *work = allocate(work_count * sizeof *work);
  uint32_t *indices = allocate(k * sizeof *indices), seen = 0;
  sb_status status = sb_rng_sample_weighted(&rng, weights, count, k, work, work_count, indices);
  if (drew(status, indices, k * sizeof *indices)) {
    for (size_t i = 0; i < k; i++) {
      assert(indices[i] < count && weights[indices[i]] > 0 && !(seen >> indices[i] & 1));
      seen |= UINT32_C(1) << indices[i];
    }
    assert_few_steps(count);
  }
  free(weights);
  free(work);
  free(indices);
}

static bool is_at_most(const uint64_t *a, const uint64_t *b, size_t words) {
  for (size_t i = words; i-- > 0;)
    if (a[i] != b[i]) return i + 1 == words ? (int64_t)a[i] < (int64_t)b[i] : a[i] < b[i];
  return true;
}

static void big_int(void) {
  size_t words = take(1) % 5, size = words * sizeof(uint64_t);
  uint64_t *min = allocate(size), *max = allocate(size), *out = allocate(size);
  for (size_t i = 0; i < words; i++) {
    min[i] = take_integer();
    max[i] = min[i] + take_integer();
  }
  bool is_valid = words > 0 && is_at_most(min, max, words);
  assert(drew(sb_rng_next_big_int(&rng, min, max, words, out), out, size) == is_valid);
  if (is_valid) assert(is_at_most(min, out, words) && is_at_most(out, max, words));
  assert_few_steps(words);
  free(min);
  free(max);
  free(out);
}

static void bytes(void) {
  size_t count = take(1);
  uint8_t *out = allocate(count);
  sb_rng_fill_bytes(&rng, out, count);
  for (size_t done = 0; done < count; done += 8)
    assert(out[done] == (uint8_t)sb_rng_next_u64(&before));
  assert(sb_rng_equals(&rng, &before));
  free(out);
}

static void fuzz(void) {
  static void (*const TARGETS[])(void) = {one_double,      one_double, one_double, geometric,
                                          weighted_sample, big_int,    bytes};
  rng = before = take_rng();
  TARGETS[take(1) % COUNT_OF(TARGETS)]();
}
