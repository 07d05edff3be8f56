// Signed fixed-point numbers of BIG_WORDS words, BIG_POINT of them fraction; a unit is the lowest
// bit. Nothing checks for overflow. Each operation works in place, and its operands may be the same
// number. Include the header that chooses a width, big.h or math/precise.h, and not this file.
#ifndef SB_FIXED_FUNCTIONS_MULTIWORD_H
#define SB_FIXED_FUNCTIONS_MULTIWORD_H

#include "../../base/wide.h"

// Two's complement, least significant word first.
typedef struct {
  uint64_t word[BIG_WORDS];
} big;

SB_INLINE bool big_is_negative(const big *a) { return a->word[BIG_WORDS - 1] >> 63; }

bool sbi_big_is_zero(const big *a);

// For any n from the unit's up, short of the sign bit.
big sbi_big_power_of_two(int n);

// The least n with |a| < 2^n. For 0, it is the unit's.
int sbi_big_exponent(const big *a);

void sbi_big_negate_if(big *a, bool negate);
void sbi_big_add(big *a, const big *b);
void sbi_big_sub(big *a, const big *b);

// These two err toward zero, by up to about a unit. `scale` multiplies by 2^n.
void sbi_big_mul(big *a, const big *b);
void sbi_big_scale(big *a, int n);

#endif
