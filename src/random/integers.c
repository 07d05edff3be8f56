// Uniform integers.
#include "../base/platform.h"
#include "samebits/rng.h"

SB_HOT uint32_t sb_rng_next_bounded(sb_rng *rng, uint32_t bound) {
  if (bound == 0) return 0;
  for (;;) {
    uint32_t word = sb_rng_next_u32(rng);
    // 2^32 mod bound is below the bound, so it seldom has to be computed.
    if (word >= bound || word >= (0 - bound) % bound) return word % bound;
  }
}

static SB_NOINLINE uint64_t next_below(sb_rng *rng, uint64_t count) {
  for (;;) {
    uint64_t word = sb_rng_next_u64(rng);
    if (word >= count || word >= (0 - count) % count) return word % count;
  }
}

sb_status sb_rng_choose_index(sb_rng *rng, uint64_t count, uint64_t *index) {
  if (count == 0) return SB_ERROR_EMPTY_RANGE;
  *index = next_below(rng, count);
  return SB_OK;
}

// Uniform from 0 to span, both included.
static SB_NOINLINE uint64_t next_wide(sb_rng *rng, uint64_t span) {
  return span < UINT64_MAX ? next_below(rng, span + 1) : sb_rng_next_u64(rng);
}

SB_HOT sb_status sb_rng_next_int(sb_rng *rng, int64_t min, int64_t max, int64_t *out) {
  if (min > max) return SB_ERROR_EMPTY_RANGE;
  uint64_t span = (uint64_t)max - (uint64_t)min;
  uint64_t offset =
      span < UINT32_MAX ? sb_rng_next_bounded(rng, (uint32_t)span + 1) : next_wide(rng, span);
  *out = (int64_t)((uint64_t)min + offset);
  return SB_OK;
}
