// The correctly rounded functions of doubles beside glibc's, on the arguments of bench/js/math.js.
#include <math.h>
#include <samebits.h>
#include <string.h>

#include "harness.h"

#define SIZE 4096

// From -10 to 10, from 0 to 100, from -1 to 1, and from 1 to 100.
static double wide[SIZE + 1], positive[SIZE], unit[SIZE], above_one[SIZE];

static uint64_t bits_of(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

#define LOOP(name, value)                                                                          \
  static uint64_t name(size_t count) {                                                             \
    uint64_t sum = 0;                                                                              \
    for (size_t n = 0; n < count; n += SIZE) {                                                     \
      for (size_t i = 0; i < SIZE; i++) sum += bits_of(value);                                     \
    }                                                                                              \
    return sum;                                                                                    \
  }

// clang-format off
#define FUNCTIONS(ROW) \
  ROW(sin, wide[i]) ROW(cos, wide[i]) ROW(exp, wide[i]) ROW(log, positive[i]) \
  ROW(pow, positive[i], wide[i]) ROW(atan2, wide[i], wide[i + 1]) \
  ROW(tan, wide[i]) ROW(asin, unit[i]) ROW(acos, unit[i]) ROW(atan, wide[i]) \
  ROW(sinh, wide[i]) ROW(cosh, wide[i]) ROW(tanh, wide[i]) \
  ROW(asinh, wide[i]) ROW(acosh, above_one[i]) ROW(atanh, unit[i]) \
  ROW(expm1, wide[i]) ROW(log1p, positive[i]) ROW(log2, positive[i]) ROW(log10, positive[i]) \
  ROW(cbrt, positive[i]) ROW(hypot, wide[i], wide[i + 1])
// clang-format on

#define LOOPS(name, ...)                                                                           \
  LOOP(our_##name, sb_math_##name(__VA_ARGS__))                                                    \
  LOOP(glibc_##name, name(__VA_ARGS__))
FUNCTIONS(LOOPS)

#define COMPARE(name, ...) compare("`sb_math_" #name "`", our_##name, "glibc", glibc_##name);

static uint64_t slowest(size_t count) {
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) sum += bits_of(sb_math_acos(0.7071067811808718));
  return sum;
}

int main(void) {
  sb_rng rng = sb_rng_new(1);
  for (size_t i = 0; i < SIZE; i++) {
    double share = sb_rng_next_float(&rng);
    wide[i] = 20 * sb_rng_next_float(&rng) - 10;
    positive[i] = 100 * share;
    unit[i] = 2 * share - 1;
    above_one[i] = 1 + 99 * share;
  }
  FUNCTIONS(COMPARE)
  time_alone("`sb_math_acos` of the slowest known input", slowest, 200);
  return 0;
}
