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

// |a - b|, which 128 unsigned bits always hold.
SB_INLINE u128 fix_gap(sb_fix128 a, sb_fix128 b) {
  return u128_negate_if(fix_raw(sb_fix128_sub(a, b)), sb_fix128_lt(a, b));
}

#endif
