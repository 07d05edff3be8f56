// The functions of row.h, for the path that SB_LANES_PATH names.
#ifndef SB_NOISE_ROW_KERNEL_H
#define SB_NOISE_ROW_KERNEL_H

#include "cellular.h"
#include "octave.h"
#include "row.h"
#include "simplex.h"

// Q30. One copy serves 2D and 3D, rows and single samples.
LANES_TARGET static SB_NOINLINE u32_lanes unskewed_noise(int form, int dimensions,
                                                         const axis_lanes p[3]) {
  if (form >= FORM_DISTANCE) return cellular_noise(form, dimensions, p);
  return square_noise(form == FORM_PERLIN, dimensions, p);
}

#if LANES <= 4
uint32_t sbi_noise_unskewed(int form, int dimensions, const sbi_noise_layer *layer,
                            const position at[3]) {
  axis_lanes p[3];
  for (int a = 0; a < dimensions; a++) p[a] = axis_splat(at[a], &layer->axes[a]);
  uint32_t values[LANES];
  lanes_store(values, unskewed_noise(form, dimensions, p));
  return values[0];
}
#endif

// The start plus columns i onward. Their biases cancel.
LANES_INLINE axis_lanes add_columns(axis_lanes p, const row_axis *columns, int i) {
  u32_lanes fraction = lanes_load(&columns->fraction[i]), low = lanes_load(&columns->low[i]);
  u32_lanes into_low = lanes_less(~p.fraction, fraction), into_high = lanes_less(~p.cell.low, low);
  p.fraction += fraction;
  p.cell.low += low - into_low;
  into_high |= into_low & lanes_equal(p.cell.low, lanes_splat(0));
  p.cell.high += lanes_load(&columns->high[i]) - into_high;
  return p;
}

// With `inlined`, the form and the dimensions are constants, and the kernel is part of the loop.
LANES_INLINE void add_row(const noise_row *row, uint32_t *sums, bool inlined, int form,
                          int dimensions) {
  // Copies, which the stores below cannot be thought to change.
  axis_lanes start[3], p[3];
  EACH_UNROLLED
  for (int a = 0; a < 3; a++) start[a] = axis_splat(row->start[a], &row->layer->axes[a]);
  const u32_lanes weight = lanes_splat(row->layer->weight[dimensions - 2]);
  const int count = row->count;
  const bool ridged = row->ridged;
  for (int i = 0; i < count; i += LANES) {
    u32_lanes value;
    if (inlined) {
      EACH_UNROLLED
      for (int a = 0; a < dimensions; a++) p[a] = add_columns(start[a], &row->columns[a], i);
      value =
          form == FORM_PERLIN ? square_noise(true, dimensions, p) : simplex_noise(dimensions, p);
    } else {
      for (int a = 0; a < dimensions; a++) p[a] = add_columns(start[a], &row->columns[a], i);
      value = unskewed_noise(form, dimensions, p);
    }
    lanes_store(&sums[i], lanes_load(&sums[i]) + octave_share(value, ridged, weight));
  }
}

LANES_TARGET void LANES_NAME(sbi_noise_add_row)(const noise_row *row, uint32_t *sums) {
  if (row->form == FORM_SIMPLEX && row->dimensions == 2) {
    add_row(row, sums, true, FORM_SIMPLEX, 2);
  } else if (row->form == FORM_SIMPLEX) {
    add_row(row, sums, true, FORM_SIMPLEX, 3);
  } else if (row->form == FORM_PERLIN && row->dimensions == 2) {
    add_row(row, sums, true, FORM_PERLIN, 2);
  } else {
    add_row(row, sums, false, row->form, row->dimensions);
  }
}

LANES_TARGET void LANES_NAME(sbi_noise_finish_row)(const sb_noise *noise, int dimensions,
                                                   const uint32_t *sums, int count, float *out) {
  uint32_t bias = noise->bias[dimensions - 2], bend = noise->bend[dimensions - 2];
  for (int i = 0; i < count; i += LANES)
    lanes_store_q24(&out[i], octaves_finish(lanes_load(&sums[i]), bias, bend));
}

#endif
