// Signed fixed-point numbers with 128 whole bits and 512 fraction bits; a unit is 2^-512. Nothing
// checks for overflow. Each operation works in place, and its operands may be the same number.
#ifndef SB_FIXED_FUNCTIONS_BIG_H
#define SB_FIXED_FUNCTIONS_BIG_H

#include "../raw.h"

#define BIG_WORDS 10
#define BIG_POINT 8 // how many of them are fraction

// Two's complement, least significant word first.
typedef struct {
  uint64_t word[BIG_WORDS];
} big;

SB_INLINE bool big_is_negative(const big *a) { return a->word[BIG_WORDS - 1] >> 63; }

bool sbi_big_is_zero(const big *a);

big sbi_big_from(sb_fix128 x);

// For -512 <= n < 127.
big sbi_big_power_of_two(int n);

// The least n with |a| < 2^n; -512 for 0.
int sbi_big_exponent(const big *a);

void sbi_big_negate_if(big *a, bool negate);
void sbi_big_add(big *a, const big *b);
void sbi_big_sub(big *a, const big *b);

// These three err toward zero, by up to about a unit. `scale` multiplies by 2^n.
void sbi_big_mul(big *a, const big *b);
void sbi_big_scale(big *a, int n);
void sbi_big_div_small(big *a, uint32_t divisor);

// 1 / sqrt(a), for 2^-65 <= a < 2^65, with a relative error under 2^-476.
big sbi_big_inverse_root(const big *a);

// The nearest Fix128, saturating. A value within 2^-BIG_TIE_BITS of a midpoint counts as a tie, and
// goes to even.
#define BIG_TIE_BITS 360
sb_fix128 sbi_big_round(big a);

#endif
