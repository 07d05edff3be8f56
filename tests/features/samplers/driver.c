#include "../../harness/driver.h"

static bool run_single_draws(void) {
  if (is("next_bool")) {
    sb_rng *rng = take_rng();
    bool value;
    if (accepted(sb_rng_next_bool(rng, take_double(), &value))) put_u64(value);
  } else if (is("next_normal")) {
    sb_rng *rng = take_rng();
    double mean = take_double(), value;
    if (accepted(sb_rng_next_normal(rng, mean, take_double(), &value))) put_double(value);
  } else if (is("next_exponential")) {
    sb_rng *rng = take_rng();
    double value;
    if (accepted(sb_rng_next_exponential(rng, take_double(), &value))) put_double(value);
  } else if (is("next_poisson")) {
    sb_rng *rng = take_rng();
    uint64_t value;
    if (accepted(sb_rng_next_poisson(rng, take_double(), &value))) put_u64(value);
  } else if (is("next_binomial")) {
    sb_rng *rng = take_rng();
    uint64_t n = take_u64(), value;
    if (accepted(sb_rng_next_binomial(rng, n, take_double(), &value))) put_u64(value);
  } else if (is("next_on_circle")) {
    put_vec2(sb_rng_next_on_circle(take_rng()));
  } else if (is("next_in_disk")) {
    put_vec2(sb_rng_next_in_disk(take_rng()));
  } else {
    return false;
  }
  return true;
}

static void run_fill_normal(sb_rng *rng) {
  double mean = take_double(), deviation = take_double();
  size_t count = take_size();
  double *out = allocate(count, sizeof *out);
  if (!accepted(sb_rng_fill_normal(rng, mean, deviation, out, count))) return;
  sb_hasher hash = sb_hasher_new();
  accepted(sb_hasher_add_f64_array(&hash, out, count));
  put_u64(sb_hasher_finish(hash));
}

static void run_sample(sb_rng *rng) {
  size_t count = take_size(), k = take_size(), words = sb_sample_work_count(count, k);
  uint32_t *work = allocate(words, sizeof *work), *indices = allocate(k, sizeof *indices);
  if (words > 0 && sb_rng_sample(rng, count, k, work, words - 1, indices) != SB_ERROR_CAPACITY)
    fail("too little working memory was accepted");
  if (!accepted(sb_rng_sample(rng, count, k, work, words, indices))) return;
  for (size_t i = 0; i < k; i++) put_u64(indices[i]);
}

static double *take_weights(size_t count) {
  double *weights = allocate(count, sizeof *weights);
  for (size_t i = 0; i < count; i++) weights[i] = take_double();
  return weights;
}

static void run_choose_weighted(sb_rng *rng) {
  size_t count = take_size(), index;
  if (accepted(sb_rng_choose_weighted(rng, take_weights(count), count, &index))) put_u64(index);
}

static void run_weighted_table(sb_rng *rng) {
  size_t picks = take_size(), count = take_size();
  sb_weighted_slot *slots = allocate(count, sizeof *slots);
  sb_weighted_table table;
  if (!accepted(sb_weighted_table_new(take_weights(count), count, slots, &table))) return;
  for (; picks > 0; picks--) put_u64(sb_weighted_table_pick(&table, rng));
}

static void run_weighted_table_length(void) {
  size_t count = take_size();
  sb_weighted_slot *slots = allocate(count, sizeof *slots);
  sb_weighted_table table;
  if (accepted(sb_weighted_table_new(take_weights(count), count, slots, &table)))
    put_u64(table.count);
}

bool run_samplers(void) {
  if (is("fill_normal"))
    run_fill_normal(take_rng());
  else if (is("sample"))
    run_sample(take_rng());
  else if (is("choose_weighted"))
    run_choose_weighted(take_rng());
  else if (is("weighted_table"))
    run_weighted_table(take_rng());
  else if (is("weighted_table_length"))
    run_weighted_table_length();
  else
    return run_single_draws();
  return true;
}
