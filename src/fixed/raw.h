// A Fix128 as the integer that counts its steps of 2^-64.
#ifndef SB_FIXED_RAW_H
#define SB_FIXED_RAW_H

#include "../base/wide.h"
#include "samebits/fix128.h"

SB_INLINE u128 fix_raw(sb_fix128 a) { return u128_make((uint64_t)a.hi, a.lo); }
SB_INLINE sb_fix128 fix_from_raw(u128 raw) { return SB_FIX128_VALUE(raw.hi, raw.lo); }

// At most 2^127.
SB_INLINE u128 fix_magnitude(sb_fix128 a) { return u128_negate_if(fix_raw(a), a.hi < 0); }

SB_INLINE sb_fix128 fix_with_sign(u128 magnitude, bool negative) {
  return fix_from_raw(u128_negate_if(magnitude, negative));
}

// Whether fix_with_sign would not wrap.
SB_INLINE bool fix_fits(u128 magnitude, bool negative) {
  return u128_less(magnitude, u128_make(UINT64_C(1) << 63, negative));
}

// sb_fix128_mul, for loops. Bits 64 to 191 of the unsigned product, less what reading a negative
// factor as unsigned has added to them.
SB_INLINE sb_fix128 fix_mul(sb_fix128 a, sb_fix128 b) {
  uint64_t a_hi = (uint64_t)a.hi, b_hi = (uint64_t)b.hi;
  u128 sum = u128_add64(u64_mul(a_hi, b.lo), u64_mul(a.lo, b.lo).hi);
  sum = u128_add(sum, u64_mul(a.lo, b_hi));
  sum.hi += a_hi * b_hi - ((uint64_t)(a.hi >> 63) & b.lo) - ((uint64_t)(b.hi >> 63) & a.lo);
  return fix_from_raw(sum);
}

#endif
