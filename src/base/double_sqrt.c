// IEEE 754's square root, in integers.
#include "doubles.h"
#include "wide.h"

double sbi_f64_sqrt(double a) {
  f64_parts parts = f64_split(a);
  if (parts.significand == 0) return a;
  // Scale by an even power of two into [2^106, 2^108), where the root has 54 bits.
  int shift = u64_clz(parts.significand) + 43;
  shift += (parts.exponent - shift) % 2 != 0;
  u128 scaled = u128_shl(u128_make(0, parts.significand), shift);
  uint64_t root = sbi_sqrt((u256){scaled, {0, 0}}).lo;
  // No root is a midpoint, so the last bit decides. The leading bit adds 1 to the exponent field.
  int field = (parts.exponent - shift) / 2 + 1075;
  return f64_from_bits(((uint64_t)field << 52) + (root + 1) / 2);
}
