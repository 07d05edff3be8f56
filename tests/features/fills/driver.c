#include "../../harness/driver.h"

// Each gives the hash of its array, which starts `skip` elements into its memory.
bool run_fills(void) {
  sb_hasher hash = sb_hasher_new();
  if (is("fill_u32")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    uint32_t *out = (uint32_t *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_u32(rng, out, count);
    sb_hasher_add_u32_array(&hash, out, count);
  } else if (is("fill_float")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    double *out = (double *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_float(rng, out, count);
    accepted(sb_hasher_add_f64_array(&hash, out, count));
  } else if (is("fill_fix128")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    sb_fix128 *out = (sb_fix128 *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_fix128(rng, out, count);
    sb_hasher_add_fix128_array(&hash, out, count);
  } else if (is("fill_particles")) {
    uint64_t seed = take_u64(), first = take_u64(), step = take_u64();
    size_t draws = take_size(), particles = take_size(), skip = take_size();
    double *out = (double *)allocate(skip + draws * particles, sizeof *out) + skip;
    sb_rng_fill_particles(seed, first, step, draws, out, particles);
    accepted(sb_hasher_add_f64_array(&hash, out, draws * particles));
  } else {
    return false;
  }
  put_u64(sb_hasher_finish(hash));
  return true;
}
