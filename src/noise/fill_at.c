// Values and gradients at scattered points.
#include "kernels.h"

sb_status sbi_noise_fill_at(const sb_noise *noise, const point_list *points, float *out,
                            float *gradients, size_t *refused) {
  const int dimensions = points->dimensions;
  if (dimensions != 2 && dimensions != 3) return SB_ERROR_DIMENSIONS;
  point_row row;
  sb_status status = sbi_noise_open_points(points, noise->period, &row, refused);
  if (status != SB_OK) return status;

  point_sampler *sample = SB_DISPATCH(sbi_noise_sample_points);
  for (size_t first = 0; first < points->count; first += (size_t)row.count) {
    row_results results;
    sbi_noise_read_row(points, first, &row);
    sample(noise, &row, gradients != NULL, &results);
    memcpy(&out[first], results.values, sizeof *out * (size_t)row.count);
    for (int a = 0; gradients && a < dimensions; a++) {
      float *to = &gradients[first * (size_t)dimensions + (size_t)a];
      int i = 0;
      do to[i * dimensions] = results.gradients[a][i];
      while (++i < row.count);
    }
  }
  return SB_OK;
}

sb_status sb_noise_fill_at(const sb_noise *noise, const double *points, size_t count,
                           int dimensions, float *out, float *gradients, size_t *refused) {
  const point_list list = {points, count, dimensions, false};
  return sbi_noise_fill_at(noise, &list, out, gradients, refused);
}

sb_status sb_noise_fill_at_f32(const sb_noise *noise, const float *points, size_t count,
                               int dimensions, float *out, float *gradients, size_t *refused) {
  const point_list list = {points, count, dimensions, true};
  return sbi_noise_fill_at(noise, &list, out, gradients, refused);
}

static SB_NOINLINE sb_status gradient_at(const sb_noise *noise, int dimensions, double x, double y,
                                         double z, sb_noise_gradient *out) {
  const double point[3] = {x, y, z};
  float value = 0, gradient[3] = {0};
  sb_status status = sb_noise_fill_at(noise, point, 1, dimensions, &value, gradient, NULL);
  if (status == SB_OK) *out = (sb_noise_gradient){value, gradient[0], gradient[1], gradient[2]};
  return status;
}

sb_status sb_noise_gradient_at(const sb_noise *noise, double x, double y, sb_noise_gradient *out) {
  return gradient_at(noise, 2, x, y, 0, out);
}

sb_status sb_noise_gradient_at_3d(const sb_noise *noise, double x, double y, double z,
                                  sb_noise_gradient *out) {
  return gradient_at(noise, 3, x, y, z, out);
}
