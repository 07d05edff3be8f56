// The precise path is exact, so it also settles midpoints, and sums beyond the range of doubles.
#include "samebits/math.h"

#include "../base/wide.h"
#include "estimate.h"

// An exact sum of squares counts units of 2^-2276, which leaves two words below the least square.
// The words hold 2^64 of the greatest.
#define UNIT_EXPONENT (-2276)
#define SQUARE_SUM_WORDS 69

typedef struct {
  uint64_t word[SQUARE_SUM_WORDS];
  bool has_infinity, has_nan;
} square_sum;

static void add_square(square_sum *sum, double x) {
  if (!f64_is_finite(x)) {
    *(f64_is_nan(x) ? &sum->has_nan : &sum->has_infinity) = true;
    return;
  }
  f64_parts parts = f64_split(x);
  int place = 2 * parts.exponent - UNIT_EXPONENT;
  u128 square = u64_mul(parts.significand, parts.significand);
  u128 lowest = u128_shl(u128_make(0, square.lo), place % 64);
  u128 carry = u128_add64(u128_shl(u128_make(0, square.hi), place % 64), lowest.hi);
  uint64_t *word = &sum->word[place / 64];
  *word += lowest.lo;
  carry = u128_add64(carry, *word < lowest.lo);
  while (!u128_is_zero(carry)) {
    carry = u128_add64(carry, *++word);
    *word = carry.lo;
    carry = u128_make(0, carry.hi);
  }
}

static double root_of(const square_sum *sum) {
  if (sum->has_infinity) return infinite();
  if (sum->has_nan) return not_a_number();
  int top = SQUARE_SUM_WORDS - 1;
  while (top >= 2 && sum->word[top] == 0) top--;
  if (top < 2) return 0;

  // The first 127 or 128 bits have a root of 64 bits. Of the rest, it only matters if any is set.
  int shift = u64_clz(sum->word[top]) & ~1;
  u128 next = u128_shl(u128_make(0, sum->word[top - 2]), shift);
  u128 first = u128_add64(u128_shl(u128_make(sum->word[top], sum->word[top - 1]), shift), next.hi);
  uint64_t root = sbi_sqrt((u256){first, {0, 0}}).lo;
  bool inexact = next.lo != 0 || u128_less(u64_mul(root, root), first);
  for (int i = 0; i < top - 2; i++) inexact |= sum->word[i] != 0;
  return sbi_nearest_double(root | inexact, (64 * (top - 1) - shift + UNIT_EXPONENT) / 2);
}

static SB_NOINLINE double exact_hypot(const double *values, size_t count) {
  square_sum sum = {{0}, false, false};
  for (size_t i = 0; i < count; i++) add_square(&sum, values[i]);
  return root_of(&sum);
}

// The estimate takes up to this many values, the largest of them within 2^+-400. Then no square
// overflows, what underflows does not matter, and the low parts add up to within 2^-80 of the sum.
#define MOST_ESTIMATED 4096

// `size` is the bits of the largest magnitude.
SB_INLINE bool is_in_range(uint64_t size) { return (size >> 52) - (1023 - 400) < 800; }

SB_INLINE uint64_t larger_size(uint64_t size, double x) {
  uint64_t other = f64_bits(x) & ~F64_SIGN;
  return other > size ? other : size;
}

SB_INLINE pair plus_square(pair sum, double x) {
  pair square = exact_square(x), total = exact_sum(sum.high, square.high);
  return (pair){total.high, f64_add(total.low, f64_add(sum.low, square.low))};
}

SB_INLINE estimate root_estimate(pair sum) {
  pair root = pair_root(ordered_sum(sum.high, sum.low));
  return (estimate){root.high, root.low, f64_mul(root.high, 0x1p-75)};
}

double sb_math_hypot(double x, double y) {
  uint64_t size = larger_size(larger_size(0, x), y);
  double result;
  if (is_in_range(size) && settles(root_estimate(plus_square(exact_square(x), y)), &result)) {
    return result;
  }
  return size == 0 ? 0 : exact_hypot((const double[]){x, y}, 2);
}

double sb_math_hypot_array(const double *values, size_t count) {
  uint64_t size = 0;
  for (size_t i = 0; i < count; i++) size = larger_size(size, values[i]);
  if (size == 0) return 0;
  if (is_in_range(size) && count <= MOST_ESTIMATED) {
    pair sum = exact_square(values[0]);
    for (size_t i = 1; i < count; i++) sum = plus_square(sum, values[i]);
    double result;
    if (settles(root_estimate(sum), &result)) return result;
  }
  return exact_hypot(values, count);
}
