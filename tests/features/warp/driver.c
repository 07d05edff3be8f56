// workload.js describes these lines.
#include "../noise/options.h"

static void put_points(test_points points, bool are_floats, size_t dimensions) {
  for (size_t i = 0; i < points.count * dimensions; i++)
    put_double(are_floats ? points.floats[i] : points.doubles[i]);
}

static void run_apply(const sb_warp *warp) {
  size_t dimensions = take_size();
  test_points points = take_points(dimensions);
  if (accepted(points.floats
                   ? sb_warp_apply_f32(warp, points.floats, points.count, (int)dimensions, NULL)
                   : sb_warp_apply(warp, points.doubles, points.count, (int)dimensions, NULL)))
    put_points(points, points.floats != NULL, dimensions);
}

static void run_fill(const sb_warp *warp) {
  bool are_floats = take_u64() != 0;
  int dimensions = (int)take_u64();
  sb_noise_region region = take_noise_region(dimensions == 3);
  double given[3] = {0};
  for (int a = 0; a < dimensions; a++) given[a] = take_double();
  // Equal steps go as the region's own.
  region.step = given[0];
  const double *steps = given[0] == given[1] && given[0] == given[dimensions - 1] ? NULL : given;
  size_t count = (size_t)region.width * region.height * (dimensions == 3 ? region.depth : 1);
  test_points points = new_points(are_floats, count, (size_t)dimensions);
  if (accepted(are_floats ? sb_warp_fill_f32(warp, &region, steps, dimensions, points.floats, count)
                          : sb_warp_fill(warp, &region, steps, dimensions, points.doubles, count)))
    put_points(points, are_floats, (size_t)dimensions);
}

bool run_warp(void) {
  if (!is("warp_apply") && !is("warp_fill")) return false;
  uint64_t seed = take_noise_seed();
  double amount = take_double(), frequency = take_double();
  sb_warp *warp = allocate(1, sizeof *warp);
  if (accepted(sb_warp_new(seed, amount, frequency, (int32_t)take_i64(), warp)))
    (is("warp_apply") ? run_apply : run_fill)(warp);
  while (more()) take_token();
  return true;
}
