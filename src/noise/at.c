// Single samples.
#include "octave.h"
#include "row.h"
#include "simplex.h"

// Adds the layer to sums[0], as a row of one sample. `pushes` is null for no warp.
static SB_NOINLINE void add_layer_at(noise_sweep *sweep, const sbi_noise_layer *layer,
                                     const coordinate point[3],
                                     uint32_t pushes[3][SB_NARROWEST_LANES],
                                     uint32_t sums[SB_NARROWEST_LANES]) {
  position p[3];
  p[2] = (position){0, 0};
  for (int a = 0; a < sweep->dimensions; a++) {
    sbi_noise_place(&point[a], &layer->axes[a], &p[a]);
    if (pushes) p[a] = position_push(p[a], pushes[a][0], &layer->axes[a]);
  }
  noise_row row;
  row.sums = sums;
  sbi_noise_start_row(sweep, &row, p);
  sweep->layer = layer;
  SB_NARROWEST(sbi_noise_add_rows)(sweep, &row, 1);
}

static SB_NOINLINE double finish(const sb_noise *noise, int dimensions, uint32_t sum) {
  const uint32_t sums[SB_NARROWEST_LANES] = {sum};
  float results[SB_NARROWEST_LANES];
  SB_NARROWEST(sbi_noise_finish_row)(noise, dimensions, sums, 1, results);
  return results[0];
}

static SB_NOINLINE double sample(const sb_noise *noise, int dimensions, double x, double y,
                                 double z) {
  static const row_axis NO_COLUMNS[3];
  const double given[3] = {x, y, z};
  coordinate point[3];
  for (int a = 0; a < dimensions; a++) sbi_noise_coordinate(given[a], noise->period[a], &point[a]);
  noise_sweep sweep = {
      .columns = NO_COLUMNS, .form = FORM_PERLIN, .dimensions = dimensions, .count = 1};
  uint32_t pushes[3][SB_NARROWEST_LANES] = {0}, sums[SB_NARROWEST_LANES] = {0};
  for (int a = 0; noise->warped && a < dimensions; a++)
    add_layer_at(&sweep, &noise->warps[a], point, NULL, pushes[a]);
  sweep.form = noise->form;
  sweep.ridged = noise->ridged;
  for (int i = 0; i < noise->octave_count; i++)
    add_layer_at(&sweep, &noise->octaves[i], point, noise->warped ? pushes : NULL, sums);
  return finish(noise, dimensions, sums[0]);
}

// sbi_noise_place as one Q32 number, below 2^54. False if x is too far out for that, or not finite.
SB_INLINE bool near_position(double x, const sbi_noise_axis *axis, int64_t *out) {
  uint64_t bits = f64_bits(x), implicit = UINT64_C(1) << 52;
  int shift = 1075 - 64 - (int)(bits >> 52 & 0x7ff) - axis->exponent;
  // Zero and the subnormals are read as tiny and positive, and so come to 0.
  int64_t size = (int64_t)((bits & (implicit - 1)) | implicit);
  int64_t significand = bits >= (F64_SIGN | implicit) ? -size : size;
  uint64_t low = (uint64_t)(uint32_t)significand * axis->scale;
  int64_t high = (significand >> 32) * axis->scale + (int64_t)(low >> 32);
  *out = (high >> ((unsigned)shift < 63 ? shift : 63)) + axis->offset;
  return shift >= 0;
}

SB_INLINE axis_lanes near_axis(int64_t skewed, const sbi_noise_layer *layer, int a) {
  axis_hasher hasher = hasher_of(layer, a, false);
  cell_lanes cell = {(uint32_t)(skewed >> 32), (uint32_t)(skewed >> 63)};
  return axis_at(cell, (uint32_t)skewed, &hasher);
}

// What `sample` comes to for unwarped 2D simplex, the noise most often sampled singly, at a
// fraction of the cost. False if the point is too far out, or not finite.
SB_INLINE bool sample_near(const sb_noise *noise, double x, double y, double *out) {
  const sbi_noise_layer *layer = noise->octaves;
  uint32_t sum = 0;
  do {
    int64_t across, down;
    if (!near_position(x, &layer->axes[0], &across) || !near_position(y, &layer->axes[1], &down))
      return false;
    const axis_lanes p[3] = {near_axis(15 * across + 4 * down, layer, 0),
                             near_axis(4 * across + 15 * down, layer, 1)};
    uint32_t value = simplex_2d(p);
    if (noise->is_one_plain_octave) { // which has nothing to weigh, clamp or steepen
      *out = f64_mul(((int32_t)value + 32) >> 6, 0x1p-24);
      return true;
    }
    sum += octave_share(value, lanes_mask_if(noise->ridged), layer->weight[0]);
  } while (++layer < &noise->octaves[noise->octave_count]);
  *out = finish(noise, 2, sum);
  return true;
}

sb_status sb_noise_at(const sb_noise *noise, double x, double y, double *out) {
  if (noise->has_short_cut && sample_near(noise, x, y, out)) return SB_OK;
  if (!f64_is_finite(x) || !f64_is_finite(y)) return SB_ERROR_NOT_FINITE;
  *out = sample(noise, 2, x, y, 0);
  return SB_OK;
}

sb_status sb_noise_at_3d(const sb_noise *noise, double x, double y, double z, double *out) {
  if (!f64_is_finite(x) || !f64_is_finite(y) || !f64_is_finite(z)) return SB_ERROR_NOT_FINITE;
  *out = sample(noise, 3, x, y, z);
  return SB_OK;
}
