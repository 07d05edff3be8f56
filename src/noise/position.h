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

// For a finite x. The period is in units, and 0 for none.
void sbi_noise_coordinate(double x, uint32_t period, coordinate *out);

// x in cells, rounded down, plus the axis's offset.
void sbi_noise_place(const coordinate *x, const sbi_noise_axis *axis, position *out);

// A signed cell modulo the period.
uint64_t sbi_noise_wrap(uint64_t cell, uint32_t period);

SB_INLINE position position_wrap(position p, const sbi_noise_axis *axis) {
  if (axis->repeats && p.cell >= axis->scale) p.cell = sbi_noise_wrap(p.cell, axis->scale);
  return p;
}

// The fraction may hold whole cells too.
SB_INLINE position position_carry(uint64_t cell, uint64_t fraction) {
  return (position){cell + (fraction >> 32), (uint32_t)fraction};
}

// Moves p by the warp times `amount`, which is Q28 in [-1, 1].
SB_INLINE position position_push(position p, uint32_t amount, const sbi_noise_axis *axis) {
  int64_t by = (int32_t)amount, upper = (int64_t)(axis->push >> 28),
          lower = (int64_t)(axis->push % ONE_Q28);
  int64_t distance = by * upper + (by * lower >> 28); // Q32
  uint64_t fraction = (uint64_t)p.fraction + (uint32_t)distance;
  return position_wrap(position_carry(p.cell + (uint64_t)(distance >> 32), fraction), axis);
}

// Axis a of a point on the form's lattice; in 2D, p[2] must be 0. Whole factors keep the map
// linear, so a fill can skew its rows and columns apart and add them. For simplex, (15, 4)
// stretches the triangles by 0.3%, and (16, 4, 4) is exact.
SB_INLINE position position_skew(const position p[3], int a, int form, int dimensions) {
  if (form != FORM_SIMPLEX) return p[a];
  uint64_t own = 9 + (uint64_t)dimensions, cells = p[0].cell + p[1].cell + p[2].cell;
  uint64_t fractions = (uint64_t)p[0].fraction + p[1].fraction + p[2].fraction;
  return position_carry(4 * cells + own * p[a].cell, 4 * fractions + own * p[a].fraction);
}

#endif
