// One point on a few layers at a time, for the single samples and the cells.
#ifndef SB_NOISE_SINGLE_POINT_H
#define SB_NOISE_SINGLE_POINT_H

#include "kernels.h"

typedef struct {
  int dimensions;
  coordinate coordinates[3];
  bool warped;
  uint32_t pushes[MAX_AXES]; // with room for a whole vector
} single_point;

// Reads the coordinates, and finds how far the warp pushes them. False if one is not finite.
bool sbi_noise_read_point(const sb_noise *noise, int dimensions, const double given[3],
                          single_point *out);

// Puts the point on `count` layers, one in each lane. The lanes left over repeat the last, with no
// weight. The form must be set already.
void sbi_noise_set_lanes(const single_point *point, const sbi_noise_layer *layers, int count,
                         layer_lanes *out);

// The sum of the octaves' shares.
uint32_t sbi_noise_sum_octaves(const sb_noise *noise, const single_point *point);

SB_INLINE void set_lane(layer_lanes_axis *out, int lane, position p, const sbi_noise_axis *axis) {
  out->low[lane] = (uint32_t)p.cell;
  out->high[lane] = (uint32_t)(p.cell >> 32);
  out->fraction[lane] = p.fraction;
  out->salt[lane] = axis->salt;
  out->period[lane] = axis->repeats ? axis->scale : 0;
}

SB_INLINE uint32_t sum_lanes(const layer_lanes *lanes) {
  uint32_t shares[SB_NARROWEST_LANES], sum = 0;
  SB_NARROWEST(sbi_noise_layer_shares)(lanes, shares);
  if (lanes->has_one_layer) return shares[0];
  SB_UNROLL_ALWAYS
  for (int lane = 0; lane < SB_NARROWEST_LANES; lane++) sum += shares[lane];
  return sum;
}

#endif
