// workload.js describes these lines.
#include "../../harness/driver.h"

static sb_status take_noise(sb_noise *noise) {
  sb_hasher key = sb_hasher_new();
  sb_hasher_add_int(&key, take_i64());
  sb_noise_options options = sb_noise_defaults(sb_hasher_finish(key));
  if (is("noise_default")) return sb_noise_new(&options, noise);
  options.kind = (sb_noise_kind)take_u64();
  options.fractal = (sb_noise_fractal)take_u64();
  options.cellular = (sb_noise_cellular)take_u64();
  options.octaves = (int32_t)take_i64();
  options.frequency = take_double();
  options.lacunarity = take_double();
  options.gain = take_double();
  options.warp = take_double();
  for (int a = 0; a < 3; a++) options.period[a] = (uint32_t)take_u64();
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
  sb_noise_region region = {0};
  region.x = take_i64();
  region.y = take_i64();
  if (solid) region.z = take_i64();
  region.width = (uint32_t)take_u64();
  region.height = (uint32_t)take_u64();
  if (solid) region.depth = (uint32_t)take_u64();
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
