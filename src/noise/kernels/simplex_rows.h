// Simplex noise along a row, with its slopes or without.
#ifndef SB_NOISE_KERNELS_SIMPLEX_ROWS_H
#define SB_NOISE_KERNELS_SIMPLEX_ROWS_H

#include "../position.h"
#include "simplex.h"

LANES_INLINE void simplex_loop(const lattice_row *row, int dimensions, u32_lanes *values) {
  const int vectors = row->vectors;
  int i = 0;
  do {
    const axis_lanes *const p[3] = {&row->axes[0][i], &row->axes[1][i], &row->axes[2][i]};
    values[i] = simplex_noise(p, dimensions);
  } while (++i < vectors);
}

// Q30.
LANES_TARGET static SB_NOINLINE void simplex_values(const lattice_row *row, u32_lanes *values) {
  if (row->dimensions == 2) {
    simplex_loop(row, 2, values);
  } else {
    simplex_loop(row, 3, values);
  }
}

// Gives the corner's term, and adds that term's slopes along the skewed axes to `sums`. With the
// offsets d in n dimensions, the falloff's slope along axis a is (the sum of d) - (n + 1) d[a].
LANES_INLINE u32_lanes add_corner_slopes(const simplex_corner *corner, int dimensions,
                                         f32_lanes sums[3]) {
  u32_lanes hash = point_hash(corner->keys), directions[3];
  u32_lanes slope = lanes_splat(0), total = slope;
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 3; a++) {
    directions[a] = lanes_lookup(SIMPLEX[FIRST_DIRECTION(dimensions) + a], hash);
    slope += directions[a] * corner->offsets[a];
    total += corner->offsets[a];
  }
  f32_lanes falloff = floats_scale(floats_of(corner->falloff), 0x1p-31F);
  f32_lanes square = floats_mul(falloff, falloff), cube = floats_mul(square, falloff);
  f32_lanes fade = floats_mul(square, floats_scale(floats_of(slope), 0x3p-48F));
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 3; a++) {
    f32_lanes pull = floats_of(total - corner->offsets[a] * (uint32_t)(dimensions + 1));
    sums[a] = floats_add(
        sums[a], floats_add(floats_mul(cube, floats_of(directions[a])), floats_mul(fade, pull)));
  }
  return simplex_term(corner->falloff, slope);
}

// The values, and their slopes for each cell before the skew. In 2D the third slope is meaningless.
LANES_TARGET static SB_NOINLINE void simplex_slopes(const lattice_row *row, u32_lanes *values,
                                                    row_slopes slopes) {
  const int dimensions = row->dimensions;
  const u32_lanes solid = lanes_mask_if(dimensions == 3);
  const float gain = (float)simplex_gain(dimensions) * 0x1p-9F;
  int i = 0;
  do {
    const axis_lanes *const p[3] = {&row->axes[0][i], &row->axes[1][i], &row->axes[2][i]};
    simplex_corner corners[4];
    simplex_shape shape;
    if (dimensions == 2) {
      find_triangle(p, &shape);
      SB_UNROLL_ALWAYS
      for (int k = 0; k <= 2; k++) find_corner(p, &shape, 2, k, &corners[k]);
    } else {
      find_tetrahedron(p, &shape);
      SB_UNROLL_ALWAYS
      for (int k = 0; k <= 3; k++) find_corner(p, &shape, 3, k, &corners[k]);
    }
    u32_lanes sum = lanes_splat(0);
    f32_lanes sums[3] = {floats_splat(0), floats_splat(0), floats_splat(0)};
    int k = 0;
    do sum += add_corner_slopes(&corners[k], dimensions, sums);
    while (++k <= dimensions);
    values[i] = sum * simplex_gain(dimensions);

    f32_lanes third = floats_from_bits(floats_bits(sums[2]) & solid);
    f32_lanes shared = floats_scale(floats_add(floats_add(sums[0], sums[1]), third), SKEW_SHARED);
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++) {
      f32_lanes own = floats_scale(sums[a], (float)skew_own(dimensions));
      slopes[i][a] = floats_scale(floats_add(shared, own), gain);
    }
  } while (++i < row->vectors);
}

#endif
