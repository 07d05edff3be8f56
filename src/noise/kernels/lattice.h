// The random bits of lattice points. Each axis hashes its own 64-bit cell number: one linear key
// for all axes would be cheaper, but would repeat within 2^16 cells in 2D and 2^11 in 3D.
#ifndef SB_NOISE_KERNELS_LATTICE_H
#define SB_NOISE_KERNELS_LATTICE_H

#include "../../base/lanes_float.h"
#include "../noise.h"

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

LANES_INLINE u32_lanes axis_factor(int a) {
  // With one factor for all, the map would be its own mirror image about some diagonal.
  static const uint32_t FACTORS[MAX_AXES] = {0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f};
  return lanes_splat(FACTORS[a]);
}

LANES_INLINE axis_hasher hasher_of(const sbi_noise_axis axes[], int a, bool may_repeat) {
  return (axis_hasher){axis_factor(a), lanes_splat(axes[a].salt),
                       lanes_splat(may_repeat && axes[a].repeats ? axes[a].scale : 0)};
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

// Sets all but the blend.
LANES_INLINE void set_axis(axis_lanes *out, cell_lanes cell, u32_lanes fraction,
                           const axis_hasher *hasher) {
  // The next cell's key, without a second product.
  u32_lanes salted = cell.low * hasher->factor + hasher->salt;
  u32_lanes wrap = lanes_equal(cell.low + 1, hasher->period) & hasher->period * hasher->factor;
  out->cell = cell;
  out->fraction = fraction;
  out->keys[0] = mix_key(salted, cell.high);
  out->keys[1] = mix_key(salted + hasher->factor - wrap, cell_after(cell, hasher->period).high);
}

// The offset from the cell's corner, or from the next cell's where the mask is set, Q24.
LANES_INLINE u32_lanes corner_offset(const axis_lanes *p, u32_lanes next) {
  return p->fraction >> 8 | (next & 0xff000000);
}

enum { ROW_VECTORS = ROW_SIZE / LANES };

// A row of samples on a layer's lattice. A sample is one long chain of products, so the work on a
// row is cut into loops that are short enough for the processor to overlap. No row is empty, and
// the loops test at their ends, as only then does V8 move constants out of them.
typedef struct {
  int form, dimensions, vectors;
  int strides[3]; // 0 for an axis of a grid that stays still, whose first vector serves for all
  axis_hasher hashers[MAX_AXES];
  axis_lanes axes[MAX_AXES][ROW_VECTORS];
} lattice_row;

LANES_INLINE void start_row(lattice_row *row, int form, int dimensions, int count) {
  row->form = form;
  row->dimensions = dimensions;
  row->vectors = (count + LANES - 1) / LANES;
  row->strides[0] = row->strides[1] = row->strides[2] = 1;
}

// A row's slopes along each axis.
typedef f32_lanes row_slopes[ROW_VECTORS][3];

#endif
