// The unit of vector work in a fill: one layer along the rows of a tile.
#ifndef SB_NOISE_ROW_H
#define SB_NOISE_ROW_H

#include "../base/path.h"
#include "position.h"

// Work is done in whole vectors, so it may run past the count, as far as a multiple of MAX_LANES.
enum { ROW_SIZE = 64, MAX_LANES = 16 };

typedef struct {
  uint32_t low[ROW_SIZE], high[ROW_SIZE], fraction[ROW_SIZE];
} row_axis;

typedef struct {
  position start[3];
  uint32_t *sums;
} noise_row;

// What the rows share. Sample i of a row is at start[a] + columns[a][i] along lattice axis a.
typedef struct {
  const row_axis *columns;
  const sbi_noise_layer *layer;
  int form, dimensions, count;
  int along; // before any skew, the one axis that the columns move along; or ANY_AXIS
  bool ridged;
} noise_sweep;

enum { ANY_AXIS = -1 };

// From a point that is not yet skewed; in 2D, p[2] must be 0.
void sbi_noise_start_row(const noise_sweep *sweep, noise_row *row, const position p[3]);

// Adds each sample's share to its sum. The rows must start alike on the axis `along`.
typedef void row_adder(const noise_sweep *sweep, const noise_row *rows, int row_count);
row_adder sbi_noise_add_rows_plain, sbi_noise_add_rows_simd128, sbi_noise_add_rows_avx2,
    sbi_noise_add_rows_avx512;

// Turns `count` sums into results.
typedef void row_finisher(const sb_noise *noise, int dimensions, const uint32_t *sums, int count,
                          float *out);
row_finisher sbi_noise_finish_row_plain, sbi_noise_finish_row_simd128, sbi_noise_finish_row_avx2,
    sbi_noise_finish_row_avx512;

#endif
