// Vectors of 64-bit lanes, on the paths that have more than one lane.
#ifndef SB_BASE_LANES64_H
#define SB_BASE_LANES64_H

#include <string.h>

#include "lanes.h"

#if LANES > 1

typedef uint64_t u64_lanes __attribute__((vector_size(4 * LANES)));
typedef int64_t i64_lanes __attribute__((vector_size(4 * LANES)));
typedef double f64_lanes __attribute__((vector_size(4 * LANES)));

// The products of the lanes' low halves.
LANES_INLINE u64_lanes lanes_mul_lows(u64_lanes a, u64_lanes b) {
#if SB_LANES_PATH == SB_PATH_AVX512
  return (u64_lanes)_mm512_mul_epu32((__m512i)a, (__m512i)b);
#elif SB_LANES_PATH == SB_PATH_AVX2
  return (u64_lanes)_mm256_mul_epu32((__m256i)a, (__m256i)b);
#else
  return (u64_lanes)wasm_u64x2_extmul_low_u32x4(
      wasm_i32x4_shuffle((v128_t)a, (v128_t)a, 0, 2, 0, 2),
      wasm_i32x4_shuffle((v128_t)b, (v128_t)b, 0, 2, 0, 2));
#endif
}

// The low or the high halves of two vectors, as one. Processors shuffle fastest within 128 bits,
// so the order is a0 a1 b0 b1, a2 a3 b2 b3, ...
#if SB_LANES_PATH == SB_PATH_AVX512
#define LANES_PICK(a, b, i, j) _mm512_shuffle_ps((__m512)(a), (__m512)(b), _MM_SHUFFLE(j, i, j, i))
#elif SB_LANES_PATH == SB_PATH_AVX2
#define LANES_PICK(a, b, i, j) _mm256_shuffle_ps((__m256)(a), (__m256)(b), _MM_SHUFFLE(j, i, j, i))
#else
#define LANES_PICK(a, b, i, j) wasm_i32x4_shuffle((v128_t)(a), (v128_t)(b), i, j, 4 + (i), 4 + (j))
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
#elif SB_LANES_PATH == SB_PATH_AVX2
  return a >> count | (u32_lanes)_mm256_sllv_epi32((__m256i)a, (__m256i)(32 - count));
#else
  // SIMD128 has one shift count for all lanes, so multiply by 2^-count mod 32 and fold the halves.
  v128_t bytes = wasm_i8x16_shuffle((v128_t)(-count & 31), (v128_t)count, 0, 0, 0, 0, 4, 4, 4, 4, 8,
                                    8, 8, 8, 12, 12, 12, 12);
  v128_t power = wasm_i8x16_swizzle(wasm_u64x2_const(0x8040201008040201, 0),
                                    wasm_i8x16_sub(bytes, wasm_u32x4_const_splat(0x18100800)));
  u64_lanes products[2] = {(u64_lanes)wasm_u64x2_extmul_low_u32x4((v128_t)a, power),
                           (u64_lanes)wasm_u64x2_extmul_high_u32x4((v128_t)a, power)};
  return lanes_lows(products) | lanes_highs(products);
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
