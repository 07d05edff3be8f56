// What the set-up, the single samples and the fills share. Qn marks a number with n fraction bits.
#ifndef SB_NOISE_NOISE_H
#define SB_NOISE_NOISE_H

#include "../base/doubles.h"
#include "samebits/noise.h"

// The kind, with cellular told apart in the order of sb_noise_cellular.
enum { FORM_SIMPLEX, FORM_PERLIN, FORM_VALUE, FORM_DISTANCE, FORM_EDGE, FORM_CELL };

#define ONE_Q28 (UINT32_C(1) << 28)
#define ONE_Q30 (UINT32_C(1) << 30)

// Unlike SB_UNROLL, in wasm too: only then do the kernels' small arrays stay in registers.
#if SB_GNU
#define EACH_UNROLLED _Pragma("GCC unroll 8")
#else
#define EACH_UNROLLED
#endif

// For 0 < low <= high, or low = 0. Compares bits, so NaN fails and no flag changes the answer.
SB_INLINE bool is_between(double a, double low, double high) {
  uint64_t bits = f64_bits(a) == F64_SIGN ? 0 : f64_bits(a);
  return bits >= f64_bits(low) && bits <= f64_bits(high);
}

#endif
