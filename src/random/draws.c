// Uniform draws.
#include "../base/doubles.h"
#include "samebits/rng.h"

SB_HOT double sb_rng_next_float(sb_rng *rng) { return f64_unit(sb_rng_next_u64(rng)); }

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

SB_HOT sb_status sb_rng_next_int(sb_rng *rng, int64_t min, int64_t max, int64_t *out) {
  if (min > max) return SB_ERROR_EMPTY_RANGE;
  uint64_t span = (uint64_t)max - (uint64_t)min;
  uint64_t offset = span < UINT32_MAX   ? sb_rng_next_bounded(rng, (uint32_t)span + 1)
                    : span < UINT64_MAX ? next_below(rng, span + 1)
                                        : sb_rng_next_u64(rng);
  *out = (int64_t)((uint64_t)min + offset);
  return SB_OK;
}

// Doubles as integers of the same order, both zeros being 0.
static int64_t rank(double a) {
  uint64_t bits = f64_bits(a);
  return bits & F64_SIGN ? -(int64_t)(bits ^ F64_SIGN) : (int64_t)bits;
}

static double from_rank(int64_t place) {
  return f64_from_bits(place < 0 ? (uint64_t)-place | F64_SIGN : (uint64_t)place);
}

sb_status sb_rng_next_range(sb_rng *rng, double start, double end, double *out) {
  if (!f64_is_finite(start) || !f64_is_finite(end)) return SB_ERROR_NOT_FINITE;
  if (rank(start) >= rank(end)) return SB_ERROR_EMPTY_RANGE;
  double p = sb_rng_next_float(rng);
  double value = f64_add(f64_mul(start, f64_sub(1, p)), f64_mul(end, p));
  if (rank(value) < rank(start)) value = start;
  *out = rank(value) < rank(end) ? value : from_rank(rank(end) - 1);
  return SB_OK;
}

// With a constant size of up to 16, this is two loads and two stores.
SB_INLINE void swap_bytes(unsigned char *a, unsigned char *b, size_t size) {
  unsigned char held[2][16];
  memcpy(held[0], a, size);
  memcpy(held[1], b, size);
  memcpy(a, held[1], size);
  memcpy(b, held[0], size);
}

sb_status sb_rng_shuffle(sb_rng *rng, void *items, size_t count, size_t size) {
  if ((uint64_t)count >> 32 != 0) return SB_ERROR_TOO_MANY;
  sb_rng local = *rng; // in registers: writes to the items could otherwise change it
  for (uint32_t n = (uint32_t)count; n >= 2; n--) {
    unsigned char *a = (unsigned char *)items + (n - 1) * size;
    unsigned char *b = (unsigned char *)items + sb_rng_next_bounded(&local, n) * size;
    size_t done = 0;
    for (; size - done >= 16; done += 16) swap_bytes(a + done, b + done, 16);
    for (; size - done >= 4; done += 4) swap_bytes(a + done, b + done, 4);
    for (; done < size; done++) swap_bytes(a + done, b + done, 1);
  }
  *rng = local;
  return SB_OK;
}

sb_fix128 sb_rng_next_fix128(sb_rng *rng) { return SB_FIX128_VALUE(0, sb_rng_next_u64(rng)); }

sb_fix128 sb_rng_next_fix128_range(sb_rng *rng, sb_fix128 lo, sb_fix128 hi) {
  return sb_fix128_lerp(lo, hi, sb_rng_next_fix128(rng));
}

static sb_fix128 twice(sb_fix128 a) { return sb_fix128_add(a, a); }

// Marsaglia, "Choosing a point from the surface of a sphere".
sb_vec3 sb_rng_next_direction(sb_rng *rng) {
  for (int tries = 0; tries < 64; tries++) {
    sb_fix128 u = sb_fix128_sub(twice(sb_rng_next_fix128(rng)), SB_FIX128_ONE);
    sb_fix128 v = sb_fix128_sub(twice(sb_rng_next_fix128(rng)), SB_FIX128_ONE);
    sb_fix128 s = sb_fix128_add(sb_fix128_mul(u, u), sb_fix128_mul(v, v));
    if (s.hi != 0 || s.lo == 0) continue;
    sb_fix128 f = sb_fix128_sqrt(sb_fix128_sub(SB_FIX128_ONE, s));
    return (sb_vec3){sb_fix128_mul(twice(u), f), sb_fix128_mul(twice(v), f),
                     sb_fix128_sub(SB_FIX128_ONE, twice(s))};
  }
  return (sb_vec3){SB_FIX128_ZERO, SB_FIX128_ONE, SB_FIX128_ZERO};
}
