// workload.js describes these lines.
#include "../noise/options.h"

static void run_at(const sb_noise4d *noise) {
  double x = take_double(), y = take_double(), z = take_double(), w = take_double(), value;
  if (accepted(sb_noise4d_at(noise, x, y, z, w, &value))) put_double(value);
}

static void run_fill_at(const sb_noise4d *noise) {
  test_points points = take_points(4);
  float *out = allocate(points.count, sizeof *out);
  if (accepted(points.floats ? sb_noise4d_fill_at_f32(noise, points.floats, points.count, out, NULL)
                             : sb_noise4d_fill_at(noise, points.doubles, points.count, out, NULL)))
    put_floats(out, points.count);
}

bool run_noise4d(void) {
  if (!is("noise4d_at") && !is("noise4d_fill_at")) return false;
  sb_noise_options options = take_noise_options();
  sb_noise4d noise;
  if (accepted(sb_noise4d_new(&options, &noise))) (is("noise4d_at") ? run_at : run_fill_at)(&noise);
  while (more()) take_token();
  return true;
}
