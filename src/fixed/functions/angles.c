// Degrees, radians and whole turns.
#include "samebits/functions.h"
#include "tables.h"

// x * factor / 2^bits to the nearest step, halves away from zero, for 65 < bits < 192.
static sb_fix128 times(sb_fix128 x, u128 factor, int bits) {
  u256 product = sbi_mul_wide(fix_magnitude(x), factor);
  u128 whole = bits < 128 ? u128_add(u128_shl(product.hi, 128 - bits), u128_shr(product.lo, bits))
                          : u128_shr(product.hi, bits - 128);
  uint64_t half = u128_shr(bits <= 128 ? product.lo : product.hi, (bits - 1) % 128).lo & 1;
  return fix_with_sign(u128_add64(whole, half), x.hi < 0);
}

sb_fix128 sb_fix128_to_radians(sb_fix128 degrees) {
  return times(degrees, RADIANS_IN_32_DEGREES, 133);
}
sb_fix128 sb_fix128_to_degrees(sb_fix128 radians) {
  return times(radians, DEGREES_PER_RADIAN, 122);
}

sb_fix128 sb_fix128_wrap_angle(sb_fix128 angle) {
  sb_fix128 rest = sb_fix128_mod(angle, SB_FIX128_TWO_PI);
  return sb_fix128_gt(rest, SB_FIX128_PI) ? sb_fix128_sub(rest, SB_FIX128_TWO_PI) : rest;
}
