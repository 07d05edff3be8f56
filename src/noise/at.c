// Single samples.
#include "kernels/simplex.h"
#include "near.h"
#include "single_point.h"

static SB_NOINLINE double finish(const sb_noise *noise, int dimensions, uint32_t sum) {
  return finish_single(sum, noise->bias[dimensions - 2], noise->s_curve_share[dimensions - 2]);
}

// One octave of a kind that has no skew. False if the point is too far out, or not finite.
SB_INLINE bool sum_near_octave(const sb_noise *noise, int dimensions, const double given[3],
                               uint32_t *sum) {
  const sbi_noise_layer *layer = noise->octaves;
  layer_lanes lanes;
  for (int a = 0; a < dimensions; a++) {
    const sbi_noise_axis *axis = &layer->axes[a];
    near_coordinate x;
    if (!read_near(given[a], axis, &x)) return false;
    set_lane(&lanes.axes[a], 0, position_of_near(place_near(&x, axis)), axis);
  }
  lanes.form = noise->form;
  lanes.dimensions = dimensions;
  lanes.ridged = noise->ridged;
  lanes.has_one_layer = true;
  lanes.weight[0] = layer->weight[dimensions - 2];
  *sum = sum_lanes(&lanes);
  return true;
}

static SB_NOINLINE sb_status sample(const sb_noise *noise, int dimensions, double x, double y,
                                    double z, double *out) {
  const double given[3] = {x, y, z};
  uint32_t sum;
  if (noise->short_cut != SHORT_CUT_ONE_OCTAVE ||
      !sum_near_octave(noise, dimensions, given, &sum)) {
    single_point point;
    if (!sbi_noise_read_point(noise, dimensions, given, &point)) return SB_ERROR_NOT_FINITE;
    sum = sbi_noise_sum_octaves(noise, &point);
  }
  *out = finish(noise, dimensions, sum);
  return SB_OK;
}

// The sum of as many octaves of 3D simplex noise as there are lanes.
SB_INLINE uint32_t sum_near_lanes(const near_coordinate point[3], const sbi_noise_layer *layers,
                                  bool ridged) {
  layer_lanes lanes;
  lanes.form = FORM_SIMPLEX;
  lanes.dimensions = 3;
  lanes.ridged = ridged;
  lanes.has_one_layer = false;
  for (int lane = 0; lane < SB_NARROWEST_LANES; lane++) {
    int64_t places[3];
    locate_near(point, 3, layers[lane].axes, places);
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++)
      set_lane(&lanes.axes[a], lane, position_of_near(places[a]), &layers[lane].axes[a]);
    lanes.weight[lane] = layers[lane].weight[1];
  }
  return sum_lanes(&lanes);
}

// What `sample` comes to for unwarped simplex, the noise most often sampled singly, at a fraction
// of the cost. False if the point is too far out, or not finite.
SB_INLINE bool sample_near(const sb_noise *noise, int dimensions, double x, double y, double z,
                           double *out) {
  const sbi_noise_layer *layer = noise->octaves, *end = layer + noise->octave_count;
  const sbi_noise_axis *finest = end[-1].axes; // whose axes all have one scale
  near_coordinate point[3];
  if (!read_near(x, finest, &point[0]) || !read_near(y, finest, &point[1]) ||
      (dimensions == 3 && !read_near(z, finest, &point[2])))
    return false;

  uint32_t sum = 0;
  if (SB_NARROWEST_LANES > 1 && dimensions == 3) {
    for (; layer + SB_NARROWEST_LANES <= end; layer += SB_NARROWEST_LANES)
      sum += sum_near_lanes(point, layer, noise->ridged);
  }
  for (; layer < end; layer++) {
    axis_lanes axes[3];
    set_near_axes(point, dimensions, layer->axes, axes);
    const axis_lanes *const p[3] = {&axes[0], &axes[1], &axes[2]};
    uint32_t value = simplex_noise(p, dimensions);
    if (noise->is_one_plain_octave && dimensions == 2) { // with nothing to weigh, clamp or steepen
      *out = f64_mul(((int32_t)value + 32) >> 6, 0x1p-24);
      return true;
    }
    sum += octave_share(value, lanes_mask_if(noise->ridged), layer->weight[dimensions - 2]);
  }
  *out = finish(noise, dimensions, sum);
  return true;
}

sb_status sb_noise_at(const sb_noise *noise, double x, double y, double *out) {
  if (noise->short_cut == SHORT_CUT_SIMPLEX && sample_near(noise, 2, x, y, 0, out)) return SB_OK;
  return sample(noise, 2, x, y, 0, out);
}

sb_status sb_noise_at_3d(const sb_noise *noise, double x, double y, double z, double *out) {
  if (noise->short_cut == SHORT_CUT_SIMPLEX && sample_near(noise, 3, x, y, z, out)) return SB_OK;
  return sample(noise, 3, x, y, z, out);
}
