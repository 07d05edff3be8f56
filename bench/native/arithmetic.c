#include <quadmath.h>
#include <samebits.h>
#include <string.h>

#include "harness.h"

#define SIZE 4096
static sb_fix128 fixed[SIZE + 1];
static __float128 quads[SIZE + 1];

static uint64_t low_bits(__float128 value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

#define LOOP(name, values, expression)                                                             \
  static uint64_t name(size_t count) {                                                             \
    uint64_t sum = 0;                                                                              \
    for (size_t i = 0; i < count; i++) {                                                           \
      const __typeof__(*(values)) *x = &(values)[i % SIZE];                                        \
      sum += (expression);                                                                         \
    }                                                                                              \
    return sum;                                                                                    \
  }

LOOP(our_mul, fixed, sb_fix128_mul(x[0], x[1]).lo)
LOOP(peer_mul, quads, low_bits(x[0] * x[1]))
LOOP(our_div, fixed, sb_fix128_div(x[0], x[1]).lo)
LOOP(peer_div, quads, low_bits(x[0] / x[1]))
LOOP(our_sqrt, fixed, sb_fix128_sqrt(x[0]).lo)
LOOP(peer_sqrt, quads, low_bits(sqrtq(x[0])))

int main(void) {
  sb_rng rng = sb_rng_new(1);
  for (int i = 0; i <= SIZE; i++) {
    fixed[i] = sb_rng_next_fix128_range(&rng, sb_fix128_from_ratio(1, 100), sb_fix128_from_int(10));
    quads[i] = fixed[i].hi + ldexpq(fixed[i].lo, -64);
  }
  compare("`mul`", our_mul, "`__float128` product", peer_mul);
  compare("`div`", our_div, "`__float128` division", peer_div);
  compare("`sqrt`", our_sqrt, "`sqrtq`", peer_sqrt);
}
