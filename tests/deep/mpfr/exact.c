#include "exact.h"

_Static_assert(GMP_NUMB_BITS == 64, "this check hands 64-bit words to GMP as they are");

// ±words * 2^-fraction_bits.
static void set_words(mpfr_t out, const uint64_t *words, int count, int fraction_bits, bool minus) {
  mpz_t whole;
  mpfr_set_z_2exp(out, mpz_roinit_n(whole, words, minus ? -count : count), -fraction_bits,
                  MPFR_RNDN);
}

void set_fix(mpfr_t out, sb_fix128 x) {
  u128 size = fix_magnitude(x);
  set_words(out, (uint64_t[]){size.lo, size.hi}, 2, 64, x.hi < 0);
}

void set_estimate(mpfr_t out, estimate e) {
  set_words(out, (uint64_t[]){e.tail, e.steps.lo, e.steps.hi}, 3, 128, e.negative);
}

void set_big(mpfr_t out, big a) {
  bool minus = big_is_negative(&a);
  if (minus) mpn_neg(a.word, a.word, BIG_WORDS);
  set_words(out, a.word, BIG_WORDS, 64 * BIG_POINT, minus);
}

bool is_in_range(const mpfr_t value) {
  return mpfr_zero_p(value) || (mpfr_regular_p(value) && mpfr_get_exp(value) <= 63);
}

bool is_midpoint(const mpfr_t value) {
  return mpfr_regular_p(value) && mpfr_get_exp(value) - mpfr_min_prec(value) == -65;
}

sb_fix128 nearest(const mpfr_t value) {
  bool minus = mpfr_signbit(value);
  sb_fix128 limit = minus ? SB_FIX128_MIN : SB_FIX128_MAX;
  if (!is_in_range(value)) return limit;
  MPFR_DECL_INIT(steps, WIDE_BITS);
  mpfr_mul_2si(steps, value, 64, MPFR_RNDN);
  mpz_t whole;
  mpz_init(whole);
  mpfr_get_z(whole, steps, MPFR_RNDN);
  u128 size = u128_make(mpz_getlimbn(whole, 1), mpz_getlimbn(whole, 0));
  mpz_clear(whole);
  return size.hi >> 63 ? limit : fix_with_sign(size, minus);
}
