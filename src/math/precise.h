// The precise path: the multi-word numbers of the Fix128 functions, narrowed to 64 whole bits and
// 256 fraction bits so that a hard input takes microseconds. A unit is 2^-256.
#ifndef SB_MATH_PRECISE_H
#define SB_MATH_PRECISE_H

#define BIG_WORDS 5
#define BIG_POINT 4

// Both widths may be linked into one program.
#define sbi_big_is_zero sbi_narrow_is_zero
#define sbi_big_power_of_two sbi_narrow_power_of_two
#define sbi_big_exponent sbi_narrow_exponent
#define sbi_big_negate_if sbi_narrow_negate_if
#define sbi_big_add sbi_narrow_add
#define sbi_big_sub sbi_narrow_sub
#define sbi_big_mul sbi_narrow_mul
#define sbi_big_scale sbi_narrow_scale

#include "../fixed/functions/multiword.h"
#include "parts.h"

// x 2^scale, which must be under 2^63 in size. Bits below the unit are dropped.
big sbi_precise_from(double x, int scale);

// Adds x 2^scale to a.
void sbi_precise_add(big *a, double x, int scale);

// The double nearest to a 2^scale, for a value that is known not to be a midpoint.
double sbi_precise_result(const big *a, int scale);

// A test that defines SB_MATH_AUDIT sees each of those values.
#ifdef SB_MATH_AUDIT
void sbi_audit_precise(const big *a, int scale);
#else
#define sbi_audit_precise(a, scale) ((void)0)
#endif

// For a divisor under 2^16. It errs toward zero, by under a unit.
void sbi_precise_divide_small(big *a, uint32_t divisor);

// Replaces a by a / b, for 2^-62 <= |b|. It is off by under 8 (1 + |a|) / |b| + 1 units.
void sbi_precise_divide(big *a, const big *b);

// Replaces a by its root, for 0 or 2^-60 <= a < 8. It is off by under 16 + 2 / sqrt(a) units.
void sbi_precise_root(big *a);

// The odd or even terms of the series of e^x, which are sinh x or cosh x. With alternating signs,
// they are sin x or cos x. For |x| < 0.8, at most 28 terms are each off by under 2 units.
big sbi_precise_series(const big *x, bool odd, bool alternating);

// Replaces x by e^x 2^-scale, between 0.7 and 1.42, and returns the scale. For |x| < 750, it is off
// by under 2^15 units.
int sbi_precise_exp(big *x);

// Replaces a > 0 by ln(a 2^scale), given a guess within 2^-42. It adds under 2^16 units of error.
void sbi_precise_log(big *a, int scale, double guess);

// The fraction of |x| / 2 pi, in `count` words with the least significant first, off by under 2 in
// the last place. It needs |x| >= 2^-64 and count <= 4.
void sbi_turns_of(double x, uint64_t *words, int count);

// The sine of x plus so many right angles, for a finite |x| >= 2^-64, off by under 2^7 units.
big sbi_precise_sin(double x, unsigned right_angles);

// The double nearest to the angle of (x, y), given a guess within a step of it and above 2^-64. For
// a point from 1 to 3 away from the origin, it adds under 2^9 units of error before rounding.
double sbi_precise_angle(const big *y, const big *x, double guess);

#endif
