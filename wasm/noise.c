// `noise` is a noise's handle.
#define USES_SIMD
#include "exports.h"

_Static_assert(sizeof(sb_noise) <= SLOT_SIZE, "a noise must fit its slot");

// `io` gets the number of leading bytes of `out` that matter.
EXPORT(sb_status, noise_new)
(sb_noise *out, size_t *io, U64_WORDS(seed), sb_noise_kind kind, sb_noise_fractal fractal,
 sb_noise_cellular cellular, int32_t octaves, double frequency, double lacunarity, double gain,
 double warp, uint32_t period_x, uint32_t period_y, uint32_t period_z) {
  const sb_noise_options options = {
      U64(seed), kind,       fractal, cellular, octaves,
      frequency, lacunarity, gain,    warp,     {period_x, period_y, period_z}};
  *io = (size_t)((char *)&out->octaves[octaves] - (char *)out);
  return sb_noise_new(&options, out);
}

EXPORT(sb_status, noise_at)(const sb_noise *noise, double x, double y, double *io) {
  return sb_noise_at(noise, x, y, io);
}

EXPORT(sb_status, noise_at_3d)(const sb_noise *noise, double x, double y, double z, double *io) {
  return sb_noise_at_3d(noise, x, y, z, io);
}

// x, y and z are safe integers.
EXPORT(sb_status, noise_fill)
(const sb_noise *noise, float *out, bool solid, double x, double y, double z, uint32_t width,
 uint32_t height, uint32_t depth, double step) {
  const sb_noise_region region = {(int64_t)x, (int64_t)y, (int64_t)z, width, height, depth, step};
  return (solid ? sb_noise_fill_3d : sb_noise_fill)(noise, &region, out, SIZE_MAX);
}

// The sum of a row of each kind, in steps of 2^-24.
SELF_TEST {
  enum { COUNT = 20 };
  const sb_noise_region row = {.width = COUNT, .height = 1, .step = 9};
  sb_noise_options options = sb_noise_defaults(at_run_time(0xcbf29ce484222325));
  options.octaves = 3;
  int32_t sum = 0;
  for (options.kind = SB_NOISE_SIMPLEX; options.kind <= SB_NOISE_CELLULAR; options.kind++) {
    sb_noise noise;
    float samples[COUNT];
    if (sb_noise_new(&options, &noise) || sb_noise_fill(&noise, &row, samples, COUNT)) return false;
    for (int i = 0; i < COUNT; i++) sum += (int32_t)(samples[i] * 0x1p24F);
  }
  return sum == 62769742;
}
