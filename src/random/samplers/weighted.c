// Weighted choice by inversion: the weights share out [0, 1) in order, and a float picks a share.
// A table finds it through the guide of Chen and Asau; a single choice just adds up the weights.
#include "../../base/wide.h"
#include "common.h"

// The weights as integers: scaled by the power of two that puts the largest in [2^63, 2^64).
typedef struct {
  int exponent;
  u128 total; // below 2^88
} weight_scale;

SB_INLINE uint64_t to_integer(double weight, int exponent) {
  f64_parts parts = f64_split(weight);
  int shift = parts.exponent - exponent;
  return shift >= 0 ? parts.significand << shift : shift > -64 ? parts.significand >> -shift : 0;
}

static sb_status measure(const double *weights, size_t count, weight_scale *out) {
  if (count > SB_MAX_WEIGHTS) return SB_ERROR_TOO_MANY;
  uint64_t largest = 0;
  for (size_t i = 0; i < count; i++) {
    if (!is_up_to(weights[i], DBL_MAX)) return SB_ERROR_WEIGHT;
    uint64_t bits = f64_bits(weights[i]) & ~F64_SIGN;
    if (bits > largest) largest = bits;
  }
  if (largest == 0) return SB_ERROR_NO_WEIGHT;
  f64_parts parts = f64_split(f64_from_bits(largest));
  weight_scale scale = {parts.exponent - u64_clz(parts.significand), {0, 0}};
  for (size_t i = 0; i < count; i++)
    scale.total = u128_add64(scale.total, to_integer(weights[i], scale.exponent));
  *out = scale;
  return SB_OK;
}

sb_status sb_rng_choose_weighted(sb_rng *rng, const double *weights, size_t count, size_t *index) {
  weight_scale scale;
  sb_status status = measure(weights, count, &scale);
  if (status != SB_OK) return status;
  // With no division: a float is below a share's end if (float + 2^-53) * total <= the sum so far.
  u128 above = u128_add64(u128_make(0, sbi_next_word(rng) | 0x7ff), 1); // Q1.64
  u256 product = sbi_mul_wide(above, scale.total);
  u128 needed = u128_add64(u128_make(product.hi.lo, product.lo.hi), product.lo.lo != 0);
  u128 sum = {0, 0};
  size_t i = 0;
  for (; i + 1 < count; i++) {
    sum = u128_add64(sum, to_integer(weights[i], scale.exponent));
    if (!u128_less(sum, needed)) break;
  }
  *index = i;
  return SB_OK;
}

// [0, 1) is cut into as many buckets as there are slots. This never decreases as `at` grows, which
// is all that the guide relies on, and only 1 itself gives `count`.
SB_INLINE size_t bucket_of(double at, size_t count) {
  return (size_t)(int32_t)f64_mul(at, (int32_t)count);
}

// Slot i holds the end of share i, and the first and last shares that bucket i can pick.
sb_status sb_weighted_table_new(const double *weights, size_t count, sb_weighted_slot *slots,
                                sb_weighted_table *out) {
  weight_scale scale;
  sb_status status = measure(weights, count, &scale);
  if (status != SB_OK) return status;
  u128 sum = {0, 0};
  size_t bucket = 0;
  uint32_t first = 0;
  for (uint32_t i = 0; i < count; i++) {
    sum = u128_add64(sum, to_integer(weights[i], scale.exponent));
    u128 share = sbi_div_scaled(sum, scale.total);
    slots[i].end = share.hi ? 1 : f64_unit(share.lo);
    for (size_t reached = bucket_of(slots[i].end, count); bucket < reached; bucket++) {
      slots[bucket].first = first;
      slots[bucket].last = first = i;
    }
  }
  *out = (sb_weighted_table){slots, count};
  return SB_OK;
}

// js/weighted-table.ts makes the same search in its own copy of the slots.
size_t sb_weighted_table_pick(const sb_weighted_table *table, sb_rng *rng) {
  double at = sb_rng_next_float(rng);
  const sb_weighted_slot *bucket = &table->slots[bucket_of(at, table->count)];
  uint32_t first = bucket->first, last = bucket->last;
  while (first < last) {
    uint32_t middle = (first + last) / 2;
    if (at < table->slots[middle].end)
      last = middle;
    else
      first = middle + 1;
  }
  return first;
}
