// Signed integers wide enough that no sum or product in a cast is ever rounded, and vectors of
// them. A Fix128 enters as its count of steps. Nothing checks for overflow.
#ifndef SB_GEOMETRY_EXACT_H
#define SB_GEOMETRY_EXACT_H

#include "../fixed/components.h"

// The widest value is a sphere's discriminant times 2^128, which is under 2^646. A product and a
// division each use one word more than their widest value.
#define EXACT_WORDS 12

// The magnitude is in the first `used` words, least significant first, and the last of them is not
// zero. Work grows with `used`, so ordinary coordinates do not pay for the width.
typedef struct {
  uint64_t word[EXACT_WORDS];
  int used, sign; // the sign is -1, 0 or 1
} exact;

typedef struct {
  exact of[3];
} exact_vec;

// A result may not be one of the operands, unless that is stated.

void sbi_exact_from(exact *out, sb_fix128 a);

// *sum += sign * a, for a sign of 1 or -1.
void sbi_exact_add(exact *sum, const exact *a, int sign);

void sbi_exact_mul(exact *out, const exact *a, const exact *b);

// *sum += sign * a * b, for a sign of 1 or -1.
void sbi_exact_add_product(exact *sum, const exact *a, const exact *b, int sign);

// *a *= 2^bits, for bits of either sign, rounding toward zero.
void sbi_exact_shift(exact *a, int bits);

// The least n with |a| < 2^n.
int sbi_exact_bits(const exact *a);

// -1, 0 or 1 as |a| is below, equal to or above |b|.
int sbi_exact_compare_sizes(const exact *a, const exact *b);

// a / b rounded toward zero, for b != 0.
void sbi_exact_div(exact *out, const exact *a, const exact *b);

// The square root rounded up, for a >= 0.
void sbi_exact_root_up(exact *out, const exact *a);

// |a| modulo 2^128.
SB_INLINE u128 exact_low_bits(const exact *a) {
  return u128_make(a->used > 1 ? a->word[1] : 0, a->used > 0 ? a->word[0] : 0);
}

void sbi_exact_vec_from(exact_vec *out, sb_vec3 a);

// to - from, with nothing wrapped.
void sbi_exact_vec_between(exact_vec *out, sb_vec3 from, sb_vec3 to);

void sbi_exact_dot(exact *out, const exact_vec *a, const exact_vec *b);
void sbi_exact_cross(exact_vec *out, const exact_vec *a, const exact_vec *b);

// The first axis on which the vector is not zero, or -1.
SB_INLINE int exact_leading_axis(const exact_vec *a) {
  return a->of[0].sign ? 0 : a->of[1].sign ? 1 : a->of[2].sign ? 2 : -1;
}

// The exact cross product, rescaled to DIRECTION_BITS. It is zero only if the two are parallel.
sb_vec3 sbi_perpendicular(sb_vec3 a, sb_vec3 b);

#endif
