// The rows of a grid, in which a sample's position is that of its row plus that of its column.
#ifndef SB_NOISE_KERNELS_GRID_ROWS_H
#define SB_NOISE_KERNELS_GRID_ROWS_H

#include "../kernels.h"
#include "kinds.h"

#define TOP_BIT (UINT32_C(1) << 31)

// Sets axis a of the row to the start plus each column.
LANES_INLINE void add_columns(lattice_row *row, int a, position start, const row_axis *columns) {
  // With their top bits flipped, a signed comparison finds the carry out of a sum.
  const u32_lanes start_fraction = lanes_hide(lanes_splat(start.fraction ^ TOP_BIT));
  const u32_lanes start_low = lanes_hide(lanes_splat((uint32_t)start.cell ^ TOP_BIT));
  const u32_lanes start_high = lanes_splat((uint32_t)(start.cell >> 32));
  const axis_hasher hasher = row->hashers[a];
  const int last = row->strides[a] * (row->vectors - 1) * LANES;
  axis_lanes *out = row->axes[a];
  int i = 0;
  do {
    u32_lanes fraction = start_fraction + lanes_load(&columns->fraction[i]);
    u32_lanes low = start_low + lanes_load(&columns->low[i]);
    u32_lanes into_low = lanes_less(fraction, start_fraction);
    u32_lanes into_high = lanes_less(low, start_low);
    low = (low - into_low) ^ TOP_BIT;
    into_high |= into_low & lanes_equal(low, lanes_splat(0));
    cell_lanes cell = {low, start_high + lanes_load(&columns->high[i]) - into_high};
    set_axis(out++, cell, fraction ^ TOP_BIT, &hasher);
  } while ((i += LANES) <= last);
}

LANES_TARGET SB_NOINLINE void LANES_NAME(sbi_noise_add_rows)(const noise_sweep *sweep,
                                                             const noise_row *rows, int row_count) {
  // Unskewed, most axes stay still along a row, and the one that moves is the same in every row.
  const bool all_move = sweep->form == FORM_SIMPLEX || sweep->along == ANY_AXIS;
  const int dimensions = sweep->dimensions;
  lattice_row row;
  u32_lanes values[ROW_VECTORS];
  start_row(&row, sweep->form, dimensions, sweep->count);
  for (int a = 0; a < dimensions; a++) {
    row.strides[a] = all_move || a == sweep->along;
    row.hashers[a] = hasher_of(sweep->layer->axes, a, true);
  }
  for (int j = 0; j < row_count; j++) {
    for (int a = 0; a < dimensions; a++) {
      if (j > 0 && !all_move && a == sweep->along) continue;
      add_columns(&row, a, rows[j].start[a], &sweep->columns[a]);
      set_blends(&row, a);
    }
    kind_values(&row, values);
    add_shares(values, row.vectors, sweep->ridged, sweep->layer->weight[dimensions - 2],
               rows[j].sums);
  }
}

LANES_TARGET void LANES_NAME(sbi_noise_finish_row)(const sb_noise *noise, int dimensions,
                                                   const uint32_t *sums, int count, float *out) {
  finish_sums(sums, count, noise->bias[dimensions - 2], noise->s_curve_share[dimensions - 2], out);
}

#endif
