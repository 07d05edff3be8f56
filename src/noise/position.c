#include "position.h"

// (x mod period) / period, Q63.
SB_INLINE int64_t phase(f64_parts x, uint32_t period) {
  uint64_t whole = x.significand, fraction = 0;
  if (x.exponent < 0) {
    int shift = -x.exponent;
    fraction = shift <= 64 ? whole << (64 - shift) : shift < 128 ? whole >> (shift - 64) : 0;
    whole = shift < 64 ? whole >> shift : 0;
  }
  whole %= period;
  for (int left = x.exponent; left > 0; left -= 32)
    whole = (whole << (left < 32 ? left : 32)) % period;
  if (x.negative && (whole | fraction) != 0) {
    whole = period - whole - (fraction != 0);
    fraction = 0 - fraction;
  }
  uint64_t upper = whole << 32 | fraction >> 32;
  uint64_t lower = (upper % period) << 32 | (uint32_t)fraction;
  return (int64_t)((upper / period) << 31 | (lower / period) >> 1);
}

SB_NOINLINE void sbi_noise_coordinate(double x, uint32_t period, coordinate *out) {
  f64_parts parts = f64_split(x);
  int64_t size = (int64_t)parts.significand;
  if (period != 0) {
    *out = (coordinate){phase(parts, period), -63};
  } else if (parts.exponent > 10) {
    // From 2^63 on, the bits stand in for the value, whose low cells would all be zero and end in a
    // flat map.
    *out = (coordinate){(int64_t)f64_bits(x), 0};
  } else {
    // A subnormal counts as 0, as it may have been flushed on its way here.
    *out = (coordinate){size >> 52 == 0 ? 0 : parts.negative ? -size : size, parts.exponent};
  }
}

SB_NOINLINE uint64_t sbi_noise_wrap(uint64_t cell, uint32_t period) {
  int64_t rest = (int64_t)cell % period;
  return (uint64_t)(rest < 0 ? rest + period : rest);
}

SB_NOINLINE void sbi_noise_place(const coordinate *x, const sbi_noise_axis *axis, position *out) {
  uint64_t low = (uint64_t)(uint32_t)x->significand * axis->scale;
  int64_t high = (x->significand >> 32) * axis->scale + (int64_t)(low >> 32);
  int shift = -32 - x->exponent - axis->exponent; // the product is high.low / 2^shift cells
  uint64_t cell, fraction = low << 32;            // Q64
  if (shift < 0) { // and at least -51, as x->exponent <= 10 and frequencies are below 2^41
    cell = (uint64_t)high << -shift | fraction >> (64 + shift);
    fraction <<= -shift;
  } else {
    if (shift > 63) {
      high >>= shift < 126 ? shift - 63 : 63;
      shift = 63;
    }
    cell = (uint64_t)(high >> shift);
    fraction = (uint64_t)high << 1 << (63 - shift) | fraction >> shift;
  }
  *out = position_wrap(position_carry(cell, (fraction >> 32) + axis->offset), axis);
}

SB_INLINE position skew_4d(const position p[4], int a) {
  uint64_t cells = 0;
  int64_t fractions = 0;
  for (int b = 0; b < 4; b++) {
    cells += (uint64_t)SKEW_4D[a][b] * p[b].cell;
    fractions += SKEW_4D[a][b] * (int64_t)p[b].fraction;
  }
  return (position){cells + (uint64_t)(fractions >> 32), (uint32_t)fractions};
}

SB_NOINLINE void sbi_noise_locate(const coordinate point[], int dimensions,
                                  const sbi_noise_axis axes[], const uint32_t pushes[], int form,
                                  position out[]) {
  position p[MAX_AXES];
  p[1] = p[2] = (position){0, 0};
  for (int a = 0; a < dimensions; a++) {
    sbi_noise_place(&point[a], &axes[a], &p[a]);
    if (pushes) p[a] = position_push(p[a], pushes[a], &axes[a]);
  }
  for (int a = 0; a < dimensions; a++)
    out[a] = dimensions == 4 ? skew_4d(p, a) : position_skew(p, a, form, dimensions);
}

double sbi_noise_cells_a_unit(const sbi_noise_axis *axis, uint32_t period) {
  return axis->repeats ? f64_div(axis->scale, period)
                       : f64_mul(axis->scale, power_of_two(axis->exponent));
}
