// Those that give a double give NaN for a refusal. Their integers are safe ones.
#include "exports.h"

#define REFUSED __builtin_nan("")

EXPORT(double, rng_next_bool)(sb_rng *rng, double p) {
  bool value;
  return sb_rng_next_bool(rng, p, &value) ? REFUSED : value;
}

SB_HOT EXPORT(double, rng_next_normal)(sb_rng *rng, double mean, double deviation) {
  double value;
  return sb_rng_next_normal(rng, mean, deviation, &value) ? REFUSED : value;
}

EXPORT(sb_status, rng_fill_normal)
(sb_rng *rng, double mean, double deviation, double *out, size_t count) {
  return sb_rng_fill_normal(rng, mean, deviation, out, count);
}

EXPORT(double, rng_next_exponential)(sb_rng *rng, double rate) {
  double value;
  return sb_rng_next_exponential(rng, rate, &value) ? REFUSED : value;
}

EXPORT(double, rng_next_poisson)(sb_rng *rng, double mean) {
  uint64_t value;
  return sb_rng_next_poisson(rng, mean, &value) ? REFUSED : (double)(int64_t)value;
}

EXPORT(double, rng_next_binomial)(sb_rng *rng, double n, double p) {
  uint64_t value;
  return sb_rng_next_binomial(rng, (uint64_t)(int64_t)n, p, &value) ? REFUSED
                                                                    : (double)(int64_t)value;
}

EXPORT(void, rng_next_on_circle)(sb_rng *rng, sb_vec2 *io) { *io = sb_rng_next_on_circle(rng); }

EXPORT(void, rng_next_in_disk)(sb_rng *rng, sb_vec2 *io) { *io = sb_rng_next_in_disk(rng); }

// `work` has 5 * k words, and the indices come first.
EXPORT(sb_status, rng_sample)(sb_rng *rng, size_t count, size_t k, uint32_t *work) {
  return sb_rng_sample(rng, count, k, work + k, 4 * k, work);
}

EXPORT(double, rng_choose_weighted)(sb_rng *rng, const double *weights, size_t count) {
  size_t index;
  return sb_rng_choose_weighted(rng, weights, count, &index) ? REFUSED : (double)index;
}

EXPORT(sb_status, weighted_table_new)
(const double *weights, size_t count, sb_weighted_slot *slots) {
  sb_weighted_table table;
  return sb_weighted_table_new(weights, count, slots, &table);
}

// The capacity, or a status negated.
EXPORT(int32_t, poisson_disk_capacity)
(double radius, double x, double y, double width, double height) {
  sb_poisson_disk_options options = {0, radius, x, y, width, height};
  size_t capacity;
  sb_status status = sb_poisson_disk_capacity(&options, &capacity);
  return status ? -(int32_t)status : (int32_t)capacity;
}

// The count of points, for a window whose capacity `points` has.
EXPORT(size_t, poisson_disk)
(double *points, U64_WORDS(seed), double radius, double x, double y, double width, double height) {
  sb_poisson_disk_options options = {U64(seed), radius, x, y, width, height};
  size_t count;
  return sb_poisson_disk(&options, points, SIZE_MAX, &count) ? 0 : count;
}
