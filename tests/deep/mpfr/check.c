// check FUNCTION COUNT: compares one function with MPFR on COUNT inputs, and prints what it
// measured as JSON. Each wrong result or broken bound goes to stderr, and makes the exit status 1.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../src/fixed/functions/fallback.h"
#include "exact.h"
#include "inputs.h"

#define FALLBACK_EVERY 128 // how often the fallback is run on its own
#define FALLBACK_BITS 600

typedef enum {
  EXP,
  LN,
  POW,
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  ATAN2,
  LOG2,
  LOG10,
  FUNCTIONS
} function;

static const struct {
  const char *name;
  input (*draw)(sb_rng *);
  sb_fix128 (*ours)(sb_fix128);
  int (*theirs)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int bits; // of the true value: more than a result has, and 12 more than an estimate is good to
} SUBJECTS[FUNCTIONS] = {
    [EXP] = {"exp", exp_input, sb_fix128_exp, mpfr_exp, 130},
    [LN] = {"ln", ln_input, sb_fix128_ln, mpfr_log, 128},
    [POW] = {"pow", pow_input, NULL, NULL, 130},
    [SIN] = {"sin", circular_input, sb_fix128_sin, mpfr_sin, 112},
    [COS] = {"cos", circular_input, sb_fix128_cos, mpfr_cos, 112},
    [TAN] = {"tan", circular_input, sb_fix128_tan, mpfr_tan, 130},
    [ASIN] = {"asin", arcsine_input, sb_fix128_asin, mpfr_asin, 94},
    [ACOS] = {"acos", arcsine_input, sb_fix128_acos, mpfr_acos, 94},
    [ATAN] = {"atan", atan_input, sb_fix128_atan, mpfr_atan, 94},
    [ATAN2] = {"atan2", atan2_input, NULL, NULL, 94},
    [LOG2] = {"log2", log2_input, sb_fix128_log2, mpfr_log2, 128},
    [LOG10] = {"log10", log10_input, sb_fix128_log10, mpfr_log10, 128},
};

static struct {
  long failures, undecided, ties, fallbacks;
  double estimate_error; // the worst, as a share of its bound
  double fallback_error; // the worst
} seen;

static void fail(function f, input in, const char *what) {
  if (seen.failures++ >= 10) return;
  fprintf(stderr, "%s %016" PRIx64 "%016" PRIx64 " %016" PRIx64 "%016" PRIx64 ": %s\n",
          SUBJECTS[f].name, (uint64_t)in.first.hi, in.first.lo, (uint64_t)in.second.hi,
          in.second.lo, what);
}

// What the specification says the function computes on.
static input clamped(function f, input in) {
  if (f == ASIN || f == ACOS) {
    in.first = sb_fix128_clamp(in.first, sb_fix128_from_int(-1), SB_FIX128_ONE);
  }
  return in;
}

// The true value, rounded to odd: its last bit is set if any was cut. Rounding that again to fewer
// bits is the same as rounding the true value. It is 0 where there is no answer.
static void truth_of(mpfr_t out, function f, input in) {
  MPFR_DECL_INIT(first, 128);
  MPFR_DECL_INIT(second, 128);
  set_fix(first, in.first);
  set_fix(second, in.second);
  int cut = f == POW     ? mpfr_pow(out, first, second, MPFR_RNDZ)
            : f == ATAN2 ? mpfr_atan2(out, first, second, MPFR_RNDZ)
                         : SUBJECTS[f].theirs(out, first, MPFR_RNDZ);
  if (!mpfr_number_p(out)) {
    mpfr_set_zero(out, 1);
  } else if (cut != 0 && mpfr_min_prec(out) < mpfr_get_prec(out)) {
    (cut < 0 ? mpfr_nextabove : mpfr_nextbelow)(out);
  }
}

static sb_fix128 result_of(function f, input in) {
  if (f == POW) return sb_fix128_pow(in.first, in.second);
  if (f == ATAN2) return sb_fix128_atan2(in.first, in.second);
  return SUBJECTS[f].ours(in.first);
}

static estimate estimate_of(function f, input in) {
  switch (f) {
  case EXP: return sbi_estimate_exp(in.first);
  case LN: return sbi_estimate_ln(in.first);
  case LOG2: return sbi_estimate_log2(in.first);
  case LOG10: return sbi_estimate_log10(in.first);
  case POW: return sbi_estimate_pow(in.first, in.second);
  case SIN: return sbi_estimate_sin(in.first);
  case COS: return sbi_estimate_cos(in.first);
  case TAN: return sbi_estimate_tan(in.first);
  case ASIN: return sbi_estimate_asin(in.first);
  case ACOS: return sbi_estimate_acos(in.first);
  case ATAN: return sbi_estimate_atan2(in.first, SB_FIX128_ONE);
  default: return sbi_estimate_atan2(in.first, in.second);
  }
}

static big fallback_of(function f, input in, sb_fix128 guess) {
  switch (f) {
  case EXP: return sbi_fallback_exp(in.first);
  case LN: return sbi_fallback_ln(in.first, guess);
  case LOG2: return sbi_fallback_log2(in.first, guess);
  case LOG10: return sbi_fallback_log10(in.first, guess);
  case POW: return sbi_fallback_pow(in.first, in.second, guess);
  case SIN: return sbi_fallback_sin(in.first);
  case COS: return sbi_fallback_cos(in.first);
  case TAN: return sbi_fallback_tan(in.first);
  case ASIN: return sbi_fallback_asin(in.first, guess);
  case ACOS: return sbi_fallback_acos(in.first, guess);
  case ATAN: return sbi_fallback_atan2(in.first, SB_FIX128_ONE, guess);
  default: return sbi_fallback_atan2(in.first, in.second, guess);
  }
}

// Spoils `value`.
static double distance(mpfr_t value, const mpfr_t truth) {
  mpfr_sub(value, value, truth, MPFR_RNDN);
  return fabs(mpfr_get_d(value, MPFR_RNDA));
}

static void check_estimate(function f, input in, estimate e, const mpfr_t truth) {
  seen.undecided += !estimate_decides(e);
  if (e.error == 0 || e.error == UNBOUNDED) return;
  MPFR_DECL_INIT(value, 192);
  set_estimate(value, e);
  double share = distance(value, truth) / ldexp((double)e.error, -128);
  if (share > 1) fail(f, in, "the estimate is outside its bound");
  seen.estimate_error = fmax(seen.estimate_error, share);
}

// The guess comes from MPFR, so that no estimate takes part. Some are spoiled by up to 1/4.
static void check_fallback(function f, input in, sb_rng *rng) {
  MPFR_DECL_INIT(truth, FALLBACK_BITS);
  MPFR_DECL_INIT(value, WIDE_BITS);
  truth_of(truth, f, in);
  sb_fix128 guess = nearest(truth);
  if (f == POW || f == LOG2 || f == LOG10) {
    set_fix(value, in.first);
    mpfr_abs(value, value, MPFR_RNDN);
    mpfr_log(value, value, MPFR_RNDN);
    guess = nearest(value);
  }
  if (sb_rng_next_bounded(rng, 8) == 0) {
    int64_t offset = (int64_t)sb_rng_next_u64(rng);
    offset >>= 1 + sb_rng_next_bounded(rng, 63);
    guess = sb_fix128_add(guess, SB_FIX128_VALUE(offset >> 63, offset));
  }
  big result = fallback_of(f, in, guess);
  seen.fallbacks++;
  if (!sb_fix128_equals(sbi_big_round(result), nearest(truth))) fail(f, in, "wrong fallback");
  if (!is_in_range(truth)) return;
  set_big(value, result);
  double error = distance(value, truth);
  if (error >= ldexp(1, -BIG_TIE_BITS)) fail(f, in, "the fallback is outside its bound");
  seen.fallback_error = fmax(seen.fallback_error, error);
}

static void check(function f, input drawn, bool fallback_too, sb_rng *rng) {
  MPFR_DECL_INIT(truth, SUBJECTS[f].bits);
  input in = clamped(f, drawn);
  truth_of(truth, f, in);
  sb_fix128 expected = nearest(truth);
  seen.ties += is_in_range(truth) && is_midpoint(truth);
  if (!sb_fix128_equals(result_of(f, drawn), expected)) fail(f, drawn, "wrong result");
  if (f == SIN || f == COS) {
    sb_fix128 pair[2];
    sb_fix128_sin_cos(in.first, pair);
    if (!sb_fix128_equals(pair[f == COS], expected)) fail(f, in, "wrong result from sin_cos");
  }
  estimate e = estimate_of(f, in);
  check_estimate(f, in, e, truth);
  // An error of 0 marks the special cases, which are outside the fallback's domain.
  if (fallback_too && e.error != 0) check_fallback(f, in, rng);
}

static long undecided_ordinary(function f, long count, sb_rng *rng) {
  long undecided = 0;
  for (long i = 0; i < count; i++) {
    sb_fix128 first = ordinary(rng, f == ASIN || f == ACOS ? 1 : 10);
    undecided += !estimate_decides(estimate_of(f, (input){first, ordinary(rng, 10)}));
  }
  return undecided;
}

int main(int argc, char **argv) {
  function f = argc == 3 ? EXP : FUNCTIONS;
  while (f < FUNCTIONS && strcmp(argv[1], SUBJECTS[f].name) != 0) f++;
  long count = f < FUNCTIONS ? strtol(argv[2], NULL, 10) : 0;
  if (count <= 0) {
    fputs("usage: check exp|ln|log2|log10|pow|sin|cos|tan|asin|acos|atan|atan2 COUNT\n", stderr);
    return 2;
  }
  sb_rng rng = sb_rng_new(f);
  for (long i = 0; i < count; i++) check(f, SUBJECTS[f].draw(&rng), i % FALLBACK_EVERY == 0, &rng);
  printf("{\"undecided\": %ld, \"ties\": %ld, \"estimateError\": %.3f, \"fallbacks\": %ld, "
         "\"fallbackError\": %g, \"undecidedOrdinary\": %ld}\n",
         seen.undecided, seen.ties, seen.estimate_error, seen.fallbacks, seen.fallback_error,
         undecided_ordinary(f, count, &rng));
  return seen.failures != 0;
}
