// Simplex noise (Perlin, 2001), worked wholly in skewed coordinates. There the squared distances to
// a simplex's corners differ by linear terms, so only the first takes any products.
#ifndef SB_NOISE_SIMPLEX_H
#define SB_NOISE_SIMPLEX_H

#include "gradients.h"
#include "lattice.h"

// (falloff * factor)^3 * slope, Q28, from two Q31 values. The cube meets zero with no crease.
LANES_INLINE u32_lanes simplex_corner(u32_lanes falloff, uint32_t factor, u32_lanes slope) {
  u32_lanes t = lanes_max(falloff, lanes_hide(lanes_splat(0))) * factor;
  return lanes_mul_high(lanes_mul_high(t, t), lanes_mul_high(t, slope));
}

// u and v are Q24, from the corner.
LANES_INLINE u32_lanes simplex_slope_2d(u32_lanes keys, u32_lanes u, u32_lanes v) {
  u32_lanes hash = point_hash(keys);
  return lanes_lookup(SIMPLEX_2D[0], hash) * u + lanes_lookup(SIMPLEX_2D[1], hash) * v;
}

// Q30.
LANES_INLINE u32_lanes simplex_2d(const axis_lanes p[3]) {
  u32_lanes u = p[0].fraction >> 1, v = p[1].fraction >> 1; // Q31
  u32_lanes u_first = lanes_less(v, u);

  // 3/4 less the squared distance u^2 - uv + v^2, Q31.
  u32_lanes near = 3 * (ONE_Q30 / 2) - 2 * (lanes_mul_high(u - v, u - v) + lanes_mul_high(u, v));
  u32_lanes far = near + u + v - 2 * ONE_Q30;
  u32_lanes middle = far + lanes_max(u, v) - 2 * lanes_min(u, v);

  u32_lanes u0 = p[0].keys[0], u1 = p[0].keys[1], v0 = p[1].keys[0], v1 = p[1].keys[1];
  u32_lanes back = lanes_splat(0xff000000); // or-ing it in takes 1 from a Q24 fraction
  u >>= 7;
  v >>= 7;
  u32_lanes sum = simplex_corner(near, 1, simplex_slope_2d(u0 ^ v0, u, v));
  sum += simplex_corner(far, 1, simplex_slope_2d(u1 ^ v1, u | back, v | back));
  sum += simplex_corner(middle, 1,
                        simplex_slope_2d(lanes_select(u_first, u1 ^ v0, u0 ^ v1),
                                         u | (back & u_first), v | (back & ~u_first)));
  return sum * 32;
}

// The slope of the corner that is one cell on along the axes whose masks are set.
LANES_INLINE u32_lanes simplex_slope_3d(const axis_lanes p[3], u32_lanes keys,
                                        const u32_lanes changes[3], u32_lanes on_u, u32_lanes on_v,
                                        u32_lanes on_w) {
  u32_lanes hash =
      point_hash(keys ^ (changes[0] & on_u) ^ (changes[1] & on_v) ^ (changes[2] & on_w));
  return lanes_lookup(SIMPLEX_3D[0], hash) * (p[0].fraction >> 8 | (on_u & 0xff000000)) +
         lanes_lookup(SIMPLEX_3D[1], hash) * (p[1].fraction >> 8 | (on_v & 0xff000000)) +
         lanes_lookup(SIMPLEX_3D[2], hash) * (p[2].fraction >> 8 | (on_w & 0xff000000));
}

// Q30.
LANES_INLINE u32_lanes simplex_3d(const axis_lanes p[3]) {
  u32_lanes keys = lanes_splat(0), changes[3];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 3; a++) {
    keys ^= p[a].keys[0];
    changes[a] = p[a].keys[0] ^ p[a].keys[1];
  }

  // Hidden, as clang would compare them unsigned, which is slower.
  u32_lanes u = p[0].fraction >> 2, v = lanes_hide(p[1].fraction >> 2),
            w = lanes_hide(p[2].fraction >> 2); // Q30
  u32_lanes total = u + v + w, x = total - 2 * u, y = total - 2 * v, z = total - 2 * w;
  u32_lanes most = lanes_max(lanes_max(u, v), w), least = lanes_min(lanes_min(u, v), w);

  // 1/2 less the squared distance, Q31. Any wider and it would be cut off at the simplex's faces.
  // The 64 keeps it below 1/2 after rounding, so that it can be doubled.
  u32_lanes first =
      ONE_Q30 - 64 - 2 * (lanes_mul_high(x, x) + lanes_mul_high(y, y) + lanes_mul_high(z, z));
  u32_lanes second = first + 4 * most - total - 6 * ONE_Q28;
  u32_lanes fourth = first + total - 6 * ONE_Q28;
  u32_lanes third = fourth - 4 * least + total - 2 * ONE_Q28;

  u32_lanes none = lanes_splat(0);
  u32_lanes uv = lanes_less(v, u), uw = lanes_less(w, u), vw = lanes_less(w, v);
  u32_lanes sum = simplex_corner(first, 2, simplex_slope_3d(p, keys, changes, none, none, none));
  sum += simplex_corner(fourth, 2, simplex_slope_3d(p, keys, changes, ~none, ~none, ~none));
  // This seldom skips anything, but V8 spills fewer registers for having two blocks.
  if (LANES != 4 || lanes_any(lanes_less(none, lanes_max(second, third)))) {
    sum += simplex_corner(second, 2,
                          simplex_slope_3d(p, keys, changes, uv & uw, vw & ~uv, ~(uw | vw)));
    sum +=
        simplex_corner(third, 2, simplex_slope_3d(p, keys, changes, uv | uw, vw | ~uv, ~(uw & vw)));
  }
  return sum * 18;
}

#endif
