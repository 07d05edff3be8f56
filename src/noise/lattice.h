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
  u32_lanes fraction;
  u32_lanes keys[2]; // of the cell and the next
  u32_lanes blend;   // for Perlin and value noise: see blend_weight
} axis_lanes;

// What tells one axis of one layer from the others.
typedef struct {
  u32_lanes factor, salt;
  u32_lanes period; // in cells; 0 for none
} axis_hasher;

LANES_INLINE axis_hasher hasher_of(const sbi_noise_layer *layer, int a, bool may_repeat) {
  // With one factor for all, the map would be its own mirror image about some diagonal.
  static const uint32_t FACTORS[3] = {0x9e3779b1, 0x85ebca77, 0xc2b2ae3d};
  const sbi_noise_axis *axis = &layer->axes[a];
  return (axis_hasher){lanes_splat(FACTORS[a]), lanes_splat(axis->salt),
                       lanes_splat(may_repeat && axis->repeats ? axis->scale : 0)};
}

LANES_INLINE u32_lanes mix_key(u32_lanes salted, u32_lanes high) {
  return (salted ^ salted >> 16 ^ high) * UINT32_C(0x7feb352d);
}

LANES_INLINE u32_lanes axis_key(cell_lanes cell, const axis_hasher *hasher) {
  return mix_key(cell.low * hasher->factor + hasher->salt, cell.high);
}

#define HASH_FACTOR UINT32_C(0x846ca68b)

// From the keys of a point's axes, xored together. The top bits are the best. Two rows differ by a
// fixed xor, so with one product a few pairs of them would be alike.
LANES_INLINE u32_lanes point_hash(u32_lanes keys) {
  u32_lanes hash = keys * HASH_FACTOR;
  return (hash ^ hash >> 15) * UINT32_C(0x7feb352d);
}

// These two wrap at a period.
LANES_INLINE cell_lanes cell_after(cell_lanes cell, u32_lanes period) {
  u32_lanes low = cell.low + 1;
  return (cell_lanes){low & ~lanes_equal(low, period),
                      cell.high - lanes_equal(low, lanes_splat(0))};
}

LANES_INLINE cell_lanes cell_before(cell_lanes cell, u32_lanes period) {
  u32_lanes low = cell.low + (period & lanes_equal(cell.low, lanes_splat(0)));
  return (cell_lanes){low - 1, cell.high + lanes_equal(low, lanes_splat(0))};
}

LANES_INLINE axis_lanes axis_at(cell_lanes cell, u32_lanes fraction, const axis_hasher *hasher) {
  // The next cell's key, without a second product.
  u32_lanes salted = cell.low * hasher->factor + hasher->salt;
  u32_lanes wrap = lanes_equal(cell.low + 1, hasher->period) & hasher->period * hasher->factor;
  u32_lanes next = mix_key(salted + hasher->factor - wrap, cell_after(cell, hasher->period).high);
  return (axis_lanes){
      .cell = cell, .fraction = fraction, .keys = {mix_key(salted, cell.high), next}};
}

#endif
