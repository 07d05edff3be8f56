// Single samples.
#include "octave.h"
#include "row.h"
#include "simplex.h"

// Q30. In 2D, at[2] must be 0.
SB_INLINE uint32_t simplex_at(const sbi_noise_layer *layer, int dimensions, const position at[3]) {
  position p[3] = {at[0], at[1], at[2]};
  position_skew(p, dimensions);
  axis_lanes lanes[3];
  EACH_UNROLLED
  for (int a = 0; a < 3; a++) lanes[a] = axis_splat(p[a], &layer->axes[a]);
  return simplex_noise(dimensions, lanes);
}

// Q30. `pushes` is null for no warp.
static SB_NOINLINE uint32_t layer_at(int form, int dimensions, const sbi_noise_layer *layer,
                                     const coordinate point[3], const uint32_t *pushes) {
  position p[3];
  p[2] = (position){0, 0};
  for (int a = 0; a < dimensions; a++) {
    position unwrapped = position_of(point[a], &layer->axes[a]);
    if (pushes) unwrapped = position_push(unwrapped, pushes[a], &layer->axes[a]);
    p[a] = position_wrap(unwrapped, &layer->axes[a]);
  }
  if (form != FORM_SIMPLEX) return sbi_noise_unskewed(form, dimensions, layer, p);
  return dimensions == 2 ? simplex_at(layer, 2, p) : simplex_at(layer, 3, p);
}

// Q24.
static SB_NOINLINE int32_t sample(const sb_noise *noise, int dimensions, double x, double y,
                                  double z) {
  const double given[3] = {x, y, z};
  coordinate point[3];
  for (int a = 0; a < dimensions; a++) point[a] = coordinate_of(given[a], noise->period[a]);
  uint32_t pushes[3], sum = 0;
  for (int a = 0; noise->warped && a < dimensions; a++)
    pushes[a] =
        lanes_shift_down(layer_at(FORM_PERLIN, dimensions, &noise->warps[a], point, NULL), 2);
  for (int i = 0; i < noise->octave_count; i++) {
    const sbi_noise_layer *layer = &noise->octaves[i];
    uint32_t value = layer_at(noise->form, dimensions, layer, point, noise->warped ? pushes : NULL);
    sum += octave_share(value, noise->ridged, layer->weight[dimensions - 2]);
  }
  return (int32_t)octaves_finish(sum, noise->bias[dimensions - 2], noise->bend[dimensions - 2]);
}

// position_of as one Q32 number, below 2^54. False if x is too far out for that, or not finite.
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

SB_INLINE axis_lanes near_axis(int64_t skewed, const sbi_noise_axis *axis) {
  return axis_splat((position){(uint64_t)(skewed >> 32), (uint32_t)skewed}, axis);
}

sb_status sb_noise_at(const sb_noise *noise, double x, double y, double *out) {
  const sbi_noise_axis *axes = noise->octaves[0].axes;
  int64_t across, down;
  int32_t value;
  if (noise->bare && near_position(x, &axes[0], &across) && near_position(y, &axes[1], &down)) {
    // What `sample` comes to for the default noise, at half the cost. Simplex needs no clamp.
    const axis_lanes p[3] = {near_axis(15 * across + 4 * down, &axes[0]),
                             near_axis(4 * across + 15 * down, &axes[1])};
    value = ((int32_t)simplex_2d(p) + 32) >> 6;
  } else if (f64_is_finite(x) && f64_is_finite(y)) {
    value = sample(noise, 2, x, y, 0);
  } else {
    return SB_ERROR_NOT_FINITE;
  }
  *out = f64_mul(value, 0x1p-24);
  return SB_OK;
}

sb_status sb_noise_at_3d(const sb_noise *noise, double x, double y, double z, double *out) {
  if (!f64_is_finite(x) || !f64_is_finite(y) || !f64_is_finite(z)) return SB_ERROR_NOT_FINITE;
  *out = f64_mul(sample(noise, 3, x, y, z), 0x1p-24);
  return SB_OK;
}
