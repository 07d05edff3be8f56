// `noise` is a noise's handle.
#include "exports.h"

// The number of leading bytes of `out` that matter, or minus the status.
EXPORT(int, noise_new)
(sb_noise *out, U64_WORDS(seed), sb_noise_kind kind, sb_noise_fractal fractal,
 sb_noise_cellular cellular, int32_t octaves, double frequency, double lacunarity, double gain,
 double warp, uint32_t period_x, uint32_t period_y, uint32_t period_z) {
  const sb_noise_options options = {
      U64(seed), kind,       fractal, cellular, octaves,
      frequency, lacunarity, gain,    warp,     {period_x, period_y, period_z}};
  sb_status status = sb_noise_new(&options, out);
  return status ? -(int)status : (int)((char *)&out->octaves[octaves] - (char *)out);
}

// These two give NaN for a refusal.
EXPORT(double, noise_at)(const sb_noise *noise, double x, double y) {
  double value;
  return sb_noise_at(noise, x, y, &value) ? __builtin_nan("") : value;
}

EXPORT(double, noise_at_3d)(const sb_noise *noise, double x, double y, double z) {
  double value;
  return sb_noise_at_3d(noise, x, y, z, &value) ? __builtin_nan("") : value;
}

// x, y and z are safe integers.
EXPORT(sb_status, noise_fill)
(const sb_noise *noise, float *out, bool solid, double x, double y, double z, uint32_t width,
 uint32_t height, uint32_t depth, double step) {
  const sb_noise_region region = {(int64_t)x, (int64_t)y, (int64_t)z, width, height, depth, step};
  return (solid ? sb_noise_fill_3d : sb_noise_fill)(noise, &region, out, SIZE_MAX);
}

// js/noise.ts has this as SLOT_BYTES.
_Static_assert(sizeof(sb_noise) <= 2840, "a noise must fit its slot");
