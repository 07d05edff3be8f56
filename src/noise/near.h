// A short cut to a single point's place on a lattice, where one 64-bit integer holds it.
#ifndef SB_NOISE_NEAR_H
#define SB_NOISE_NEAR_H

#include "kernels/octave.h"
#include "position.h"

// (upper * 2^32 + lower) / 2^(shift + 64) units.
typedef struct {
  int64_t upper;
  uint64_t lower;
  int shift;
} near_coordinate;

// False if x is not finite, or too far out on the axis of the finest octave.
SB_INLINE bool read_near(double x, const sbi_noise_axis *finest, near_coordinate *out) {
  uint64_t bits = f64_bits(x), implicit = UINT64_C(1) << 52;
  // Zero and the subnormals are read as tiny and positive, and so come to 0.
  int64_t size = (int64_t)((bits & (implicit - 1)) | implicit);
  int64_t significand = bits >= (F64_SIGN | implicit) ? -size : size;
  out->upper = significand >> 32;
  out->lower = (uint32_t)significand;
  out->shift = 1075 - 64 - (int)(bits >> 52 & 0x7ff);
  return out->shift >= finest->exponent;
}

// sbi_noise_place as one Q32 number, which is below 2^54.
SB_INLINE int64_t place_near(const near_coordinate *x, const sbi_noise_axis *axis) {
  int shift = x->shift - axis->exponent;
  int64_t product = x->upper * axis->scale + (int64_t)(x->lower * axis->scale >> 32);
  return (product >> (shift < 63 ? shift : 63)) + axis->offset;
}

SB_INLINE position position_of_near(int64_t place) {
  return (position){(uint64_t)(place >> 32), (uint32_t)place};
}

// sbi_noise_locate on a simplex lattice with no warp, as Q32 numbers.
SB_INLINE void locate_near(const near_coordinate point[], int dimensions,
                           const sbi_noise_axis axes[], int64_t out[]) {
  int64_t places[MAX_AXES], total = 0;
  SB_UNROLL_ALWAYS
  for (int a = 0; a < dimensions; a++) {
    places[a] = place_near(&point[a], &axes[a]);
    total += places[a];
  }
  SB_UNROLL_ALWAYS
  for (int a = 0; a < dimensions; a++) {
    const int8_t *row = SKEW_4D[a];
    out[a] = dimensions == 4
                 ? row[0] * places[0] + row[1] * places[1] + row[2] * places[2] + row[3] * places[3]
                 : SKEW_SHARED * total + skew_own(dimensions) * places[a];
  }
}

// The same as a kernel takes it, on the plain path.
SB_INLINE void set_near_axes(const near_coordinate point[], int dimensions,
                             const sbi_noise_axis axes[], axis_lanes out[]) {
  int64_t places[MAX_AXES];
  locate_near(point, dimensions, axes, places);
  SB_UNROLL_ALWAYS
  for (int a = 0; a < dimensions; a++) {
    const axis_hasher hasher = hasher_of(axes, a, false);
    const cell_lanes cell = {(uint32_t)(places[a] >> 32), (uint32_t)(places[a] >> 63)};
    set_axis(&out[a], cell, (uint32_t)places[a], &hasher);
  }
}

// The result from the sum of the shares.
SB_INLINE double finish_single(uint32_t sum, uint32_t bias, uint32_t s_curve_share) {
  return f64_mul((int32_t)octaves_finish(sum, bias, s_curve_share), 0x1p-24);
}

#endif
