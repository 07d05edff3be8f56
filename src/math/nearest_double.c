#include "../base/wide.h"
#include "parts.h"

double sbi_nearest_double(uint64_t bits, int exponent) {
  int zeros = u64_clz(bits), leading = exponent + 63 - zeros;
  if (leading > 1023) return infinite();
  if (leading < -1075) return 0;
  int lost = leading < -1022 ? -1022 - leading : 0; // the bits that a subnormal lacks
  u128 cut = u128_shl(u128_make(0, bits << zeros), 53 - lost);
  uint64_t significand = cut.hi + (cut.lo > F64_SIGN - (cut.hi & 1));
  // The leading bit, and any carry from rounding, add to the exponent field.
  return f64_from_bits(((uint64_t)(leading + lost + 1022) << 52) + significand);
}
