#include "../../harness/driver.h"

static const struct {
  const char *name;
  sb_status (*call)(sb_rng *, double, double, double *);
} OF_TWO_DOUBLES[] = {
    {"next_log_normal", sb_rng_next_log_normal},
    {"next_gamma", sb_rng_next_gamma},
    {"next_beta", sb_rng_next_beta},
    {"next_pareto", sb_rng_next_pareto},
    {"next_weibull", sb_rng_next_weibull},
    {"next_cauchy", sb_rng_next_cauchy},
    {"next_logistic", sb_rng_next_logistic},
};

static bool run_of_two_doubles(void) {
  for (size_t i = 0; i < COUNT(OF_TWO_DOUBLES); i++) {
    if (!is(OF_TWO_DOUBLES[i].name)) continue;
    sb_rng *rng = take_rng();
    double first = take_double(), second = take_double(), value;
    if (accepted(OF_TWO_DOUBLES[i].call(rng, first, second, &value))) put_double(value);
    return true;
  }
  return false;
}

static void run_triangular(sb_rng *rng) {
  double min = take_double(), mode = take_double(), max = take_double(), value;
  if (accepted(sb_rng_next_triangular(rng, min, mode, max, &value))) put_double(value);
}

static void run_truncated_normal(sb_rng *rng) {
  double mean = take_double(), deviation = take_double();
  double min = take_double(), max = take_double(), value;
  if (accepted(sb_rng_next_truncated_normal(rng, mean, deviation, min, max, &value)))
    put_double(value);
}

static void run_geometric(sb_rng *rng) {
  uint64_t trials;
  if (accepted(sb_rng_next_geometric(rng, take_double(), &trials))) put_u64(trials);
}

static void run_sample_weighted(sb_rng *rng) {
  size_t k = take_size(), count = take_size();
  double *weights = allocate(count, sizeof *weights);
  for (size_t i = 0; i < count; i++) weights[i] = take_double();
  uint64_t *work = allocate(k, sizeof *work);
  uint32_t *indices = allocate(k, sizeof *indices);
  if (k > 0 && sb_rng_sample_weighted(rng, weights, count, k, work, k - 1, indices) == SB_OK)
    fail("too little working memory was accepted");
  if (!accepted(sb_rng_sample_weighted(rng, weights, count, k, work, k, indices))) return;
  for (size_t i = 0; i < k; i++) put_u64(indices[i]);
}

static uint64_t *take_words(size_t count) {
  uint64_t *words = allocate(count, sizeof *words);
  for (size_t i = 0; i < count; i++) words[i] = take_u64();
  return words;
}

static void run_big_int(sb_rng *rng) {
  size_t count = take_size();
  uint64_t *min = take_words(count), *max = take_words(count), *out = allocate(count, sizeof *out);
  if (!accepted(sb_rng_next_big_int(rng, min, max, count, out))) return;
  for (size_t i = 0; i < count; i++) put_u64(out[i]);
}

static void run_fill_bytes(sb_rng *rng) {
  size_t count = take_size();
  uint8_t *out = allocate(count, 1);
  sb_rng_fill_bytes(rng, out, count);
  put_bytes(out, count);
}

static void run_uuid(sb_rng *rng) {
  char *text = allocate(SB_UUID_TEXT_SIZE, 1);
  sb_rng_next_uuid(rng, text);
  put_text(text);
}

bool run_distributions(void) {
  if (is("next_triangular"))
    run_triangular(take_rng());
  else if (is("next_truncated_normal"))
    run_truncated_normal(take_rng());
  else if (is("next_geometric"))
    run_geometric(take_rng());
  else if (is("sample_weighted"))
    run_sample_weighted(take_rng());
  else if (is("next_big_int"))
    run_big_int(take_rng());
  else if (is("fill_bytes"))
    run_fill_bytes(take_rng());
  else if (is("next_uuid"))
    run_uuid(take_rng());
  else
    return run_of_two_doubles();
  return true;
}
