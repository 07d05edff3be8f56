/* The generators and their basic draws. Include <samebits.h>, not this file.
 *
 * Neither generator is cryptographic. Every draw works on both. A refused call draws nothing. */
#ifndef SAMEBITS_RNG_H
#define SAMEBITS_RNG_H

#include "hasher.h"

SB_BEGIN_API

/* PCG32 (O'Neill) if the increment is odd, SplitMix64 (Steele, Lea and Flood) if it is zero.
 * Assignment clones a generator. Make one with a call below: a zeroed one is SplitMix64 from the
 * state 0, which is not sb_rng_new(0). */
typedef struct {
  uint64_t state, increment;
} sb_rng;

/* PCG32, with the seed as its stream too. */
sb_rng sb_rng_new(uint64_t seed);

/* PCG32. The stream's top bit is ignored. For many streams, use keys instead. */
sb_rng sb_rng_new_with_stream(uint64_t seed, uint64_t stream);

/* SplitMix64, from the hash of a key. */
sb_rng sb_rng_from_key(sb_hasher key);

/* SplitMix64: the stream of one particle at one step. */
sb_rng sb_rng_for_particle(uint64_t seed, uint64_t index, uint64_t step);

/* A new generator of the same kind. Draws two u64 from PCG32, one from SplitMix64. */
sb_rng sb_rng_split(sb_rng *rng);

/* Makes that many steps, or rewinds if negative, in O(log steps). */
void sb_rng_advance(sb_rng *rng, int64_t steps);

/* Whether the two have the same state and increment. */
bool sb_rng_equals(const sb_rng *a, const sb_rng *b);

/* Saved forms */

#define SB_RNG_BYTES 16
#define SB_RNG_TEXT_SIZE 40

/* pcg32:<state>:<increment> or splitmix64:<state>. Ends in NUL; returns the length. */
size_t sb_rng_format(const sb_rng *rng, char out[SB_RNG_TEXT_SIZE]);

/* Ignores letter case and ASCII white space around the text. Refuses other text, an even PCG32
 * increment, and a size over SB_MAX_TEXT. */
SB_MUST_CHECK sb_status sb_rng_parse(const char *text, size_t size, sb_rng *out);

/* The state and then the increment, little-endian. */
void sb_rng_to_bytes(const sb_rng *rng, uint8_t out[SB_RNG_BYTES]);

/* Refuses an increment that is even and not zero. */
SB_MUST_CHECK sb_status sb_rng_from_bytes(const uint8_t bytes[SB_RNG_BYTES], sb_rng *out);

/* Adds the saved bytes to a key or checksum. */
void sb_hasher_add_rng(sb_hasher *hasher, const sb_rng *rng);

/* Draws */

/* Not for callers: the parts of the inline draws. */
#define SBI_PCG_MULTIPLIER UINT64_C(6364136223846793005)
#define SBI_SPLITMIX_GAMMA UINT64_C(0x9e3779b97f4a7c15)
#define SBI_MIX_FIRST UINT64_C(0xbf58476d1ce4e5b9)
#define SBI_MIX_SECOND UINT64_C(0x94d049bb133111eb)

/* Without the hint, gcc -O2 lays out a caller's loop so that PCG32 takes a quarter longer. */
#define SBI_IS_SPLITMIX(rng) (!SBI_USUALLY((rng)->increment != 0))

SBI_ALWAYS_INLINE uint64_t sbi_mix(uint64_t v) {
  v = (v ^ v >> 30) * SBI_MIX_FIRST;
  v = (v ^ v >> 27) * SBI_MIX_SECOND;
  return v ^ v >> 31;
}

SBI_ALWAYS_INLINE uint32_t sbi_pcg_output(uint64_t state) {
  uint32_t word = (uint32_t)((state ^ state >> 18) >> 27), turn = (uint32_t)(state >> 59);
  return word >> turn | word << ((0 - turn) & 31);
}

/* One step. */
inline uint32_t sb_rng_next_u32(sb_rng *rng) {
  uint64_t state = rng->state;
  if (SBI_IS_SPLITMIX(rng))
    return (uint32_t)(sbi_mix(rng->state = state + SBI_SPLITMIX_GAMMA) >> 32);
  rng->state = state * SBI_PCG_MULTIPLIER + rng->increment;
  return sbi_pcg_output(state);
}

/* Two steps of PCG32, the first being the high half; one of SplitMix64. */
inline uint64_t sb_rng_next_u64(sb_rng *rng) {
  uint64_t state = rng->state, increment = rng->increment;
  if (increment == 0) return sbi_mix(rng->state = state + SBI_SPLITMIX_GAMMA);
  /* Both steps at once, so that the next draw waits for one product and not two. */
  rng->state =
      state * (SBI_PCG_MULTIPLIER * SBI_PCG_MULTIPLIER) + increment * (SBI_PCG_MULTIPLIER + 1);
  return (uint64_t)sbi_pcg_output(state) << 32 |
         sbi_pcg_output(state * SBI_PCG_MULTIPLIER + increment);
}

/* A multiple of 2^-53 in [0, 1). Draws one u64. */
double sb_rng_next_float(sb_rng *rng);

/* Uniform in [0, bound). Draws u32 until one is unbiased. A bound of 0 gives 0, with no draw. */
uint32_t sb_rng_next_bounded(sb_rng *rng, uint32_t bound);

/* Uniform in [0, count). Draws u64 until one is unbiased, so it is not sb_rng_next_bounded.
 * Refuses a count of 0. */
SB_MUST_CHECK sb_status sb_rng_choose_index(sb_rng *rng, uint64_t count, uint64_t *index);

/* Uniform from min to max, both included. Draws as sb_rng_next_bounded for fewer than 2^32 values,
 * else as sb_rng_choose_index. Refuses min > max. */
SB_MUST_CHECK sb_status sb_rng_next_int(sb_rng *rng, int64_t min, int64_t max, int64_t *out);

/* In [start, end). Draws one u64. Refused unless both are finite and start < end. */
SB_MUST_CHECK sb_status sb_rng_next_range(sb_rng *rng, double start, double end, double *out);

/* Shuffles `count` items of `size` bytes in place, with count - 1 bounded draws. Refuses a count
 * of 2^32 or more. */
SB_MUST_CHECK sb_status sb_rng_shuffle(sb_rng *rng, void *items, size_t count, size_t size);

/* x and y of a point on the unit circle. Draws one u64. */
void sb_rng_next_unit_vector(sb_rng *rng, double out[2]);

/* In [0, 1). Draws one u64. */
sb_fix128 sb_rng_next_fix128(sb_rng *rng);

/* sb_fix128_lerp(lo, hi, t) for t in [0, 1). Draws one u64. */
sb_fix128 sb_rng_next_fix128_range(sb_rng *rng, sb_fix128 lo, sb_fix128 hi);

/* A point on the unit sphere. Draws two u64 a try; 79% of tries succeed. */
sb_vec3 sb_rng_next_direction(sb_rng *rng);

/* Standard normal values by Box-Muller. Each call draws two u64; the single forms drop the second
 * value of the pair. */
void sb_rng_next_gaussian_pair(sb_rng *rng, sb_fix128 out[2]);
sb_fix128 sb_rng_next_gaussian(sb_rng *rng);
sb_fix128 sb_rng_next_gaussian_with(sb_rng *rng, sb_fix128 mean, sb_fix128 deviation);

/* Fills: each equals `count` single draws, and leaves the generator where they would. */
void sb_rng_fill_u32(sb_rng *rng, uint32_t *out, size_t count);
void sb_rng_fill_float(sb_rng *rng, double *out, size_t count);
void sb_rng_fill_fix128(sb_rng *rng, sb_fix128 *out, size_t count);

/* For each of `particles` indices from `first` upward, the first `draws` floats of
 * sb_rng_for_particle(seed, index, step). Writes particles * draws doubles. */
void sb_rng_fill_particles(uint64_t seed, uint64_t first, uint64_t step, size_t draws, double *out,
                           size_t particles);

SB_END_API

#endif
