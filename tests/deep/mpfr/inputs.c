// Where a function is flat, its inverse at a midpoint gives an input whose result is very near that
// midpoint. That is how most of the hard cases here are made.
#include "inputs.h"

#include "exact.h"

#define BITS 160

typedef int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

static int below(sb_rng *rng, int count) { return (int)sb_rng_next_bounded(rng, (uint32_t)count); }
static input one(sb_fix128 x) { return (input){x, SB_FIX128_ZERO}; }
static sb_fix128 bit(int n) { return fix_from_raw(u128_shl(u128_make(0, 1), n)); }

static sb_fix128 either_sign(sb_rng *rng, sb_fix128 x) {
  return below(rng, 2) ? sb_fix128_neg(x) : x;
}

// A count of steps under 2^bits, for 1 <= bits <= 127.
static sb_fix128 uniform(sb_rng *rng, int bits) {
  uint64_t hi = sb_rng_next_u64(rng);
  return fix_from_raw(u128_shr(u128_make(hi, sb_rng_next_u64(rng)), 128 - bits));
}

// The same, with every length as likely.
static sb_fix128 positive(sb_rng *rng, int bits) { return uniform(rng, 1 + below(rng, bits)); }
static sb_fix128 spread(sb_rng *rng, int bits) { return either_sign(rng, positive(rng, bits)); }

// Up to three signed powers of two, each under 2^bits steps. Their series have few bits too, and
// often end on a midpoint. At 128 bits this reaches both ends of the range.
static sb_fix128 sparse(sb_rng *rng, int bits) {
  sb_fix128 sum = SB_FIX128_ZERO;
  for (int n = below(rng, 3); n >= 0; n--) {
    sum = sb_fix128_add(sum, either_sign(rng, bit(below(rng, bits))));
  }
  return sum;
}

static sb_fix128 near(sb_rng *rng, sb_fix128 x) {
  return sb_fix128_add(x, spread(rng, below(rng, 2) ? 3 : 64));
}

static sb_fix128 near_one(sb_rng *rng) {
  return sb_fix128_add(SB_FIX128_ONE, below(rng, 2) ? spread(rng, 64) : sparse(rng, 62));
}

// One of the ends of the range, 0 or ±1, or next to it.
static sb_fix128 landmark(sb_rng *rng) {
  sb_fix128 x = below(rng, 2) ? SB_FIX128_MIN : sb_fix128_from_int(below(rng, 3) - 1);
  return sb_fix128_add(x, spread(rng, 2));
}

// What every function gets.
static sb_fix128 anywhere(sb_rng *rng) {
  int kind = below(rng, 32);
  return kind == 0 ? landmark(rng) : kind < 10 ? sparse(rng, 128) : spread(rng, 127);
}

sb_fix128 ordinary(sb_rng *rng, int limit) {
  return sb_rng_next_fix128_range(rng, SB_FIX128_VALUE(0, UINT64_MAX / 100),
                                  sb_fix128_from_int(limit));
}

// Half a step above x.
static void set_midpoint(mpfr_t out, sb_fix128 x) {
  set_fix(out, x);
  mpfr_add_d(out, out, 0x1p-65, MPFR_RNDN);
}

static sb_fix128 at_midpoint(unary inverse, sb_fix128 result) {
  MPFR_DECL_INIT(x, BITS);
  set_midpoint(x, result);
  inverse(x, x, MPFR_RNDN);
  return nearest(x);
}

// ±x such that x^power / divisor, the first term of a series that is not whole, is a midpoint.
static sb_fix128 series_midpoint(sb_rng *rng, unsigned power, unsigned divisor) {
  MPFR_DECL_INIT(x, BITS);
  set_midpoint(x, positive(rng, 12));
  mpfr_mul_ui(x, x, divisor, MPFR_RNDN);
  mpfr_rootn_ui(x, x, power, MPFR_RNDN);
  return either_sign(rng, nearest(x));
}

// count * constant / 2^shift.
static sb_fix128 multiple(int (*constant)(mpfr_ptr, mpfr_rnd_t), int64_t count, int shift) {
  MPFR_DECL_INIT(x, BITS);
  constant(x, MPFR_RNDN);
  mpfr_mul_si(x, x, count, MPFR_RNDN);
  mpfr_div_2si(x, x, shift, MPFR_RNDN);
  return nearest(x);
}

input exp_input(sb_rng *rng) {
  switch (below(rng, 16)) {
  case 0: return one(at_midpoint(mpfr_log, positive(rng, 64)));
  case 1: return one(series_midpoint(rng, 2, 2));
  case 2: return one(near(rng, multiple(mpfr_const_log2, below(rng, 2) ? 63 : -65, 0)));
  case 3: return one(near(rng, multiple(mpfr_const_log2, below(rng, 133) - 67, 0)));
  case 4: // the seams of the tables
  case 5: return one(near(rng, multiple(mpfr_const_log2, below(rng, 1 << 19) - (1 << 18), 12)));
  case 6:
  case 7: return one(sparse(rng, 70));
  case 8:
  case 9: return one(anywhere(rng));
  case 10:
  case 11: return one(spread(rng, 70));
  default: return one(either_sign(rng, ordinary(rng, 47)));
  }
}

input ln_input(sb_rng *rng) {
  switch (below(rng, 16)) {
  case 0: return one(at_midpoint(mpfr_exp, ordinary(rng, 43)));
  case 1: return one(sb_fix128_add(SB_FIX128_ONE, series_midpoint(rng, 2, 2)));
  case 2:
  case 3: return one(near_one(rng));
  case 4:
  case 5: { // the seams of the tables
    uint64_t coarse = 64 + (uint64_t)below(rng, 64), fine = 4096 + (uint64_t)below(rng, 64);
    return one(near(rng, fix_from_raw(u128_shl(u128_make(0, coarse * fine), below(rng, 108)))));
  }
  case 6:
  case 7: return one(anywhere(rng));
  default: return one(positive(rng, 127));
  }
}

// `power` undoes the logarithm, which is at most `limit`.
static input logarithm_input(sb_rng *rng, unary power, int limit) {
  MPFR_DECL_INIT(x, BITS);
  switch (below(rng, 8)) {
  case 0: return one(at_midpoint(power, ordinary(rng, limit)));
  case 1:
    mpfr_set_si(x, below(rng, 2 * limit + 1) - limit, MPFR_RNDN);
    power(x, x, MPFR_RNDN);
    return one(near(rng, nearest(x)));
  default: return ln_input(rng);
  }
}

input log2_input(sb_rng *rng) { return logarithm_input(rng, mpfr_exp2, 62); }
input log10_input(sb_rng *rng) { return logarithm_input(rng, mpfr_exp10, 18); }

// x^y is an odd number of half steps just when x = m^q 2^(-65 q / p) and y = p / q, with m odd, p a
// divisor of 65 and q a power of two; and m = 1 if p < 0.
static input tie(sb_rng *rng) {
  static const int NUMERATORS[] = {5, 13, 65};
  int p = NUMERATORS[below(rng, 3)], q = 1 << below(rng, 6);
  while (65 * q / p > 64) q /= 2;
  int shift = 65 * q / p;
  sb_fix128 y = sb_fix128_div(sb_fix128_from_int(p), sb_fix128_from_int(q));
  if (below(rng, 8) == 0) return (input){bit(64 + shift), sb_fix128_neg(y)};
  uint64_t m = positive(rng, 128 / p + 1).lo | 1;
  sb_fix128 x = bit(64 - shift);
  for (int i = 0; i < q; i++) x = sb_fix128_mul(x, sb_fix128_from_int((int64_t)m));
  return (input){q == 1 ? either_sign(rng, x) : x, y};
}

// The exponent that takes |x| nearest to half a step above `result`.
static input aimed(sb_fix128 x, sb_fix128 result) {
  MPFR_DECL_INIT(base, BITS);
  MPFR_DECL_INIT(y, BITS);
  set_fix(base, x);
  mpfr_abs(base, base, MPFR_RNDN);
  mpfr_log(base, base, MPFR_RNDN);
  set_midpoint(y, result);
  mpfr_log(y, y, MPFR_RNDN);
  mpfr_div(y, y, base, MPFR_RNDN);
  return (input){x, nearest(y)};
}

// An exponent that leaves |x|^y within the range, or not far out of it.
static sb_fix128 fitting(sb_rng *rng, sb_fix128 x) {
  return sb_fix128_div(either_sign(rng, ordinary(rng, 47)), sb_fix128_ln(sb_fix128_abs(x)));
}

input pow_input(sb_rng *rng) {
  sb_fix128 x = below(rng, 3) ? positive(rng, 127) : near_one(rng);
  switch (below(rng, 16)) {
  case 0: return tie(rng);
  case 1: {
    input exact = tie(rng);
    sb_fix128 *moved = below(rng, 2) ? &exact.first : &exact.second;
    *moved = near(rng, *moved);
    return exact;
  }
  case 2: return aimed(x, below(rng, 4) ? positive(rng, 127) : SB_FIX128_MAX);
  case 3: return (input){sb_fix128_neg(x), sb_fix128_trunc(fitting(rng, x))};
  case 4: x = sparse(rng, 128); return (input){x, sb_fix128_from_int(below(rng, 141) - 70)};
  case 5: x = sb_fix128_abs(sparse(rng, 128)); return (input){x, sparse(rng, 68)};
  case 6: x = near_one(rng); return (input){x, sparse(rng, 128)};
  case 7:
  case 8: x = anywhere(rng); return (input){x, anywhere(rng)};
  case 9:
  case 10: return (input){x, spread(rng, 68)};
  case 11:
  case 12: x = ordinary(rng, 10); return (input){x, either_sign(rng, ordinary(rng, 10))};
  default: return (input){x, fitting(rng, x)};
  }
}

// Numerators of the continued fraction of 2^63 pi: the inputs nearest of all to a multiple of pi
// / 2.
static sb_fix128 convergent(sb_rng *rng) {
  static sb_fix128 numerators[128];
  static int count;
  if (count == 0) {
    MPFR_DECL_INIT(rest, WIDE_BITS);
    MPFR_DECL_INIT(term, WIDE_BITS);
    MPFR_DECL_INIT(last, WIDE_BITS);
    MPFR_DECL_INIT(next, WIDE_BITS);
    mpfr_const_pi(rest, MPFR_RNDN);
    mpfr_mul_2si(rest, rest, 63, MPFR_RNDN);
    mpfr_set_zero(last, 1);
    for (mpfr_set_d(next, 0x1p-64, MPFR_RNDN); is_in_range(next); mpfr_swap(last, next)) {
      numerators[count++] = nearest(next);
      mpfr_modf(term, rest, rest, MPFR_RNDN);
      mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
      mpfr_fma(last, term, next, last, MPFR_RNDN);
    }
  }
  return numerators[below(rng, count)];
}

input circular_input(sb_rng *rng) {
  switch (below(rng, 16)) {
  case 0: return one(series_midpoint(rng, 3, below(rng, 2) ? 3 : 6));
  case 1: { // where sin or cos is flat
    sb_fix128 peak = multiple(mpfr_const_pi, spread(rng, 126).hi, 1);
    return one(sb_fix128_add(peak, series_midpoint(rng, 2, 2)));
  }
  case 2: return one(near(rng, either_sign(rng, convergent(rng))));
  case 3:
  case 4: return one(near(rng, multiple(mpfr_const_pi, spread(rng, 126).hi, 1)));
  case 5: // the seams of the table
  case 6: return one(near(rng, multiple(mpfr_const_pi, spread(rng, 127).hi, 8)));
  case 7:
  case 8: return one(either_sign(rng, ordinary(rng, 10)));
  default: return one(anywhere(rng));
  }
}

// x such that pi / 2 - x^3 / 6 is a midpoint: acos x is then very near another.
static sb_fix128 arccosine_midpoint(sb_rng *rng) {
  MPFR_DECL_INIT(x, BITS);
  MPFR_DECL_INIT(midpoint, BITS);
  set_midpoint(midpoint, sb_fix128_add(SB_FIX128_HALF_PI, spread(rng, 12)));
  mpfr_const_pi(x, MPFR_RNDN);
  mpfr_div_2si(x, x, 1, MPFR_RNDN);
  mpfr_sub(x, x, midpoint, MPFR_RNDN);
  mpfr_mul_ui(x, x, 6, MPFR_RNDN);
  mpfr_cbrt(x, x, MPFR_RNDN);
  return nearest(x);
}

input arcsine_input(sb_rng *rng) {
  switch (below(rng, 16)) {
  case 0: return one(below(rng, 2) ? series_midpoint(rng, 3, 6) : arccosine_midpoint(rng));
  case 1: return one(anywhere(rng));
  case 2:
  case 3: return one(sparse(rng, 64));
  case 4:
  case 5:
  case 6: return one(either_sign(rng, sb_fix128_sub(SB_FIX128_ONE, positive(rng, 64))));
  case 7: return one(either_sign(rng, near_one(rng)));
  case 8:
  case 9:
  case 10:
  case 11: return one(spread(rng, 64));
  default: return one(either_sign(rng, uniform(rng, 64)));
  }
}

// Near a slope of k / 128: an entry of the table, or a seam between two.
static sb_fix128 seam(sb_rng *rng, sb_fix128 run) {
  sb_fix128 slope = sb_fix128_mul(sb_fix128_from_int(below(rng, 257) - 128), bit(57));
  return near(rng, sb_fix128_mul(run, slope));
}

input atan_input(sb_rng *rng) {
  switch (below(rng, 16)) {
  case 0: return one(series_midpoint(rng, 3, 3));
  case 1: return one(at_midpoint(mpfr_tan, sb_fix128_add(SB_FIX128_HALF_PI, spread(rng, 60))));
  case 2:
  case 3: return one(seam(rng, SB_FIX128_ONE));
  case 4:
  case 5: return one(either_sign(rng, ordinary(rng, 10)));
  default: return one(anywhere(rng));
  }
}

input atan2_input(sb_rng *rng) {
  sb_fix128 x = anywhere(rng), y;
  switch (below(rng, 16)) {
  case 0: {
    MPFR_DECL_INIT(slope, BITS);
    MPFR_DECL_INIT(run, BITS);
    set_midpoint(slope, spread(rng, 64));
    mpfr_tan(slope, slope, MPFR_RNDN);
    set_fix(run, x);
    mpfr_mul(slope, slope, run, MPFR_RNDN);
    y = nearest(slope);
    break;
  }
  case 1: // y / x is often a midpoint, and its arctangent then just below
    x = bit(65 + below(rng, 8));
    y = spread(rng, 24);
    break;
  case 2:
  case 3: y = seam(rng, x); break;
  case 4:
  case 5:
  case 6: y = sb_fix128_mul(x, either_sign(rng, uniform(rng, 64))); break;
  default: y = anywhere(rng);
  }
  return below(rng, 2) ? (input){y, x} : (input){x, y};
}
