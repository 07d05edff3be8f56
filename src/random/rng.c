// Making generators and moving them.
#include "rng.h"

// The linkable copies of the header's inline functions.
extern inline uint64_t sbi_mix(uint64_t v);
extern inline uint32_t sbi_pcg_output(uint64_t state);
extern inline uint32_t sb_rng_next_u32(sb_rng *rng);
extern inline uint64_t sb_rng_next_u64(sb_rng *rng);

sb_rng sb_rng_new(uint64_t seed) { return sb_rng_new_with_stream(seed, seed); }

sb_rng sb_rng_new_with_stream(uint64_t seed, uint64_t stream) {
  uint64_t increment = 2 * stream + 1;
  return (sb_rng){(increment + seed) * SBI_PCG_MULTIPLIER + increment, increment};
}

sb_rng sb_rng_from_key(sb_hasher key) { return (sb_rng){key.state, 0}; }

sb_rng sb_rng_for_particle(uint64_t seed, uint64_t index, uint64_t step) {
  return particle_rng(particle_base(seed, step), index);
}

sb_rng sb_rng_split(sb_rng *rng) {
  uint64_t seed = sb_rng_next_u64(rng);
  if (rng->increment == 0) return (sb_rng){seed, 0};
  return sb_rng_new_with_stream(seed, sb_rng_next_u64(rng));
}

void sb_rng_advance(sb_rng *rng, int64_t steps) {
  if (rng->increment == 0) {
    rng->state += (uint64_t)steps * SBI_SPLITMIX_GAMMA;
    return;
  }
  // Brown, "Random number generation with arbitrary strides": one leap for each set bit.
  pcg_leap leap = {SBI_PCG_MULTIPLIER, rng->increment};
  for (uint64_t left = (uint64_t)steps; left != 0; left >>= 1) {
    if (left & 1) rng->state = rng->state * leap.multiplier + leap.increment;
    leap = pcg_leap_twice(leap);
  }
}

bool sb_rng_equals(const sb_rng *a, const sb_rng *b) {
  return a->state == b->state && a->increment == b->increment;
}
