// Perlin noise (Perlin, 2002) and value noise: a blend of the corners of a square or a cube.
#ifndef SB_NOISE_SQUARE_H
#define SB_NOISE_SQUARE_H

#include "gradients.h"
#include "lattice.h"

// (15s - 10s^3 + 3s^5) / 8, Q29 from Q31. It reaches +-1 with no slope and no curvature.
LANES_INLINE u32_lanes s_curve(u32_lanes s) {
  u32_lanes square = lanes_mul_high(s, s); // Q30
  return lanes_mul_high(s, 15 * (ONE_Q30 / 8) - 5 * (square >> 2) +
                               3 * (lanes_mul_high(square, square) >> 1));
}

// The weight of b is Q30.
LANES_INLINE u32_lanes blend(u32_lanes a, u32_lanes b, u32_lanes weight) {
  return a + 4 * lanes_mul_high(b - a, lanes_hide(weight));
}

// Of the next cell's corners, Q30.
LANES_INLINE u32_lanes blend_weight(u32_lanes fraction) {
  return s_curve(fraction - 2 * ONE_Q30) + ONE_Q30 / 2;
}

// One axis's term of the slope from a corner of the cell, or of the next, Q28.
LANES_INLINE u32_lanes perlin_term(const int8_t gradients[16], u32_lanes hash, const axis_lanes *p,
                                   int next) {
  return lanes_lookup(gradients, hash) * (p->fraction >> 8 | (uint32_t)next * 0xff000000);
}

// Q28, for square_spread.
LANES_INLINE u32_lanes square_noise(bool perlin, int dimensions, const axis_lanes *const p[3]) {
  const int8_t(*gradients)[16] = &PERLIN[2 * (dimensions - 2)];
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
        corners[i] = perlin_term(gradients[0], hashes[i], p[0], i % 2) +
                     perlin_term(gradients[1], hashes[i], p[1], i / 2);
    }
    if (perlin && dimensions == 3) {
      SB_UNROLL_ALWAYS
      for (int i = 0; i < 4; i++) corners[i] += perlin_term(gradients[2], hashes[i], p[2], z);
    }
    u32_lanes face =
        blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across), down);
    value = z == 0 ? face : blend(value, face, p[2]->blend);
  }
  return value;
}

// Q30.
LANES_INLINE u32_lanes square_spread(bool perlin, u32_lanes value) {
  value = lanes_clamp(value, ONE_Q28 - 1);
  if (!perlin) return 4 * value;
  // Perlin noise seldom nears its bounds; (3s - s^3) / 2 spreads it out.
  u32_lanes s = 8 * value; // Q31
  return 2 * lanes_mul_high(s, 3 * (ONE_Q30 / 2) - (lanes_mul_high(s, s) >> 1));
}

#endif
