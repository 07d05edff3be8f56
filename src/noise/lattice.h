// The random bits of lattice points. Each axis hashes its own 64-bit cell number: one linear key
// for all axes would be cheaper, but would repeat within 2^16 cells in 2D and 2^11 in 3D.
#ifndef SB_NOISE_LATTICE_H
#define SB_NOISE_LATTICE_H

#include "../base/lanes32.h"
#include "position.h"

typedef struct {
  u32_lanes low, high;
} cell_lanes;

// What a kernel needs of one axis, in each lane.
typedef struct {
  cell_lanes cell;
  u32_lanes fraction, salt;
  u32_lanes period; // in cells; 0 for none
} axis_lanes;

LANES_INLINE axis_lanes axis_splat(position p, const sbi_noise_axis *axis) {
  return (axis_lanes){{lanes_splat((uint32_t)p.cell), lanes_splat((uint32_t)(p.cell >> 32))},
                      lanes_splat(p.fraction),
                      lanes_splat(axis->salt),
                      lanes_splat(axis->repeats ? axis->scale : 0)};
}

#define HASH_FACTOR UINT32_C(0x846ca68b)

LANES_INLINE u32_lanes axis_key(cell_lanes cell, const axis_lanes p[3], int a) {
  // With one factor for all, the map would be its own mirror image about some diagonal.
  static const uint32_t FACTORS[3] = {0x9e3779b1, 0x85ebca77, 0xc2b2ae3d};
  u32_lanes key = cell.low * FACTORS[a] + p[a].salt;
  return (key ^ key >> 16 ^ cell.high) * UINT32_C(0x7feb352d);
}

// From the keys of a point's axes, xored together. The top bits are the best.
LANES_INLINE u32_lanes point_hash(u32_lanes keys) { return keys * HASH_FACTOR; }

LANES_INLINE cell_lanes cell_next(cell_lanes cell) {
  return (cell_lanes){cell.low + 1, cell.high - lanes_equal(cell.low + 1, lanes_splat(0))};
}

// Like cell_next, but these two wrap at a period.
LANES_INLINE cell_lanes cell_after(cell_lanes cell, u32_lanes period) {
  cell = cell_next(cell);
  return (cell_lanes){cell.low & ~lanes_equal(cell.low, period), cell.high};
}

LANES_INLINE cell_lanes cell_before(cell_lanes cell, u32_lanes period) {
  u32_lanes low = cell.low + (period & lanes_equal(cell.low, lanes_splat(0)));
  return (cell_lanes){low - 1, cell.high + lanes_equal(low, lanes_splat(0))};
}

#endif
