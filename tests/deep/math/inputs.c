#include "inputs.h"

#include <float.h>
#include <math.h>
#include <string.h>

static int between(sb_rng *rng, int least, int most) {
  return least + (int)(sb_rng_next_u64(rng) % (uint64_t)(most - least + 1));
}

static bool one_in(sb_rng *rng, int n) { return between(rng, 1, n) == 1; }
static double either_sign(sb_rng *rng, double x) { return one_in(rng, 2) ? x : -x; }
static double evenly(sb_rng *rng, double limit) { return sb_rng_next_float(rng) * limit; }

static double from_bits(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

// An integer of exactly so many bits.
static double integer_of(sb_rng *rng, int bits) {
  return (double)((sb_rng_next_u64(rng) | UINT64_C(1) << 63) >> (64 - bits));
}

static double of_size(sb_rng *rng, int least, int most) {
  double significand = integer_of(rng, 53);
  return ldexp(significand, between(rng, least, most) - 52);
}

// Few bits make the first terms of a series exact, so the result often lands near a midpoint.
static double short_of_size(sb_rng *rng, int least, int most) {
  int bits = between(rng, 1, 28);
  double significand = integer_of(rng, bits);
  return ldexp(significand, between(rng, least, most) - bits + 1);
}

// From 0 to about 2^48 doubles away, with every scale as likely.
static double near(sb_rng *rng, double x) {
  int shift = between(rng, 15, 63);
  return from_bits(bits_of(x) + (uint64_t)((int64_t)sb_rng_next_u64(rng) >> shift));
}

static double anything(sb_rng *rng) {
  static const double SPECIAL[] = {0, 0.5, 1, 2, 3, DBL_TRUE_MIN, DBL_MIN, DBL_MAX, INFINITY, NAN};
  if (one_in(rng, 8)) return either_sign(rng, SPECIAL[between(rng, 0, 9)]);
  if (one_in(rng, 8)) return either_sign(rng, of_size(rng, -1074, -1020));
  return from_bits(sb_rng_next_u64(rng));
}

static double magnitude_in(sb_rng *rng, const domain *d) {
  int seams = 1;
  while (d->seams[seams] != 0) seams++;
  switch (between(rng, 0, 9)) {
  case 0: return anything(rng);
  case 1: return of_size(rng, -60, d->last_exponent);
  case 2: return of_size(rng, -12, d->last_exponent < 24 ? d->last_exponent : 24);
  case 3: return short_of_size(rng, -60, d->last_exponent < 60 ? d->last_exponent : 60);
  case 4: return near(rng, ldexp(1, between(rng, -62, d->last_exponent)));
  case 5:
  case 6: return near(rng, d->seams[between(rng, 0, seams - 1)]);
  case 7: { // on a table's entry, or half way to the next
    double steps = integer_of(rng, between(rng, 1, d->last_exponent < 10 ? 9 : 22));
    if (one_in(rng, 4)) steps *= 512;
    return near(rng, steps * d->step / 2);
  }
  default: return evenly(rng, d->ordinary);
  }
}

double unary_input(sb_rng *rng, const domain *d, bool ordinary) {
  double x = ordinary ? evenly(rng, d->ordinary) : magnitude_in(rng, d);
  return d->positive && !one_in(rng, 64) ? x : either_sign(rng, x);
}

static input two(double first, double second) { return (input){{first, second}, 2}; }

// An exact power of up to about 56 bits, so often a double or a midpoint, and often subnormal.
static input exact_power(sb_rng *rng) {
  int roots = one_in(rng, 2) ? 0 : between(rng, 1, 5), degree = 1 << roots;
  int count = between(rng, 1, 34), widest = 53 / degree, bits = 54 / count + between(rng, 0, 1);
  double root = integer_of(rng, bits < widest ? bits : widest), x = root;
  for (int i = 0; i < roots; i++) x *= x;
  int twos = one_in(rng, 2) ? between(rng, -8, 8) : between(rng, -1130, -1060) / count;
  x = ldexp(x, twos * degree);
  if (one_in(rng, 8)) x = near(rng, x);
  return two(roots == 0 ? either_sign(rng, x) : x,
             (one_in(rng, 8) ? -count : count) / (double)degree);
}

input pow_input(sb_rng *rng, bool ordinary) {
  static const double EDGES[] = {1024, -1022, -1074, -1075, 0x1p-53, -0x1p-54};
  int kind = ordinary ? 9 : between(rng, 0, 9);
  double x = one_in(rng, 2) ? near(rng, 1) : of_size(rng, -1074, 1023);
  switch (kind) {
  case 0: x = anything(rng); return two(x, anything(rng));
  case 1: return two(x, either_sign(rng, evenly(rng, 1080)) / log2(x));
  case 2: return two(x, either_sign(rng, of_size(rng, -72, 66)));
  case 3: return two(x, near(rng, EDGES[between(rng, 0, 5)] / log2(x)));
  case 4: return exact_power(rng);
  case 5:
    x = ldexp(1, between(rng, -1074, 1023));
    return two(x, between(rng, -1078, 1026) / log2(x));
  case 6: x = either_sign(rng, of_size(rng, -8, 8)); return two(x, between(rng, -140, 140));
  case 7:
    x = either_sign(rng, near(rng, 1));
    return two(x, either_sign(rng, short_of_size(rng, -6, 62)));
  case 8: x = of_size(rng, -4, 4); return two(x, either_sign(rng, evenly(rng, 250)));
  default: x = evenly(rng, 100); return two(x, either_sign(rng, evenly(rng, 8)));
  }
}

input atan2_input(sb_rng *rng, bool ordinary) {
  int kind = ordinary ? 7 : between(rng, 0, 7);
  double x = one_in(rng, 2) ? of_size(rng, -4, 4) : of_size(rng, -1074, 1023), y;
  switch (kind) {
  case 0:
    x = anything(rng);
    y = anything(rng);
    break;
  case 1: y = x * of_size(rng, -64, 0); break;
  case 2: y = x * of_size(rng, -10, 0); break;
  case 3: y = near(rng, x * (between(rng, 1, 256) / 256.0)); break;
  case 4: y = near(rng, ldexp(x, between(rng, -62, 0))); break;
  case 5: { // the slope is exact, and tiny or subnormal
    double slope = short_of_size(rng, 0, 0);
    x = short_of_size(rng, 0, 900);
    y = ldexp(x * slope, one_in(rng, 2) ? between(rng, -1077, -1040) : between(rng, -62, -20));
    break;
  }
  default: x = evenly(rng, 100); y = evenly(rng, 100);
  }
  x = either_sign(rng, x);
  y = either_sign(rng, y);
  return one_in(rng, 2) ? two(y, x) : two(x, y);
}

// The legs of a right triangle whose hypotenuse is an integer of about 54 bits, so often a
// midpoint.
static input pythagorean(sb_rng *rng) {
  uint64_t m = (uint64_t)integer_of(rng, 27), n = (uint64_t)integer_of(rng, between(rng, 24, 26));
  int scale = one_in(rng, 2) ? 0 : between(rng, -1080, 972);
  return two(ldexp((double)(m * m - n * n), scale), ldexp((double)(2 * m * n), scale));
}

input hypot_input(sb_rng *rng, bool ordinary) {
  static const double EDGES[] = {DBL_MAX, 0x1.6a09e667f3bcdp1023, DBL_MIN, 0x1p400, 0x1p-400};
  int kind = ordinary ? 7 : between(rng, 0, 7);
  double x = of_size(rng, -1074, 1023);
  switch (kind) {
  case 0: x = anything(rng); return two(x, anything(rng));
  case 1: return two(x, x * of_size(rng, -30, 30));
  case 2: return pythagorean(rng);
  case 3:
    x = near(rng, EDGES[between(rng, 0, 4)]);
    return two(x, near(rng, ldexp(x, -between(rng, 0, 3))));
  case 4: // the second adds about half a step to the first
    x = of_size(rng, 0, 0);
    return two(x, near(rng, sqrt(x * (2 * between(rng, 0, 999) + 1)) * 0x1p-26));
  case 5: x = of_size(rng, -1074, -1020); return two(x, of_size(rng, -1074, -1020));
  default:
    x = either_sign(rng, evenly(rng, 100));
    return two(x, either_sign(rng, evenly(rng, 100)));
  }
}

// A pair of those, and more values: of the same size, or so small that they only break a tie.
input hypot_array_input(sb_rng *rng, bool ordinary) {
  input in = hypot_input(rng, ordinary);
  in.count = (size_t)between(rng, 0, MOST_ARGUMENTS);
  int kind = ordinary ? 0 : between(rng, 0, 2);
  for (size_t i = 2; i < in.count; i++) {
    double size = kind == 0 ? evenly(rng, 2) : of_size(rng, kind == 1 ? -30 : -1100, -20);
    in.value[i] = one_in(rng, 256) && !ordinary ? anything(rng) : in.value[0] * size;
  }
  return in;
}
