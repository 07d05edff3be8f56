// From a caller's coordinates to a place on a layer's lattice, in exact integer arithmetic, which
// is why the noise is as smooth far out as at the origin.
#ifndef SB_NOISE_POSITION_H
#define SB_NOISE_POSITION_H

#include "noise.h"

// significand * 2^exponent: units, or the part of a period if the axis repeats.
typedef struct {
  int64_t significand;
  int exponent;
} coordinate;

// cell + fraction / 2^32 along one axis. Cells wrap at 2^64.
typedef struct {
  uint64_t cell;
  uint32_t fraction;
} position;

// (x mod period) / period, Q63.
int64_t sbi_noise_phase(double x, uint32_t period);

SB_INLINE coordinate coordinate_of(double x, uint32_t period) {
  if (period != 0) return (coordinate){sbi_noise_phase(x, period), -63};
  uint64_t bits = f64_bits(x), implicit = UINT64_C(1) << 52;
  int field = (int)(bits >> 52 & 0x7ff);
  // Zero and the subnormals count as 0. From 2^63 on, the bits stand in for the value, whose low
  // cells would all be zero and end in a flat map.
  if (SB_UNLIKELY(field < 1 || field > 1085)) return (coordinate){field ? (int64_t)bits : 0, 0};
  int64_t size = (int64_t)((bits & (implicit - 1)) | implicit), sign = (int64_t)bits >> 63;
  return (coordinate){(size ^ sign) - sign, field - 1075};
}

// The fraction may hold whole cells too.
SB_INLINE position position_carry(uint64_t cell, uint64_t fraction) {
  return (position){cell + (fraction >> 32), (uint32_t)fraction};
}

// x in cells, rounded down, plus the axis's offset. It may be one cell past a period.
SB_INLINE position position_of(coordinate x, const sbi_noise_axis *axis) {
  uint64_t low = (uint64_t)(uint32_t)x.significand * axis->scale;
  int64_t high = (x.significand >> 32) * axis->scale + (int64_t)(low >> 32);
  int shift = -32 - x.exponent - axis->exponent; // the product is high.low / 2^shift cells
  uint64_t cell;
  uint32_t fraction;
  if (shift >= 32) {
    int64_t both = high >> (shift < 95 ? shift - 32 : 63);
    cell = (uint64_t)(both >> 32);
    fraction = (uint32_t)both;
  } else if (shift >= 0) {
    cell = (uint64_t)(high >> shift);
    fraction = (uint32_t)(((uint64_t)high << 32 | (uint32_t)low) >> shift);
  } else { // shift >= -51, as x.exponent <= 10 and frequencies are below 2^41
    uint64_t rest = low << 32;
    cell = (uint64_t)high << -shift | rest >> (64 + shift);
    fraction = (uint32_t)(rest << -shift >> 32);
  }
  return position_carry(cell, (uint64_t)fraction + axis->offset);
}

// Moves p by the warp times `amount`, which is Q28 in [-1, 1].
SB_INLINE position position_push(position p, uint32_t amount, const sbi_noise_axis *axis) {
  int64_t by = (int32_t)amount, upper = (int64_t)(axis->push >> 28),
          lower = (int64_t)(axis->push % ONE_Q28);
  int64_t distance = by * upper + (by * lower >> 28); // Q32
  return position_carry(p.cell + (uint64_t)(distance >> 32),
                        (uint64_t)p.fraction + (uint32_t)distance);
}

SB_INLINE position position_wrap(position p, const sbi_noise_axis *axis) {
  if (SB_UNLIKELY(axis->repeats && p.cell >= axis->scale)) {
    int64_t cell = (int64_t)p.cell % axis->scale;
    p.cell = (uint64_t)(cell < 0 ? cell + axis->scale : cell);
  }
  return p;
}

// Onto the simplex lattice; in 2D, p[2] must be 0. Whole factors keep the map linear, so a fill can
// skew its rows and columns apart and add them. (15, 4) stretches the triangles by 0.3%, and
// (16, 4, 4) is exact.
SB_INLINE void position_skew(position p[3], int dimensions) {
  uint64_t own = 9 + (uint64_t)dimensions, cells = p[0].cell + p[1].cell + p[2].cell;
  uint64_t fractions = (uint64_t)p[0].fraction + p[1].fraction + p[2].fraction;
  EACH_UNROLLED
  for (int a = 0; a < 3; a++)
    p[a] = position_carry(4 * cells + own * p[a].cell, 4 * fractions + own * p[a].fraction);
}

#endif
