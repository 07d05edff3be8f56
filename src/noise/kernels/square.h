// Perlin noise (Perlin, 2002) and value noise: a blend of the corners of a square or a cube.
#ifndef SB_NOISE_KERNELS_SQUARE_H
#define SB_NOISE_KERNELS_SQUARE_H

#include "directions.h"
#include "lattice.h"
#include "octave.h"

// The weight of b is Q30.
LANES_INLINE u32_lanes blend(u32_lanes a, u32_lanes b, u32_lanes weight) {
  return a + 4 * lanes_mul_high(b - a, lanes_hide(weight));
}

// Of the next cell's corners, Q30.
LANES_INLINE u32_lanes blend_weight(u32_lanes fraction) {
  return s_curve(fraction - 2 * ONE_Q30) + ONE_Q30 / 2;
}

// One axis's term of the slope from a corner of the cell, or of the next, Q28.
LANES_INLINE u32_lanes perlin_term(const int8_t directions[16], u32_lanes hash, const axis_lanes *p,
                                   int next) {
  return lanes_lookup(directions, hash) * corner_offset(p, lanes_splat(0 - (uint32_t)next));
}

// Q28, before any spreading.
LANES_INLINE u32_lanes square_noise(bool perlin, int dimensions, const axis_lanes *const p[3]) {
  const int8_t(*directions)[16] = &PERLIN[FIRST_DIRECTION(dimensions)];
  u32_lanes across = p[0]->blend, down = p[1]->blend, value = lanes_splat(0);
  for (int z = 0; z < dimensions - 1; z++) {
    u32_lanes hashes[4], corners[4], z_key = dimensions == 3 ? p[2]->keys[z] : lanes_splat(0);
    SB_UNROLL_ALWAYS
    for (int i = 0; i < 4; i++) {
      hashes[i] = point_hash(p[0]->keys[i % 2] ^ p[1]->keys[i / 2] ^ z_key);
      corners[i] = lanes_shift_down(hashes[i], 3);
    }
    if (perlin) {
      SB_UNROLL_ALWAYS
      for (int i = 0; i < 4; i++)
        corners[i] = perlin_term(directions[0], hashes[i], p[0], i % 2) +
                     perlin_term(directions[1], hashes[i], p[1], i / 2);
    }
    if (perlin && dimensions == 3) {
      SB_UNROLL_ALWAYS
      for (int i = 0; i < 4; i++) corners[i] += perlin_term(directions[2], hashes[i], p[2], z);
    }
    u32_lanes face =
        blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across), down);
    value = z == 0 ? face : blend(value, face, p[2]->blend);
  }
  return value;
}

// Sets the blends of one axis, if the row's form has them.
LANES_TARGET static SB_NOINLINE void set_blends(lattice_row *row, int a) {
  if (row->form != FORM_PERLIN && row->form != FORM_VALUE) return;
  axis_lanes *p = row->axes[a], *last = p + row->strides[a] * (row->vectors - 1);
  do p->blend = blend_weight(p->fraction);
  while (p++ < last);
}

// The slopes of square_noise, by the product rule. A corner counts by the product of its weights
// along the axes, and in Perlin noise it has a slope of its own.
LANES_INLINE void square_slopes(const lattice_row *row, int i, f32_lanes slopes[3]) {
  const int dimensions = row->dimensions;
  const u32_lanes perlin = lanes_mask_if(row->form == FORM_PERLIN);
  const int8_t(*table)[16] = &PERLIN[FIRST_DIRECTION(dimensions)];
  const f32_lanes one = floats_splat(1), zero = floats_splat(0);
  f32_lanes weights[3][2], rates[3][2]; // at each end of each axis
  weights[2][0] = one;
  for (int a = 0; a < dimensions; a++) {
    const axis_lanes *p = &row->axes[a][i];
    f32_lanes u = floats_scale(floats_of(p->fraction >> 8), 0x1p-24F);
    f32_lanes arch = floats_mul(u, floats_sub(one, u));
    weights[a][1] = floats_scale(floats_of(p->blend), 0x1p-30F);
    weights[a][0] = floats_sub(one, weights[a][1]);
    rates[a][1] = floats_scale(floats_mul(arch, arch), 30);
    rates[a][0] = floats_sub(zero, rates[a][1]);
    slopes[a] = zero;
  }
  for (int corner = 0; corner < 1 << dimensions; corner++) {
    u32_lanes keys = lanes_splat(0), slope = keys, directions[3];
    for (int a = 0; a < dimensions; a++) keys ^= row->axes[a][i].keys[corner >> a & 1];
    u32_lanes hash = point_hash(keys);
    for (int a = 0; a < dimensions; a++) {
      directions[a] = lanes_lookup(table[a], hash) & perlin;
      slope += perlin_term(table[a], hash, &row->axes[a][i], corner >> a & 1);
    }
    f32_lanes worth =
        floats_scale(floats_of(lanes_select(perlin, slope, lanes_shift_down(hash, 3))), 0x1p-28F);
    for (int a = 0, b = 1, c = 2; a < dimensions; b = c, c = a++) {
      f32_lanes own = floats_scale(floats_of(directions[a]), 0x1p-4F);
      f32_lanes along = floats_add(floats_mul(worth, rates[a][corner >> a & 1]),
                                   floats_mul(own, weights[a][corner >> a & 1]));
      f32_lanes others = floats_mul(weights[b][corner >> b & 1], weights[c][corner >> c & 1]);
      slopes[a] = floats_add(slopes[a], floats_mul(along, others));
    }
  }
}

// Q30. `slopes` may be null.
LANES_TARGET static SB_NOINLINE void square_values(const lattice_row *row, u32_lanes *values,
                                                   row_slopes slopes) {
  const int dimensions = row->dimensions, vectors = row->vectors;
  const bool perlin = row->form == FORM_PERLIN;
  const axis_lanes *p[3] = {row->axes[0], row->axes[1], row->axes[2]};
  int i = 0;
  do {
    values[i] = lanes_clamp(square_noise(perlin, dimensions, p), ONE_Q28 - 1);
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++) p[a] += row->strides[a];
  } while (++i < vectors);

  for (i = 0; slopes && i < vectors; i++) {
    square_slopes(row, i, slopes[i]);
    f32_lanes spread = floats_scale(one_less_square(values[i]), 1.5F);
    for (int a = 0; perlin && a < dimensions; a++) slopes[i][a] = floats_mul(slopes[i][a], spread);
  }

  const u32_lanes spreads = lanes_mask_if(perlin);
  i = 0;
  do values[i] = lanes_select(spreads, spread_out(values[i]), 4 * values[i]);
  while (++i < vectors);
}

#endif
