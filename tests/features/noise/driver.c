// workload.js describes these lines.
#include "options.h"

static sb_status take_noise(sb_noise *noise) {
  sb_noise_options options =
      is("noise_default") ? sb_noise_defaults(take_noise_seed()) : take_noise_options();
  const uint32_t *period = options.period;
  if ((period[0] | period[1] | period[2]) != 0 && (period[0] == 0 || period[1] == 0))
    return SB_ERROR_PERIOD;
  return sb_noise_new(&options, noise);
}

static void run_points(bool solid) {
  sb_noise noise;
  bool made = accepted(take_noise(&noise));
  while (more()) {
    double x = take_double(), y = take_double(), z = solid ? take_double() : 0, value;
    if (made && accepted(solid ? sb_noise_at_3d(&noise, x, y, z, &value)
                               : sb_noise_at(&noise, x, y, &value)))
      put_double(value);
  }
}

static void run_fill(bool solid) {
  sb_noise noise;
  sb_status status = take_noise(&noise);
  sb_noise_region region = take_noise_region(solid);
  region.step = take_double();
  size_t capacity = take_size();
  float *out = allocate(capacity, sizeof *out);
  sb_hasher hash = sb_hasher_new();
  if (accepted(status) &&
      accepted((solid ? sb_noise_fill_3d : sb_noise_fill)(&noise, &region, out, capacity)) &&
      accepted(sb_hasher_add_f32_array(&hash, out, capacity)))
    put_u64(sb_hasher_finish(hash));
}

bool run_noise(void) {
  if (is("noise_default") || is("noise_at") || is("noise_at_3d"))
    run_points(is("noise_at_3d"));
  else if (is("noise_fill") || is("noise_fill_3d"))
    run_fill(is("noise_fill_3d"));
  else
    return false;
  return true;
}
