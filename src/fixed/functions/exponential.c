// exp, the logarithms and pow.
#include "estimate.h"
#include "fallback.h"
#include "samebits/functions.h"
#include "tables.h"

// e^46 is beyond the range, and e^-46 is under a quarter of a step.
#define EXP_LIMIT 46

// The sums of the errors noted in `exponential` and `logarithm`, rounded up. The first is doubled,
// as those errors are relative.
#define EXP_ERROR 80000 // in units of 2^-126, of a mantissa in [1, 2)
#define LN_ERROR 1100   // in units of 2^-120

static estimate exactly(uint64_t whole) { return (estimate){u128_make(whole, 0), 0, 0, false}; }

static estimate beyond_limit(bool reciprocal, bool negative) {
  if (reciprocal) return exactly(0);
  return (estimate){u128_add64(u128_make(INT64_MAX, UINT64_MAX), negative), 0, 0, negative};
}

// ±e^x, or its reciprocal. x < EXP_LIMIT is Q8.120, with an error of `x_error` < 2^55 units.
// The errors noted are relative, in units of 2^-126.
static SB_NOINLINE estimate exponential(u128 x, uint64_t x_error, bool reciprocal, bool negative) {
  // ±x / ln 2 = n + i / 64 + j / 4096 + f. It is off by under 4 * 2^-120: 178.
  u128 t = u128_negate_if(u128_add(x, mul_high(x, LOG2_E_LESS_ONE)), reciprocal);
  int n = (int)((int64_t)t.hi >> 56);
  u128 f = u128_shl(u128_make(t.hi & ((UINT64_C(1) << 44) - 1), t.lo), 8); // Q0.128, < 2^-12

  // 2^(j / 4096) - 1 and 2^f - 1. Terms in 64 bits: 2.25 * 2^-64 f^4, 36864. Terms left out, from
  // f^8: 1400.
  u128 rises[2] = {EXP2_FINE[t.hi >> 44 & 63], series(EXP2_TERMS, 3, 7, f, false)};

  // Q2.126. The tables and the other products: 170.
  u128 mantissa = EXP2_COARSE[t.hi >> 50 & 63];
  SB_UNROLL
  for (int i = 0; i < 2; i++) mantissa = u128_add(mantissa, mul_high(mantissa, rises[i]));

  // An error in x is a relative one here: 64 times as many units, doubled as well.
  uint64_t error = EXP_ERROR + (x_error << 7);
  if (n < -2) {
    mantissa = u128_shr(mantissa, -2 - n);
    error = u128_shr(u128_make(0, error), -2 - n).lo + 2;
    n = -2;
  }
  if (SB_UNLIKELY(u64_clz(error) <= n + 2)) return (estimate){.error = UNBOUNDED};
  return estimate_make(mantissa, 126 - n, error, negative);
}

// ln(x / 2^64) as a signed Q8.120, for x > 0. The errors noted are in units of 2^-120.
static SB_NOINLINE u128 logarithm(u128 x) {
  // Two factors, each at least the reciprocal of m's leading bits, take m from [1, 2) to under
  // 1 + 2^-6, and then to 1 + z.
  int zeros = u128_clz(x);
  u128 m = u128_shl(x, zeros), sum = {0, 0}; // Q1.127 and Q0.128
  SB_UNROLL
  for (int stage = 0; stage < 2; stage++) {
    int i = 64 * stage + (int)(m.hi >> (57 - 6 * stage) & 63);
    m = u128_shl(mul_high64(m, (uint64_t)LN_FACTORS[i] << 32), 1);
    sum = u128_add(sum, LN_OF_FACTORS[i]);
  }
  u128 z = u128_shl(m, 1); // Q0.128, < 2^-12 + 2^-30

  // ln(1 + z). Terms in 64 bits: 2.25 * 2^-64 z^4, 577. Terms left out, from z^9: 456.
  sum = u128_add(sum, u128_sub(z, mul_high(series(LN_TERMS, 2, 7, z, true), z)));

  // The tables and every cut: 3. Up to 64 times the error of LN_2: 32.
  u128 whole = u128_sub(mul_low64(LN_2, 63), mul_low64(LN_2, (uint64_t)zeros));
  return u128_add(whole, u128_shr(sum, 8));
}

estimate sbi_estimate_exp(sb_fix128 x) {
  u128 size = fix_magnitude(x);
  if (size.hi >= EXP_LIMIT) return beyond_limit(x.hi < 0, false);
  return exponential(u128_shl(size, 56), 0, x.hi < 0, false);
}

estimate sbi_estimate_ln(sb_fix128 x) {
  if (x.hi < 0 || u128_is_zero(fix_raw(x))) return exactly(0);
  u128 ln = logarithm(fix_raw(x));
  bool negative = ln.hi >> 63;
  return estimate_make(u128_negate_if(ln, negative), 120, LN_ERROR, negative);
}

// ln x times a factor below 3/2. The product adds under 4 units to the error.
static estimate logarithm_times(const big *factor, sb_fix128 x) {
  estimate ln = sbi_estimate_ln(x);
  u128 size = u128_add64(u128_shl(ln.steps, 56), ln.tail >> 8); // Q8.120
  u128 product =
      mul_high(size, u128_make(factor->word[BIG_POINT - 1], factor->word[BIG_POINT - 2]));
  if (factor->word[BIG_POINT] != 0) product = u128_add(product, size);
  return estimate_make(product, 120, ln.error == 0 ? 0 : LN_ERROR * 3 / 2 + 4, ln.negative);
}

estimate sbi_estimate_log2(sb_fix128 x) { return logarithm_times(&LOG2_E, x); }
estimate sbi_estimate_log10(sb_fix128 x) { return logarithm_times(&LOG10_E, x); }

estimate sbi_estimate_pow(sb_fix128 x, sb_fix128 y) {
  if (u128_is_zero(fix_raw(y))) return exactly(1);
  if (u128_is_zero(fix_raw(x)) || (x.hi < 0 && y.lo != 0)) return exactly(0);
  u128 ln = logarithm(fix_magnitude(x)), size = fix_magnitude(y);
  bool below_one = ln.hi >> 63, reciprocal = below_one != (y.hi < 0);
  bool negative = x.hi < 0 && (size.hi & 1);

  // |y ln x| is off by at most |y| LN_ERROR + 1. That is under 2^-46, so the limit is safe.
  u256 product = sbi_mul_wide(u128_negate_if(ln, below_one), size);
  u128 power = u128_make(product.hi.lo, product.lo.hi); // Q8.120
  if (product.hi.hi != 0 || power.hi >> 56 >= EXP_LIMIT) return beyond_limit(reciprocal, negative);
  if (size.hi >> 44 != 0) return (estimate){.error = UNBOUNDED};
  return exponential(power, (size.hi + 1) * LN_ERROR + 1, reciprocal, negative);
}

sb_fix128 sb_fix128_exp(sb_fix128 x) {
  estimate e = sbi_estimate_exp(x);
  return estimate_decides(e) ? estimate_round(e) : sbi_big_round(sbi_fallback_exp(x));
}

sb_fix128 sb_fix128_ln(sb_fix128 x) {
  estimate e = sbi_estimate_ln(x);
  sb_fix128 guess = estimate_round(e);
  return estimate_decides(e) ? guess : sbi_big_round(sbi_fallback_ln(x, guess));
}

static sb_fix128 settle_logarithm(estimate e, big (*fallback)(sb_fix128, sb_fix128), sb_fix128 x) {
  return estimate_decides(e) ? estimate_round(e) : sbi_big_round(fallback(x, sb_fix128_ln(x)));
}

sb_fix128 sb_fix128_log2(sb_fix128 x) {
  return settle_logarithm(sbi_estimate_log2(x), sbi_fallback_log2, x);
}

sb_fix128 sb_fix128_log10(sb_fix128 x) {
  return settle_logarithm(sbi_estimate_log10(x), sbi_fallback_log10, x);
}

sb_fix128 sb_fix128_pow(sb_fix128 x, sb_fix128 y) {
  estimate e = sbi_estimate_pow(x, y);
  if (estimate_decides(e)) return estimate_round(e);
  // The smallest Fix128 has no absolute value, but its neighbour's is as good for a guess.
  sb_fix128 size = sb_fix128_abs(sb_fix128_max(x, sb_fix128_neg(SB_FIX128_MAX)));
  return sbi_big_round(sbi_fallback_pow(x, y, estimate_round(sbi_estimate_ln(size))));
}
