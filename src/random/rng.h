// What the single draws and the fills share.
#ifndef SB_RANDOM_RNG_H
#define SB_RANDOM_RNG_H

#include "../base/platform.h"
#include "samebits/rng.h"

// Some number of PCG32 steps as one: state * multiplier + increment.
typedef struct {
  uint64_t multiplier, increment;
} pcg_leap;

SB_INLINE pcg_leap pcg_leap_twice(pcg_leap leap) {
  return (pcg_leap){leap.multiplier * leap.multiplier, (leap.multiplier + 1) * leap.increment};
}

// The part of a particle's state that does not depend on its index.
SB_INLINE uint64_t particle_base(uint64_t seed, uint64_t step) {
  return seed ^ sbi_mix(step + UINT64_C(0xd1b54a32d192ed03));
}

SB_INLINE sb_rng particle_rng(uint64_t base, uint64_t index) {
  return (sb_rng){sbi_mix(base ^ sbi_mix(index + SBI_SPLITMIX_GAMMA)), 0};
}

#endif
