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

typedef struct {
  u32_lanes keys[2], offsets[2]; // for the cell and the next; the offsets from them are Q24
  u32_lanes weight;
} square_axis;

LANES_INLINE square_axis square_axis_of(const axis_lanes p[3], int a) {
  cell_lanes next = cell_after(p[a].cell, p[a].period);
  return (square_axis){{axis_key(p[a].cell, p, a), axis_key(next, p, a)},
                       {p[a].fraction >> 8, p[a].fraction >> 8 | 0xff000000},
                       s_curve(p[a].fraction - 2 * ONE_Q30) + ONE_Q30 / 2};
}

// The blend of four corners, Q28. In 2D, z's key and offset are 0.
LANES_INLINE u32_lanes square_face(bool perlin, const int8_t gradients[][16], int dimensions,
                                   const square_axis *x, const square_axis *y, u32_lanes z_key,
                                   u32_lanes z_offset) {
  u32_lanes corners[4];
  EACH_UNROLLED
  for (int i = 0; i < 4; i++) corners[i] = point_hash(x->keys[i % 2] ^ y->keys[i / 2] ^ z_key);
  if (perlin) {
    EACH_UNROLLED
    for (int i = 0; i < 4; i++)
      corners[i] = lanes_lookup(gradients[0], corners[i]) * x->offsets[i % 2] +
                   lanes_lookup(gradients[1], corners[i]) * y->offsets[i / 2] +
                   lanes_lookup(gradients[dimensions - 1], corners[i]) * z_offset;
  } else {
    EACH_UNROLLED
    for (int i = 0; i < 4; i++) corners[i] = lanes_shift_down(corners[i], 3);
  }
  return blend(blend(corners[0], corners[1], x->weight), blend(corners[2], corners[3], x->weight),
               y->weight);
}

// Q30.
LANES_INLINE u32_lanes square_noise(bool perlin, int dimensions, const axis_lanes p[3]) {
  square_axis x = square_axis_of(p, 0), y = square_axis_of(p, 1);
  u32_lanes value;
  if (dimensions == 2) {
    value = square_face(perlin, PERLIN_2D, 2, &x, &y, lanes_splat(0), lanes_splat(0));
  } else {
    square_axis z = square_axis_of(p, 2);
    u32_lanes faces[2];
    for (int i = 0; i < 2; i++)
      faces[i] = square_face(perlin, PERLIN_3D, 3, &x, &y, z.keys[i], z.offsets[i]);
    value = blend(faces[0], faces[1], z.weight);
  }
  value = lanes_clamp(value, ONE_Q28 - 1);
  if (!perlin) return 4 * value;
  // Perlin noise seldom nears its bounds; (3s - s^3) / 2 spreads it out.
  u32_lanes s = 8 * value; // Q31
  return 2 * lanes_mul_high(s, 3 * (ONE_Q30 / 2) - (lanes_mul_high(s, s) >> 1));
}

#endif
