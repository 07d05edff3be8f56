// The functions of row.h, for the path that SB_LANES_PATH names. A row is never empty. The loops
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

LANES_INLINE row_start start_of(const noise_row *row, int a, bool may_repeat) {
  position p = row->start[a];
  return (row_start){
      {lanes_hide(lanes_splat((uint32_t)p.cell ^ TOP_BIT)), lanes_splat((uint32_t)(p.cell >> 32))},
      lanes_hide(lanes_splat(p.fraction ^ TOP_BIT)),
      hasher_of(row->layer, a, may_repeat)};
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

LANES_INLINE void add_simplex_row(const noise_row *row, uint32_t *sums, int dimensions) {
  // Copies, which the stores below cannot be thought to change.
  row_start start[3];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < dimensions; a++) start[a] = start_of(row, a, false);
  const row_axis *columns = row->columns;
  const u32_lanes weight = lanes_splat(row->layer->weight[dimensions - 2]);
  const bool ridged = row->ridged;
  const int count = row->count;
  int i = 0;
  do {
    axis_lanes p[3];
    SB_UNROLL_ALWAYS
    for (int a = 0; a < dimensions; a++) p[a] = add_columns(start[a], &columns[a], i);
    u32_lanes value = dimensions == 2 ? simplex_2d(p) : simplex_3d(p);
    lanes_store(&sums[i], lanes_load(&sums[i]) + octave_share(value, ridged, weight));
  } while ((i += LANES) < count);
}

// The other forms share one loop for 2D and 3D, which keeps wasm small.
LANES_INLINE void add_unskewed_row(const noise_row *row, uint32_t *sums) {
  const int form = row->form, dimensions = row->dimensions;
  int i = 0;
  do {
    axis_lanes p[3];
    int a = 0;
    do p[a] = add_columns(start_of(row, a, true), &row->columns[a], i);
    while (++a < dimensions);
    u32_lanes value = form >= FORM_DISTANCE ? cellular_noise(form, dimensions, row->layer, p)
                                            : square_noise(form == FORM_PERLIN, dimensions, p);
    u32_lanes weight = lanes_splat(row->layer->weight[dimensions - 2]);
    lanes_store(&sums[i], lanes_load(&sums[i]) + octave_share(value, row->ridged, weight));
  } while ((i += LANES) < row->count);
}

LANES_TARGET SB_NOINLINE void LANES_NAME(sbi_noise_add_row)(const noise_row *row, uint32_t *sums) {
  if (row->form != FORM_SIMPLEX) {
    add_unskewed_row(row, sums);
  } else if (row->dimensions == 2) {
    add_simplex_row(row, sums, 2);
  } else {
    add_simplex_row(row, sums, 3);
  }
}

LANES_TARGET void LANES_NAME(sbi_noise_finish_row)(const sb_noise *noise, int dimensions,
                                                   const uint32_t *sums, int count, float *out) {
  uint32_t bias = noise->bias[dimensions - 2], bend = noise->bend[dimensions - 2];
  int i = 0;
  do lanes_store_q24(&out[i], octaves_finish(lanes_load(&sums[i]), bias, bend));
  while ((i += LANES) < count);
}

#endif
