// Fix128 to and from other numbers and bytes, in integers only, so no rounding mode matters.
#include "../base/bytes.h"
#include "../base/doubles.h"
#include "raw.h"

sb_fix128 sb_fix128_from_ratio(int64_t numerator, int64_t denominator) {
  return sb_fix128_div(sb_fix128_from_int(numerator), sb_fix128_from_int(denominator));
}

sb_status sb_fix128_from_double(double value, sb_fix128 *out) {
  if (!f64_is_finite(value)) return SB_ERROR_NOT_FINITE;
  f64_parts parts = f64_split(value);
  int shift = parts.exponent + 64;
  if (shift > 128 - 53) return SB_ERROR_OVERFLOW;
  u128 magnitude = u128_make(0, parts.significand);
  magnitude =
      shift >= 0 ? u128_shl(magnitude, shift) : u128_shr(magnitude, shift > -64 ? -shift : 64);
  if (!fix_fits(magnitude, parts.negative)) return SB_ERROR_OVERFLOW;
  *out = fix_with_sign(magnitude, parts.negative);
  return SB_OK;
}

double sb_fix128_to_double(sb_fix128 value) {
  u128 magnitude = fix_magnitude(value);
  if (u128_is_zero(magnitude)) return 0;
  int zeros = u128_clz(magnitude);
  u128 top = u128_shl(magnitude, zeros);
  uint64_t significand = top.hi >> 11, dropped = (top.hi & 0x7ff) | (top.lo != 0);
  significand += dropped + (significand & 1) > 0x400;
  // The significand's leading bit, and any carry from rounding, add to the exponent field.
  uint64_t bits = ((uint64_t)(1022 + 63 - zeros) << 52) + significand;
  return f64_from_bits(bits | ((uint64_t)value.hi & F64_SIGN));
}

void sb_fix128_to_bytes(sb_fix128 value, uint8_t out[16]) {
  store_u64(out, value.lo);
  store_u64(out + 8, (uint64_t)value.hi);
}

sb_fix128 sb_fix128_from_bytes(const uint8_t bytes[16]) {
  return SB_FIX128_VALUE(load_u64(bytes + 8), load_u64(bytes));
}
