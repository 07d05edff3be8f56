#include "position.h"

SB_NOINLINE int64_t sbi_noise_phase(double x, uint32_t period) {
  f64_parts parts = f64_split(x);
  uint64_t whole = parts.significand, fraction = 0;
  if (parts.exponent < 0) {
    int shift = -parts.exponent;
    fraction = shift <= 64 ? whole << (64 - shift) : shift < 128 ? whole >> (shift - 64) : 0;
    whole = shift < 64 ? whole >> shift : 0;
  }
  whole %= period;
  for (int left = parts.exponent; left > 0; left -= 32)
    whole = (whole << (left < 32 ? left : 32)) % period;
  if (parts.negative && (whole | fraction) != 0) {
    whole = period - whole - (fraction != 0);
    fraction = 0 - fraction;
  }
  uint64_t upper = whole << 32 | fraction >> 32;
  uint64_t lower = (upper % period) << 32 | (uint32_t)fraction;
  return (int64_t)((upper / period) << 31 | (lower / period) >> 1);
}
