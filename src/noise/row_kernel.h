// The functions of row.h, for the path that SB_LANES_PATH names. No count is ever 0. The loops
// test at their ends, as only then does V8 move constants out of them.
#ifndef SB_NOISE_ROW_KERNEL_H
#define SB_NOISE_ROW_KERNEL_H

#include "cellular.h"
#include "octave.h"
#include "row.h"
#include "simplex.h"

#define TOP_BIT (UINT32_C(1) << 31)

// One axis of a row, in every lane. The top bits of the fraction and of the cell's low word are
// flipped, so that a signed comparison finds the carry out of a sum.
typedef struct {
  cell_lanes cell;
  u32_lanes fraction;
  axis_hasher hasher;
} row_start;

LANES_INLINE row_start start_of(const noise_sweep *sweep, const noise_row *row, int a,
                                bool may_repeat) {
  position p = row->start[a];
  return (row_start){
      {lanes_hide(lanes_splat((uint32_t)p.cell ^ TOP_BIT)), lanes_splat((uint32_t)(p.cell >> 32))},
      lanes_hide(lanes_splat(p.fraction ^ TOP_BIT)),
      hasher_of(sweep->layer, a, may_repeat)};
}

// The start plus columns i onward.
LANES_INLINE axis_lanes add_columns(row_start start, const row_axis *columns, int i) {
  u32_lanes fraction = start.fraction + lanes_load(&columns->fraction[i]);
  u32_lanes low = start.cell.low + lanes_load(&columns->low[i]);
  u32_lanes into_low = lanes_less(fraction, start.fraction);
  u32_lanes into_high = lanes_less(low, start.cell.low);
  low = (low - into_low) ^ TOP_BIT;
  into_high |= into_low & lanes_equal(low, lanes_splat(0));
  cell_lanes cell = {low, start.cell.high + lanes_load(&columns->high[i]) - into_high};
  return axis_at(cell, fraction ^ TOP_BIT, &start.hasher);
}

LANES_INLINE void add_simplex_row(const noise_sweep *sweep, const noise_row *row, int dimensions) {
  // Copies, which the stores below cannot be thought to change.
  row_start start[3];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < dimensions; a++) start[a] = start_of(sweep, row, a, false);
  const row_axis *columns = sweep->columns;
  const u32_lanes weight = lanes_splat(sweep->layer->weight[dimensions - 2]);
  const u32_lanes ridged = lanes_mask_if(sweep->ridged);
  const int count = sweep->count;
  uint32_t *sums = row->sums;
  int i = 0;
  do {
    axis_lanes p[3];
    SB_UNROLL_ALWAYS
    for (int a = 0; a < dimensions; a++) p[a] = add_columns(start[a], &columns[a], i);
    u32_lanes value = dimensions == 2 ? simplex_2d(p) : simplex_3d(p);
    lanes_store(&sums[i], lanes_load(&sums[i]) + octave_share(value, ridged, weight));
  } while ((i += LANES) < count);
}

// Unskewed, most axes stay still along a row, and the first vector serves for all of it.
LANES_INLINE bool moves(const noise_sweep *sweep, int a) {
  return sweep->along == a || sweep->along == ANY_AXIS;
}

typedef axis_lanes lattice_row[3][ROW_SIZE / LANES];

LANES_INLINE void place_axis(const noise_sweep *sweep, const noise_row *row, int a,
                             axis_lanes *out) {
  const row_start start = start_of(sweep, row, a, true);
  const int count = moves(sweep, a) ? sweep->count : 1;
  int i = 0;
  do {
    *out = add_columns(start, &sweep->columns[a], i);
    out->blend = blend_weight(out->fraction);
    out++;
  } while ((i += LANES) < count);
}

// The other forms share their loops for 2D and 3D, which keeps wasm small. A sample is one long
// chain of products, so the work is cut into loops short enough for the processor to overlap.
LANES_INLINE void add_unskewed_row(const noise_sweep *sweep, const noise_row *row,
                                   lattice_row lattice) {
  const int form = sweep->form, dimensions = sweep->dimensions, count = sweep->count;
  const axis_lanes *p[3] = {lattice[0], lattice[1], lattice[2]};
  uint32_t values[ROW_SIZE];
  int i = 0;
  do {
    lanes_store(&values[i], form >= FORM_DISTANCE
                                ? cellular_noise(form, dimensions, sweep->layer, p)
                                : square_noise(form == FORM_PERLIN, dimensions, p));
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++) p[a] += moves(sweep, a);
  } while ((i += LANES) < count);

  const u32_lanes weight = lanes_splat(sweep->layer->weight[dimensions - 2]);
  const u32_lanes ridged = lanes_mask_if(sweep->ridged);
  uint32_t *sums = row->sums;
  i = 0;
  do {
    u32_lanes value = lanes_load(&values[i]);
    if (form < FORM_DISTANCE) value = square_spread(form == FORM_PERLIN, value);
    lanes_store(&sums[i], lanes_load(&sums[i]) + octave_share(value, ridged, weight));
  } while ((i += LANES) < count);
}

LANES_TARGET SB_NOINLINE void LANES_NAME(sbi_noise_add_rows)(const noise_sweep *sweep,
                                                             const noise_row *rows, int row_count) {
  lattice_row lattice;
  const noise_row *row = rows;
  do {
    if (sweep->form != FORM_SIMPLEX) {
      int a = 0;
      do {
        if (row == rows || a != sweep->along) place_axis(sweep, row, a, lattice[a]);
      } while (++a < sweep->dimensions);
      add_unskewed_row(sweep, row, lattice);
    } else if (sweep->dimensions == 2) {
      add_simplex_row(sweep, row, 2);
    } else {
      add_simplex_row(sweep, row, 3);
    }
  } while (++row < rows + row_count);
}

LANES_TARGET void LANES_NAME(sbi_noise_finish_row)(const sb_noise *noise, int dimensions,
                                                   const uint32_t *sums, int count, float *out) {
  uint32_t bias = noise->bias[dimensions - 2], s_curve_share = noise->s_curve_share[dimensions - 2];
  int i = 0;
  do lanes_store_q24(&out[i], octaves_finish(lanes_load(&sums[i]), bias, s_curve_share));
  while ((i += LANES) < count);
}

#endif
