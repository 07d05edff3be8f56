/* Q64.64 fixed-point numbers. Include <samebits.h>, not this file.
 *
 * Arithmetic never fails: it wraps, and dividing by zero gives 0. The checked forms refuse instead.
 */
#ifndef SAMEBITS_FIX128_H
#define SAMEBITS_FIX128_H

#include "inline.h"

SB_BEGIN_API

/* The number hi + lo / 2^64. */
typedef struct {
  uint64_t lo;
  int64_t hi;
} sb_fix128;

/* clang-format off */
/* An initialiser, fit for static data: sb_fix128 half = SB_FIX128(0, 0x8000000000000000); */
#define SB_FIX128(hi, lo) {(uint64_t)(lo), (int64_t)(hi)}

/* The same as an expression. */
#ifdef __cplusplus
#define SB_FIX128_VALUE(hi, lo) (sb_fix128 SB_FIX128(hi, lo))
#else
#define SB_FIX128_VALUE(hi, lo) ((sb_fix128)SB_FIX128(hi, lo))
#endif
/* clang-format on */

/* An initialiser equal to sb_fix128_from_ratio, for any two integer constants:
 * static const sb_fix128 tick = SB_FIX128_RATIO(1, 60); */
#define SB_FIX128_RATIO(numerator, denominator)                                                    \
  SBI_RATIO(SBI_SIGN(numerator) * SBI_SIGN(denominator), SBI_SIZE(numerator),                      \
            SBI_SIZE(denominator) + ((denominator) == 0))

#define SB_FIX128_ZERO SB_FIX128_VALUE(0, 0)
#define SB_FIX128_ONE SB_FIX128_VALUE(1, 0)
#define SB_FIX128_EPSILON SB_FIX128_VALUE(0, 1)
#define SB_FIX128_MIN SB_FIX128_VALUE(INT64_MIN, 0)
#define SB_FIX128_MAX SB_FIX128_VALUE(INT64_MAX, UINT64_MAX)
#define SB_FIX128_PI SB_FIX128_VALUE(3, 0x243f6a8885a308d3)
#define SB_FIX128_HALF_PI SB_FIX128_VALUE(1, 0x921fb54442d1846a)
#define SB_FIX128_TWO_PI SB_FIX128_VALUE(6, 0x487ed5110b4611a6)
#define SB_FIX128_E SB_FIX128_VALUE(2, 0xb7e151628aed2a6b)

/* Conversions */

/* Exact, for every value. */
inline sb_fix128 sb_fix128_from_int(int64_t value) { return SB_FIX128_VALUE(value, 0); }

/* The floor. */
inline int64_t sb_fix128_to_int(sb_fix128 value) { return value.hi; }

/* Rounded toward zero; 0 for a zero denominator. */
sb_fix128 sb_fix128_from_ratio(int64_t numerator, int64_t denominator);

/* Rounded toward zero. Refuses a value that is not finite or is outside [-2^63, 2^63). */
SB_MUST_CHECK sb_status sb_fix128_from_double(double value, sb_fix128 *out);

/* The nearest double, ties to even. */
double sb_fix128_to_double(sb_fix128 value);

/* The saved form, little-endian. */
#define SB_FIX128_BYTES 16
void sb_fix128_to_bytes(sb_fix128 value, uint8_t out[SB_FIX128_BYTES]);
sb_fix128 sb_fix128_from_bytes(const uint8_t bytes[SB_FIX128_BYTES]);

#define SB_MAX_TEXT 1024        /* the most bytes that a parser reads */
#define SB_FIX128_MAX_DIGITS 64 /* decimals enough to write any value exactly */
#define SB_FIX128_TEXT_SIZE 88

/* The value nearest to a decimal such as -12.5, +.5, 5. or 1E-3, ties to even, ignoring ASCII white
 * space around it. Refuses other text, a value out of range, and a size over SB_MAX_TEXT. */
SB_MUST_CHECK sb_status sb_fix128_parse(const char *text, size_t size, sb_fix128 *out);

/* The shortest decimal that parses back to the value. Ends in NUL; returns the length. */
size_t sb_fix128_format(sb_fix128 value, char out[SB_FIX128_TEXT_SIZE]);

/* The value with `digits` decimals, ties to even, ending in NUL. A result of zero has no sign.
 * Refuses digits outside 0 to SB_FIX128_MAX_DIGITS. */
SB_MUST_CHECK sb_status sb_fix128_to_fixed(sb_fix128 value, int digits,
                                           char out[SB_FIX128_TEXT_SIZE]);

/* Comparison */

/* a == b, a < b, a > b, a <= b and a >= b. */
inline bool sb_fix128_equals(sb_fix128 a, sb_fix128 b) { return a.hi == b.hi && a.lo == b.lo; }
inline bool sb_fix128_lt(sb_fix128 a, sb_fix128 b) {
  return a.hi == b.hi ? a.lo < b.lo : a.hi < b.hi;
}
inline bool sb_fix128_gt(sb_fix128 a, sb_fix128 b) { return sb_fix128_lt(b, a); }
inline bool sb_fix128_lte(sb_fix128 a, sb_fix128 b) { return !sb_fix128_lt(b, a); }
inline bool sb_fix128_gte(sb_fix128 a, sb_fix128 b) { return !sb_fix128_lt(a, b); }

/* -1, 0 or 1 as a is below, equal to or above b. */
inline int sb_fix128_compare(sb_fix128 a, sb_fix128 b) {
  return (int)sb_fix128_lt(b, a) - (int)sb_fix128_lt(a, b);
}

/* The lesser, and the greater. */
inline sb_fix128 sb_fix128_min(sb_fix128 a, sb_fix128 b) { return sb_fix128_lt(b, a) ? b : a; }
inline sb_fix128 sb_fix128_max(sb_fix128 a, sb_fix128 b) { return sb_fix128_lt(a, b) ? b : a; }

/* min(max(value, lo), hi), so hi if lo > hi. */
inline sb_fix128 sb_fix128_clamp(sb_fix128 value, sb_fix128 lo, sb_fix128 hi) {
  return sb_fix128_min(sb_fix128_max(value, lo), hi);
}

/* Arithmetic */

/* The exact sum, wrapping. */
inline sb_fix128 sb_fix128_add(sb_fix128 a, sb_fix128 b) {
  uint64_t lo = a.lo + b.lo;
  return SB_FIX128_VALUE((uint64_t)a.hi + (uint64_t)b.hi + (lo < a.lo), lo);
}

/* The exact difference, wrapping. */
inline sb_fix128 sb_fix128_sub(sb_fix128 a, sb_fix128 b) {
  return SB_FIX128_VALUE((uint64_t)a.hi - (uint64_t)b.hi - (a.lo < b.lo), a.lo - b.lo);
}

/* For SB_FIX128_MIN, both wrap and give SB_FIX128_MIN. */
inline sb_fix128 sb_fix128_neg(sb_fix128 a) { return sb_fix128_sub(SB_FIX128_ZERO, a); }
inline sb_fix128 sb_fix128_abs(sb_fix128 a) { return a.hi < 0 ? sb_fix128_neg(a) : a; }

/* -1, 0 or 1. */
inline sb_fix128 sb_fix128_sign(sb_fix128 a) {
  return sb_fix128_from_int(sb_fix128_compare(a, SB_FIX128_ZERO));
}

/* The exact product rounded down. */
inline sb_fix128 sb_fix128_mul(sb_fix128 a, sb_fix128 b) {
  sbi_u128 product = sbi_mul_fixed((uint64_t)a.hi, a.lo, (uint64_t)b.hi, b.lo);
  return SB_FIX128_VALUE(product.hi, product.lo);
}

/* The exact quotient rounded toward zero. */
sb_fix128 sb_fix128_div(sb_fix128 a, sb_fix128 b);

/* The exact remainder, with the sign of b. */
sb_fix128 sb_fix128_mod(sb_fix128 a, sb_fix128 b);

/* a + (b - a) * t, the difference taken exactly and the product rounded down. */
sb_fix128 sb_fix128_lerp(sb_fix128 a, sb_fix128 b, sb_fix128 t);

/* The target if it is within max_step, else a value exactly max_step nearer to it. A negative
 * max_step counts as 0. */
sb_fix128 sb_fix128_move_towards(sb_fix128 a, sb_fix128 target, sb_fix128 max_step);

/* The exact root rounded down; 0 below zero. */
sb_fix128 sb_fix128_sqrt(sb_fix128 a);

/* To a whole number. Round takes halves away from zero. */
sb_fix128 sb_fix128_floor(sb_fix128 a);
sb_fix128 sb_fix128_ceil(sb_fix128 a);
sb_fix128 sb_fix128_trunc(sb_fix128 a);
sb_fix128 sb_fix128_round(sb_fix128 a);

/* These refuse where the plain form would wrap or divide by zero. */
SB_MUST_CHECK sb_status sb_fix128_checked_add(sb_fix128 a, sb_fix128 b, sb_fix128 *out);
SB_MUST_CHECK sb_status sb_fix128_checked_sub(sb_fix128 a, sb_fix128 b, sb_fix128 *out);
SB_MUST_CHECK sb_status sb_fix128_checked_mul(sb_fix128 a, sb_fix128 b, sb_fix128 *out);
SB_MUST_CHECK sb_status sb_fix128_checked_div(sb_fix128 a, sb_fix128 b, sb_fix128 *out);

/* Arrays
 *
 * In place, element by element, each equal to the scalar operation. `other` may be `values` or
 * overlap it: its elements count as they were before the call. */

/* values[i] += other[i], and likewise -= and *=. The last is values[i] *= k. */
void sb_fix128_array_add(sb_fix128 *values, const sb_fix128 *other, size_t count);
void sb_fix128_array_sub(sb_fix128 *values, const sb_fix128 *other, size_t count);
void sb_fix128_array_mul(sb_fix128 *values, const sb_fix128 *other, size_t count);
void sb_fix128_array_scale(sb_fix128 *values, sb_fix128 k, size_t count);

/* values[i] += other[i] * k */
void sb_fix128_array_add_scaled(sb_fix128 *values, const sb_fix128 *other, sb_fix128 k,
                                size_t count);

/* out[i] is the double nearest to values[i]. The arrays must not overlap. */
void sb_fix128_array_to_doubles(const sb_fix128 *values, double *out, size_t count);

SB_END_API

#endif
