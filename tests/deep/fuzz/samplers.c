// The draws that take arguments: a result within its stated range, or a refusal that changes
// nothing.
#include "input.h"

static sb_rng rng, before;

static bool drew(sb_status status, const void *result, size_t size) {
  assert(status == SB_OK || sb_rng_equals(&rng, &before));
  return accepted(status, result, size);
}

static void one_value(void) {
  union {
    bool flag;
    double real;
    int64_t integer;
    uint64_t count;
  } *out = allocate(sizeof *out);
  uint64_t which = take(1), n = take_integer(), m = take_integer();
  double a = take_double(), b = take_double();

#define DREW(call) drew(call, out, sizeof *out)
  switch (which % 7) {
  case 0:
    if (DREW(sb_rng_next_bool(&rng, a, &out->flag)))
      assert(a >= 0 && a <= 1 && out->flag == (sb_rng_next_float(&before) < a));
    break;
  case 1:
    if (DREW(sb_rng_next_exponential(&rng, a, &out->real)))
      assert(isfinite(out->real) && out->real >= 0 && out->real <= 44.4 / a);
    break;
  case 2:
    if (DREW(sb_rng_next_poisson(&rng, a, &out->count)))
      assert(fabs((double)out->count - a) <= 20 * sqrt(a) + 20);
    break;
  case 3:
    if (DREW(sb_rng_next_binomial(&rng, n, a, &out->count))) {
      double mean = (double)n * a;
      assert(out->count <= n && fabs((double)out->count - mean) <= 20 * sqrt(mean * (1 - a)) + 20);
    }
    break;
  case 4:
    if (DREW(sb_rng_next_range(&rng, a, b, &out->real))) assert(out->real >= a && out->real < b);
    break;
  case 5:
    if (DREW(sb_rng_next_int(&rng, (int64_t)n, (int64_t)m, &out->integer)))
      assert(out->integer >= (int64_t)n && out->integer <= (int64_t)m);
    break;
  default:
    if (DREW(sb_rng_choose_index(&rng, n, &out->count))) assert(out->count < n);
  }
  free(out);
}

static void normal(void) {
  double mean = take_double(), deviation = take_double(), single;
  size_t count = take(1), size = count * sizeof(double);
  double *out = allocate(size);
  if (drew(sb_rng_fill_normal(&rng, mean, deviation, out, count), out, size)) {
    for (size_t i = 0; i < count; i++) {
      assert(!sb_rng_next_normal(&before, mean, deviation, &single));
      assert(isfinite(single) && single == out[i]);
    }
    assert(sb_rng_equals(&rng, &before));
  } else {
    assert(sb_rng_next_normal(&rng, mean, deviation, &single) && sb_rng_equals(&rng, &before));
  }
  free(out);
}

static void sample(void) {
  size_t count = take_integer(), k = take_integer();
  bool possible = k <= count && count <= UINT32_MAX && k <= SB_MAX_SAMPLE;
  if (possible) k %= 100; // for speed
  size_t room = possible ? k : 1;
  size_t work_count = sb_sample_work_count(count, k);
  assert(work_count / 4 <= k);
  if (work_count > 0) work_count -= take(1) == 1;
  uint32_t *work = allocate(work_count * sizeof *work), *out = allocate(room * sizeof *out);
  if (drew(sb_rng_sample(&rng, count, k, work, work_count, out), out, room * sizeof *out)) {
    for (size_t i = 0; i < k; i++) {
      assert(out[i] < count);
      for (size_t j = 0; j < i; j++) assert(out[i] != out[j]);
    }
  }
  free(work);
  free(out);
}

static void weighted(void) {
  size_t count = take(1) % 40, index;
  double *weights = allocate(count * sizeof *weights);
  for (size_t i = 0; i < count; i++) weights[i] = take_double();
  sb_weighted_slot *slots = allocate(count * sizeof *slots);
  sb_weighted_table *table = allocate(sizeof *table);
  sb_status status = sb_weighted_table_new(weights, count, slots, table);
  accepted(status, slots, count * sizeof *slots);
  if (accepted(status, table, sizeof *table)) {
    for (int i = 0; i < 4; i++) {
      assert(!sb_rng_choose_weighted(&before, weights, count, &index) && weights[index] > 0);
      assert(sb_weighted_table_pick(table, &rng) == index);
    }
  } else {
    assert(sb_rng_choose_weighted(&rng, weights, count, &index) == status);
  }
  assert(sb_rng_equals(&rng, &before));
  free(weights);
  free(slots);
  free(table);
}

static void fuzz(void) {
  static void (*const CHECKS[])(void) = {one_value, one_value, normal, sample, weighted};
  uint64_t which = take(1);
  rng = before = take_rng();
  CHECKS[which % COUNT_OF(CHECKS)]();
}
