// workload.js describes these lines.
#include "../noise/options.h"

static void run_fill_at(const sb_noise *noise) {
  size_t dimensions = take_size();
  bool with_gradients = take_u64() != 0;
  test_points points = take_points(dimensions);
  float *out = allocate(points.count, sizeof *out);
  float *gradients = with_gradients ? allocate(points.count * dimensions, sizeof *out) : NULL;
  if (!accepted(points.floats ? sb_noise_fill_at_f32(noise, points.floats, points.count,
                                                     (int)dimensions, out, gradients, NULL)
                              : sb_noise_fill_at(noise, points.doubles, points.count,
                                                 (int)dimensions, out, gradients, NULL)))
    return;
  put_floats(out, points.count);
  if (gradients) put_floats(gradients, points.count * dimensions);
}

static void run_gradient_at(const sb_noise *noise) {
  double x = take_double(), y = take_double();
  bool solid = more();
  sb_noise_gradient out;
  if (!accepted(solid ? sb_noise_gradient_at_3d(noise, x, y, take_double(), &out)
                      : sb_noise_gradient_at(noise, x, y, &out)))
    return;
  put_double(out.value);
  put_double(out.dx);
  put_double(out.dy);
  if (solid) put_double(out.dz);
}

static void run_cell_at(const sb_noise *noise) {
  double x = take_double(), y = take_double();
  bool solid = more();
  sb_noise_cell out;
  if (!accepted(solid ? sb_noise_cell_at_3d(noise, x, y, take_double(), &out)
                      : sb_noise_cell_at(noise, x, y, &out)))
    return;
  put_u64(out.id);
  put_double(out.x);
  put_double(out.y);
  if (solid) put_double(out.z);
  put_double(out.distance);
  put_double(out.edge);
}

static void run_fill_stepped(const sb_noise *noise) {
  bool solid = take_u64() == 3;
  sb_noise_region region = take_noise_region(solid);
  double steps[3] = {0};
  for (int a = 0; a < 2 + solid; a++) steps[a] = take_double();
  size_t count = (size_t)region.width * region.height * (solid ? region.depth : 1);
  float *out = allocate(count, sizeof *out);
  if (accepted((solid ? sb_noise_fill_stepped_3d : sb_noise_fill_stepped)(noise, &region, steps,
                                                                          out, count)))
    put_floats(out, count);
}

bool run_noise_points(void) {
  void (*run)(const sb_noise *) = is("noise_fill_at")        ? run_fill_at
                                  : is("noise_gradient_at")  ? run_gradient_at
                                  : is("noise_cell_at")      ? run_cell_at
                                  : is("noise_fill_stepped") ? run_fill_stepped
                                                             : NULL;
  if (!run) return false;
  sb_noise_options options = take_noise_options();
  sb_noise noise;
  if (accepted(sb_noise_new(&options, &noise))) run(&noise);
  while (more()) take_token();
  return true;
}
