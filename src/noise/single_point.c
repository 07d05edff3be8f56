#include "single_point.h"

SB_NOINLINE void sbi_noise_set_lanes(const single_point *point, const sbi_noise_layer *layers,
                                     int count, layer_lanes *out) {
  const int dimensions = out->dimensions = point->dimensions;
  position p[3];
  out->has_one_layer = count == 1;
  for (int lane = 0; lane < SB_NARROWEST_LANES; lane++) {
    const sbi_noise_layer *layer = &layers[lane < count ? lane : count - 1];
    if (lane == 0 || lane < count)
      sbi_noise_locate(point->coordinates, dimensions, layer->axes,
                       point->warped ? point->pushes : NULL, out->form, p);
    out->weight[lane] = lane < count ? layer->weight[dimensions - 2] : 0;
    for (int a = 0; a < dimensions; a++) set_lane(&out->axes[a], lane, p[a], &layer->axes[a]);
    if (out->has_one_layer) return;
  }
}

SB_NOINLINE bool sbi_noise_read_point(const sb_noise *noise, int dimensions, const double given[3],
                                      single_point *out) {
  out->dimensions = dimensions;
  out->warped = false;
  for (int a = 0; a < dimensions; a++) {
    if (!f64_is_finite(given[a])) return false;
    sbi_noise_coordinate(given[a], noise->period[a], &out->coordinates[a]);
  }
  for (int a = 0; noise->warped && a < dimensions; a += SB_NARROWEST_LANES) {
    layer_lanes lanes;
    lanes.form = FORM_PERLIN;
    lanes.ridged = false;
    sbi_noise_set_lanes(out, &noise->warps[a], dimensions - a, &lanes);
    SB_NARROWEST(sbi_noise_layer_shares)(&lanes, &out->pushes[a]);
  }
  out->warped = noise->warped;
  return true;
}

uint32_t sbi_noise_sum_octaves(const sb_noise *noise, const single_point *point) {
  layer_lanes lanes;
  lanes.form = noise->form;
  lanes.ridged = noise->ridged;
  uint32_t sum = 0;
  for (int i = 0; i < noise->octave_count; i += SB_NARROWEST_LANES) {
    sbi_noise_set_lanes(point, &noise->octaves[i], noise->octave_count - i, &lanes);
    sum += sum_lanes(&lanes);
  }
  return sum;
}
