// Any options, and any region or list of points, give a fill that equals the single samples, or a
// refusal that writes nothing.
#include "input.h"

// A byte chooses which options to change, as most would otherwise be refused.
static sb_noise_options take_options(void) {
  sb_noise_options options = sb_noise_defaults(take(1));
  options.kind = (sb_noise_kind)(take(1) % 6);
  options.fractal = (sb_noise_fractal)(take(1) % 3);
  options.cellular = (sb_noise_cellular)(take(1) % 4);
  uint64_t changes = take(1);
  if (changes & 1) options.octaves = (int32_t)take_integer();
  if (changes & 2) options.frequency = take_double();
  if (changes & 4) options.lacunarity = take_double();
  if (changes & 8) options.gain = take_double();
  if (changes & 16) options.warp = take_double();
  for (unsigned axis = 0; axis < 3; axis++) {
    if (changes & 32U << axis) options.period[axis] = (uint32_t)take_integer();
  }
  return options;
}

static sb_status sample(const sb_noise *noise, bool solid, const double at[3], double *out) {
  sb_status status = solid ? sb_noise_at_3d(noise, at[0], at[1], at[2], out)
                           : sb_noise_at(noise, at[0], at[1], out);
  assert((status == SB_OK) == (isfinite(at[0]) && isfinite(at[1]) && (!solid || isfinite(at[2]))));
  if (status == SB_OK) assert(fabs(*out) <= 1 && *out * 0x1p24 == floor(*out * 0x1p24));
  return status;
}

static void fill(const sb_noise *noise, bool solid) {
  enum { MOST_SAMPLES = 80 }; // a larger region is tried with too little room
  sb_noise_region region;
  region.step = take_double();
  region.width = (uint32_t)take_integer() + 1;
  region.height = (uint32_t)take_integer() + 1;
  region.depth = (uint32_t)take_integer() + 1;
  region.x = (int64_t)take_integer();
  region.y = (int64_t)take_integer();
  region.z = (int64_t)take_integer();

  double wanted = (double)region.width * region.height * (solid ? region.depth : 1);
  size_t count = (size_t)fmin(wanted, MOST_SAMPLES);
  float *out = allocate(count * sizeof *out);
  sb_status status = (solid ? sb_noise_fill_3d : sb_noise_fill)(noise, &region, out, count);
  if (accepted(status, out, count * sizeof *out)) {
    assert(wanted <= MOST_SAMPLES);
    for (uint32_t i = 0; i < count; i++) {
      uint32_t row = i / region.width, layer = row / region.height;
      double value, at[3] = {(double)(region.x + i % region.width) * region.step,
                             (double)(region.y + row % region.height) * region.step,
                             (double)(region.z + layer) * region.step};
      assert(!sample(noise, solid, at, &value) && value == out[i]);
    }
  }
  free(out);
}

// The points repeat a few numbers, so that a short input can fill several vectors.
static void fill_at(const sb_noise *noise, bool solid) {
  const size_t dimensions = solid ? 3 : 2, count = take(1) % 40, total = count * dimensions;
  double numbers[5], *points = allocate(total * sizeof *points);
  for (size_t i = 0; i < COUNT_OF(numbers); i++) numbers[i] = take_double();
  for (size_t i = 0; i < total; i++) points[i] = numbers[i % COUNT_OF(numbers)];
  float *out = allocate(count * sizeof *out);
  float *slopes = take(1) % 2 ? allocate(total * sizeof *slopes) : NULL;
  sb_status status = sb_noise_fill_at(noise, points, count, (int)dimensions, out, slopes, NULL);
  if (accepted(status, out, count * sizeof *out)) {
    for (size_t i = 0; i < count; i++) {
      const double *at = &points[i * dimensions];
      sb_noise_gradient single;
      assert(!(solid ? sb_noise_gradient_at_3d(noise, at[0], at[1], at[2], &single)
                     : sb_noise_gradient_at(noise, at[0], at[1], &single)));
      assert(single.value == out[i] && (!slopes || single.dy == slopes[i * dimensions + 1]));
    }
  }
  free(points);
  free(out);
  free(slopes);
}

static void fuzz(void) {
  sb_noise_options options = take_options();
  sb_noise *noise = allocate(sizeof *noise);
  if (accepted(sb_noise_new(&options, noise), noise, sizeof *noise)) {
    bool solid = take(1) % 2;
    (take(1) % 2 ? fill_at : fill)(noise, solid);
    double at[3], *value = allocate(sizeof *value);
    for (size_t i = 0; i < 3; i++) at[i] = take_double();
    accepted(sample(noise, solid, at, value), value, sizeof *value);
    free(value);
  }
  free(noise);
}
