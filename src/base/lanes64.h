// Vectors of 64-bit lanes, for AVX2 and AVX-512.
#ifndef SB_BASE_LANES64_H
#define SB_BASE_LANES64_H

#include <string.h>

#include "lanes.h"

#if SB_LANES_PATH >= SB_PATH_AVX2

// The products of the lanes' low halves.
LANES_INLINE u64_lanes lanes_mul_lows(u64_lanes a, u64_lanes b) {
#if SB_LANES_PATH == SB_PATH_AVX512
  return (u64_lanes)_mm512_mul_epu32((__m512i)a, (__m512i)b);
#else
  return (u64_lanes)_mm256_mul_epu32((__m256i)a, (__m256i)b);
#endif
}

// The low or the high halves of two vectors, as one. Processors shuffle fastest within 128 bits,
// so the order is a0 a1 b0 b1, a2 a3 b2 b3, ...
#if SB_LANES_PATH == SB_PATH_AVX512
#define LANES_PICK(a, b, i, j) _mm512_shuffle_ps((__m512)(a), (__m512)(b), _MM_SHUFFLE(j, i, j, i))
#else
#define LANES_PICK(a, b, i, j) _mm256_shuffle_ps((__m256)(a), (__m256)(b), _MM_SHUFFLE(j, i, j, i))
#endif

LANES_INLINE u32_lanes lanes_lows(const u64_lanes pair[2]) {
  return (u32_lanes)LANES_PICK(pair[0], pair[1], 0, 2);
}
LANES_INLINE u32_lanes lanes_highs(const u64_lanes pair[2]) {
  return (u32_lanes)LANES_PICK(pair[0], pair[1], 1, 3);
}

// Spreads LANES words over two vectors, so that lanes_lows and lanes_highs keep their order.
LANES_INLINE void lanes_spread(const uint64_t words[LANES], u64_lanes pair[2]) {
  for (int i = 0; i < LANES; i++) pair[i / 2 % 2][i / 4 * 2 + i % 2] = words[i];
}

// Each lane rotated right by its own count, which is below 32.
LANES_INLINE u32_lanes lanes_rotate_right(u32_lanes a, u32_lanes count) {
#if SB_LANES_PATH == SB_PATH_AVX512
  return (u32_lanes)_mm512_rorv_epi32((__m512i)a, (__m512i)count);
#else
  return a >> count | (u32_lanes)_mm256_sllv_epi32((__m256i)a, (__m256i)(32 - count));
#endif
}

// f64_unit of each lane. With its top bit as the 1/2, the value is a double in [1/2, 1); where that
// bit is clear, one exact subtraction takes it off again.
LANES_INLINE f64_lanes lanes_unit(u64_lanes bits) {
  const uint64_t half = UINT64_C(0x3fe) << 52;
  u64_lanes excess = (u64_lanes)((i64_lanes)bits >= 0) & half;
  return (f64_lanes)(bits << 1 >> 12 | half) - (f64_lanes)excess;
}

#endif
#endif
