// The NOISE and the regions of workload.js, for the drivers of every kind of noise.
#ifndef NOISE_OPTIONS_H
#define NOISE_OPTIONS_H

#include "../../harness/driver.h"

static inline uint64_t take_noise_seed(void) {
  sb_hasher key = sb_hasher_new();
  sb_hasher_add_int(&key, take_i64());
  return sb_hasher_finish(key);
}

static inline sb_noise_options take_noise_options(void) {
  sb_noise_options options = sb_noise_defaults(take_noise_seed());
  options.kind = (sb_noise_kind)take_u64();
  options.fractal = (sb_noise_fractal)take_u64();
  options.cellular = (sb_noise_cellular)take_u64();
  options.octaves = (int32_t)take_i64();
  options.frequency = take_double();
  options.lacunarity = take_double();
  options.gain = take_double();
  options.warp = take_double();
  for (int a = 0; a < 3; a++) options.period[a] = (uint32_t)take_u64();
  return options;
}

// All but the step.
static inline sb_noise_region take_noise_region(bool solid) {
  sb_noise_region region = {0};
  region.x = take_i64();
  region.y = take_i64();
  if (solid) region.z = take_i64();
  region.width = (uint32_t)take_u64();
  region.height = (uint32_t)take_u64();
  if (solid) region.depth = (uint32_t)take_u64();
  return region;
}

// One of the two arrays is null.
typedef struct {
  size_t count;
  double *doubles;
  float *floats;
} test_points;

static inline test_points new_points(bool are_floats, size_t count, size_t dimensions) {
  void *numbers = allocate(count * dimensions, are_floats ? sizeof(float) : sizeof(double));
  return (test_points){count, are_floats ? NULL : numbers, are_floats ? numbers : NULL};
}

// The POINTS of noise-points/workload.js.
static inline test_points take_points(size_t dimensions) {
  bool are_floats = take_u64() != 0;
  test_points points = new_points(are_floats, take_size(), dimensions);
  for (size_t i = 0; i < points.count * dimensions; i++) {
    if (are_floats) {
      points.floats[i] = (float)take_double();
    } else {
      points.doubles[i] = take_double();
    }
  }
  return points;
}

static inline void put_floats(const float *values, size_t count) {
  for (size_t i = 0; i < count; i++) put_double(values[i]);
}

#endif
