// The functions beside libquadmath's, and beside glibc's doubles, which are the limit.
#include <math.h>
#include <quadmath.h>
#include <samebits.h>
#include <string.h>

#include "harness.h"

#define SIZE 4096

// The same arguments in each type: from 0.01 to 10, and for asin and acos from 0.01 to 1.
static struct {
  sb_fix128 fix;
  __float128 quad;
  double plain;
} ordinary[SIZE + 1], unit[SIZE + 1];

static uint64_t fix_bits(sb_fix128 value) { return value.lo; }
static uint64_t plain_bits(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}
static uint64_t quad_bits(__float128 value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static uint64_t fix_pair(sb_fix128 x) {
  sb_fix128 pair[2];
  sb_fix128_sin_cos(x, pair);
  return pair[0].lo ^ pair[1].lo;
}
static uint64_t quad_pair(__float128 x) {
  __float128 sine, cosine;
  sincosq(x, &sine, &cosine);
  return quad_bits(sine) ^ quad_bits(cosine);
}
// Compilers make one call to sincos of this.
static uint64_t plain_pair(double x) { return plain_bits(sin(x)) ^ plain_bits(cos(x)); }

#define LOOP(name, bits)                                                                           \
  static uint64_t name(size_t count) {                                                             \
    uint64_t sum = 0;                                                                              \
    for (size_t n = 0; n < count; n += SIZE) {                                                     \
      for (size_t i = 0; i < SIZE; i++) sum += (bits);                                             \
    }                                                                                              \
    return sum;                                                                                    \
  }

#define UNARY(name, libm, from)                                                                    \
  LOOP(name##_fix, fix_bits(sb_fix128_##name((from)[i].fix)))                                      \
  LOOP(name##_quad, quad_bits(libm##q((from)[i].quad)))                                            \
  LOOP(name##_plain, plain_bits(libm((from)[i].plain)))

#define BINARY(name)                                                                               \
  LOOP(name##_fix, fix_bits(sb_fix128_##name(ordinary[i].fix, ordinary[i + 1].fix)))               \
  LOOP(name##_quad, quad_bits(name##q(ordinary[i].quad, ordinary[i + 1].quad)))                    \
  LOOP(name##_plain, plain_bits(name(ordinary[i].plain, ordinary[i + 1].plain)))

UNARY(exp, exp, ordinary)
UNARY(ln, log, ordinary)
UNARY(tan, tan, ordinary)
UNARY(asin, asin, unit)
UNARY(acos, acos, unit)
BINARY(pow)
BINARY(atan2)
LOOP(sin_cos_fix, fix_pair(ordinary[i].fix))
LOOP(sin_cos_quad, quad_pair(ordinary[i].quad))
LOOP(sin_cos_plain, plain_pair(ordinary[i].plain))

// The slowest that timing the inputs of tests/deep/mpfr/ has found: it takes the fallback, with a
// square root and a division.
LOOP(slowest, fix_bits(sb_fix128_asin(SB_FIX128_VALUE(0, 0x178c0c350cf7))))

// No estimate has the bits for a result this large.
LOOP(large, fix_bits(sb_fix128_pow(SB_FIX128_VALUE(3, ordinary[i].fix.lo), SB_FIX128_VALUE(31, 0))))

static uint64_t self_test(size_t count) { return count + sb_self_test(); }

#define ROWS(name, libm)                                                                           \
  compare("`" #name "`", name##_fix, "libquadmath `" #libm "q`", name##_quad);                     \
  compare("`" #name "`", name##_fix, "glibc `" #libm "` (double)", name##_plain)

int main(void) {
  sb_rng rng = sb_rng_new(1);
  sb_fix128 least = SB_FIX128(0, UINT64_MAX / 100);
  for (size_t i = 0; i <= SIZE; i++) {
    ordinary[i].fix = sb_rng_next_fix128_range(&rng, least, sb_fix128_from_int(10));
    ordinary[i].quad = ordinary[i].fix.hi + (__float128)ordinary[i].fix.lo * 0x1p-64;
    ordinary[i].plain = (double)ordinary[i].quad;
    unit[i].fix = sb_rng_next_fix128_range(&rng, least, SB_FIX128_ONE);
    unit[i].quad = (__float128)unit[i].fix.lo * 0x1p-64;
    unit[i].plain = (double)unit[i].quad;
  }
  ROWS(exp, exp);
  ROWS(ln, log);
  ROWS(sin_cos, sincos);
  ROWS(atan2, atan2);
  ROWS(pow, pow);
  ROWS(tan, tan);
  ROWS(asin, asin);
  ROWS(acos, acos);
  time_alone("`asin` of the slowest known input, which takes the fallback", slowest, SIZE);
  time_alone("`pow` with a result over 2^49, which always takes it", large, SIZE);
  time_alone("`sb_self_test`", self_test, 1);
  return 0;
}
