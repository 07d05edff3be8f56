// Fills, a tile at a time. A sample's position is the sum of a part from its column and a part from
// its row, so the wide arithmetic is done once for each of those and not for each sample.
#include "kernels.h"
#include "region.h"

// A tile has room for this many rows of sums, or a quarter as many beside three of warp.
enum { TILE_ROWS = 64 };

typedef struct {
  const sb_noise *noise;
  int dimensions;
  int along; // the axis that rows run along: x, unless the region is thin there
  int column_count, row_count;
  coordinate columns[ROW_SIZE], rows[TILE_ROWS][3];
  row_axis places[3];
  size_t row_starts[TILE_ROWS]; // in the output
  uint32_t sums[TILE_ROWS][ROW_SIZE];
} noise_tile;

// The sums of the warp along axis a.
SB_INLINE int warp_rows(int a) { return (a + 1) * (TILE_ROWS / 4); }

// Where sample i lies from the start of its row. In 2D, at[2] must be 0.
static SB_NOINLINE void set_column(noise_tile *tile, const noise_sweep *sweep, int i,
                                   const position at[3]) {
  for (int a = 0; a < sweep->dimensions; a++)
    set_position(&tile->places[a], i, position_skew(at, a, sweep->form, sweep->dimensions));
}

// Adds the layer to the tile's sums, from `first_sum` on.
static SB_NOINLINE void add_layer(noise_tile *tile, noise_sweep *sweep,
                                  const sbi_noise_layer *layer, int first_sum, bool warped) {
  const int along = tile->along;
  position columns[ROW_SIZE], p[3] = {0}, start[3] = {0};
  noise_row rows[TILE_ROWS];
  sweep->layer = layer;
  sweep->along = warped ? ANY_AXIS : along;
  for (int i = 0; i < sweep->count; i++) {
    sbi_noise_place(&tile->columns[i], &layer->axes[along], warped ? &columns[i] : &p[along]);
    if (!warped) set_column(tile, sweep, i, p);
  }
  row_adder *add_rows = SB_DISPATCH(sbi_noise_add_rows);
  for (int j = 0; j < tile->row_count; j++) {
    for (int a = 0; a < sweep->dimensions; a++)
      if (a != along) sbi_noise_place(&tile->rows[j][a], &layer->axes[a], &start[a]);
    rows[j] = (noise_row){.sums = tile->sums[first_sum + j]};
    if (!warped) {
      for (int a = 0; a < sweep->dimensions; a++)
        rows[j].start[a] = position_skew(start, a, sweep->form, sweep->dimensions);
      continue;
    }
    // A warp moves each sample by itself, so then the columns carry everything.
    for (int i = 0; i < sweep->count; i++) {
      for (int a = 0; a < sweep->dimensions; a++)
        p[a] = position_push(*(a == along ? &columns[i] : &start[a]),
                             tile->sums[warp_rows(a) + j][i], &layer->axes[a]);
      set_column(tile, sweep, i, p);
    }
    add_rows(sweep, &rows[j], 1);
  }
  if (!warped) add_rows(sweep, rows, tile->row_count);
}

// `stride` is the distance in the output between neighbours in a row.
static void fill_tile(noise_tile *tile, float *out, size_t stride) {
  const sb_noise *noise = tile->noise;
  noise_sweep sweep = {.columns = tile->places,
                       .form = FORM_PERLIN,
                       .dimensions = tile->dimensions,
                       .count = tile->column_count};
  memset(tile->sums, 0, sizeof *tile->sums * (size_t)(noise->warped ? TILE_ROWS : tile->row_count));
  for (int a = 0; noise->warped && a < tile->dimensions; a++)
    add_layer(tile, &sweep, &noise->warps[a], warp_rows(a), false);
  sweep.form = noise->form;
  sweep.ridged = noise->ridged;
  for (int i = 0; i < noise->octave_count; i++)
    add_layer(tile, &sweep, &noise->octaves[i], 0, noise->warped);

  row_finisher *finish_row = SB_DISPATCH(sbi_noise_finish_row);
  for (int j = 0; j < tile->row_count; j++) {
    float *to = out + tile->row_starts[j], results[ROW_SIZE];
    bool direct = stride == 1 && sweep.count % MAX_LANES == 0;
    finish_row(noise, tile->dimensions, tile->sums[j], sweep.count, direct ? to : results);
    for (int i = 0; !direct && i < sweep.count; i++) to[(size_t)i * stride] = results[i];
  }
}

static SB_NOINLINE void locate(const sb_noise *noise, const noise_box *box, int a, size_t index,
                               coordinate *out) {
  sbi_noise_coordinate(box_coordinate(box, a, index), noise->period[a], out);
}

static void fill_box(const sb_noise *noise, const noise_box *box, int dimensions, float *out) {
  const size_t *sizes = box->sizes, strides[3] = {1, sizes[0], sizes[0] * sizes[1]};
  int along = 0;
  for (int a = 1; a < 3; a++)
    if (sizes[along] < MAX_LANES && sizes[a] > sizes[along]) along = a;
  int inner = along == 0 ? 1 : 0, outer = along == 2 ? 1 : 2;
  size_t rows = sizes[inner] * sizes[outer];

  noise_tile tile;
  memset(tile.places, 0, sizeof tile.places); // a vector may read past the count
  tile.noise = noise;
  tile.dimensions = dimensions;
  tile.along = along;
  for (size_t row = 0; row < rows; row += (size_t)tile.row_count) {
    tile.row_count = at_most(rows - row, noise->warped ? TILE_ROWS / 4 : TILE_ROWS);
    for (int j = 0; j < tile.row_count; j++) {
      size_t near = (row + (size_t)j) % sizes[inner], far = (row + (size_t)j) / sizes[inner];
      locate(noise, box, inner, near, &tile.rows[j][inner]);
      locate(noise, box, outer, far, &tile.rows[j][outer]);
      tile.row_starts[j] = near * strides[inner] + far * strides[outer];
    }
    for (size_t column = 0; column < sizes[along]; column += (size_t)tile.column_count) {
      tile.column_count = at_most(sizes[along] - column, ROW_SIZE);
      for (int i = 0; i < tile.column_count; i++)
        locate(noise, box, along, column + (size_t)i, &tile.columns[i]);
      fill_tile(&tile, out + column * strides[along], strides[along]);
    }
  }
}

static SB_NOINLINE sb_status fill(const sb_noise *noise, const sb_noise_region *region,
                                  const double *steps, int dimensions, float *out,
                                  size_t capacity) {
  noise_box box;
  sb_status status = sbi_noise_read_region(region, steps, dimensions, capacity, &box);
  if (status == SB_OK && box.count > 0) fill_box(noise, &box, dimensions, out);
  return status;
}

sb_status sb_noise_fill(const sb_noise *noise, const sb_noise_region *region, float *out,
                        size_t capacity) {
  return fill(noise, region, NULL, 2, out, capacity);
}

sb_status sb_noise_fill_3d(const sb_noise *noise, const sb_noise_region *region, float *out,
                           size_t capacity) {
  return fill(noise, region, NULL, 3, out, capacity);
}

sb_status sb_noise_fill_stepped(const sb_noise *noise, const sb_noise_region *region,
                                const double steps[2], float *out, size_t capacity) {
  return fill(noise, region, steps, 2, out, capacity);
}

sb_status sb_noise_fill_stepped_3d(const sb_noise *noise, const sb_noise_region *region,
                                   const double steps[3], float *out, size_t capacity) {
  return fill(noise, region, steps, 3, out, capacity);
}
