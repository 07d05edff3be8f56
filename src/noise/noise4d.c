// Simplex noise in 4D.
#include "kernels.h"
#include "kernels/simplex4d.h"
#include "near.h"
#include "options.h"

_Static_assert(sizeof(sb_noise4d) == sizeof((sb_noise4d *)0)->opaque.room, "the size is fixed");

// The mean and the standard deviation of one octave, in hundredths, for fBm and for ridged noise.
// They were measured, and are now part of the definition.
static const int16_t MOMENTS[2][2] = {{0, 40}, {37, 50}};

sb_status sb_noise4d_new(const sb_noise_options *options, sb_noise4d *out) {
  sb_noise_options simplex = *options;
  if (simplex.kind == SB_NOISE_DEFAULT) simplex.kind = SB_NOISE_SIMPLEX;
  if (simplex.kind != SB_NOISE_SIMPLEX) return SB_ERROR_NOT_IN_4D;
  sb_status status = sbi_noise_check(&simplex);
  if (status != SB_OK) return status;
  if (f64_bits(options->warp) << 1 != 0) return SB_ERROR_NOT_IN_4D;

  memset(out, 0, sizeof *out);
  sbi_noise4d_state *noise = &out->opaque.state;
  noise->octave_count = (uint8_t)options->octaves;
  noise->ridged = options->fractal == SB_FRACTAL_RIDGED;
  noise->has_short_cut = allows_short_cut(options);
  octave_mix mix;
  sbi_noise_mix(options, MOMENTS[noise->ridged], &mix);
  noise->bias = mix.bias;
  noise->s_curve_share = mix.s_curve_share;

  sb_rng rng = sb_rng_from_key((sb_hasher){options->seed});
  double frequency = options->frequency;
  for (int i = 0; i < options->octaves; i++) {
    const double unskewed = f64_div(frequency, 18.4); // which SKEW_4D multiplies back
    for (int a = 0; a < 4; a++)
      sbi_noise_set_axis(&noise->octaves[i].axes[a], unskewed, 0, 0, &rng);
    noise->octaves[i].weight = mix.weights[i];
    frequency = f64_mul(frequency, options->lacunarity);
  }
  for (int a = 0; a < 4; a++) centre_offset(&noise->octaves[0].axes[a]);
  return SB_OK;
}

static SB_NOINLINE sb_status fill_at(const sb_noise4d *noise, const point_list *points, float *out,
                                     size_t *refused) {
  point_row row;
  sb_status status = sbi_noise_open_points(points, NULL, &row, refused);
  if (status != SB_OK) return status;
  sampler_4d *sample = SB_DISPATCH(sbi_noise_sample_4d);
  for (size_t first = 0; first < points->count; first += (size_t)row.count) {
    float values[ROW_SIZE];
    sbi_noise_read_row(points, first, &row);
    sample(&noise->opaque.state, &row, values);
    memcpy(&out[first], values, sizeof *out * (size_t)row.count);
  }
  return SB_OK;
}

sb_status sb_noise4d_fill_at(const sb_noise4d *noise, const double *points, size_t count,
                             float *out, size_t *refused) {
  return fill_at(noise, &(point_list){points, count, 4, false}, out, refused);
}

sb_status sb_noise4d_fill_at_f32(const sb_noise4d *noise, const float *points, size_t count,
                                 float *out, size_t *refused) {
  return fill_at(noise, &(point_list){points, count, 4, true}, out, refused);
}

// False if the point is too far out for the short cut, or not finite.
SB_INLINE bool sample_near(const sbi_noise4d_state *noise, const double given[4], double *out) {
  near_coordinate point[4];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 4; a++)
    if (!read_near(given[a], noise->octaves[noise->octave_count - 1].axes, &point[a])) return false;
  uint32_t sum = 0;
  for (int i = 0; i < noise->octave_count; i++) {
    axis_lanes axes[4];
    set_near_axes(point, 4, noise->octaves[i].axes, axes);
    const axis_lanes *const p[4] = {&axes[0], &axes[1], &axes[2], &axes[3]};
    sum +=
        octave_share(simplex_noise_4d(p), lanes_mask_if(noise->ridged), noise->octaves[i].weight);
  }
  *out = finish_single(sum, noise->bias, noise->s_curve_share);
  return true;
}

sb_status sb_noise4d_at(const sb_noise4d *noise, double x, double y, double z, double w,
                        double *out) {
  const double point[4] = {x, y, z, w};
  if (noise->opaque.state.has_short_cut && sample_near(&noise->opaque.state, point, out))
    return SB_OK;
  float value = 0;
  sb_status status = sb_noise4d_fill_at(noise, point, 1, &value, NULL);
  if (status == SB_OK) *out = value;
  return status;
}
