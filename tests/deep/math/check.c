// math-check NAME COUNT: compares a function with MPFR, holds each estimate to its bound, and
// forces the precise path on a share of the inputs and holds it to its own. Prints what it saw as
// JSON.
#include <math.h>
#include <stdlib.h>

#include "audit.h"

#define FORCED_ONE_IN 32

// The largest error of the call's estimates, as a share of its bound. The ends that the rounding
// test uses, rounded as it rounds them, must enclose the true value.
static double estimate_share(const subject *s, const input *in, const trace *t, mpfr_srcptr truth) {
  double worst = 0;
  for (int i = 0; i < t->estimate_count; i++) {
    estimate e = t->estimates[i].value;
    MPFR_DECL_INIT(low, 384);
    mpfr_mul_2si(low, truth, -t->estimates[i].scale, MPFR_RNDN);
    mpfr_setsign(low, low, e.high + e.low < 0, MPFR_RNDN);
    mpfr_sub_d(low, low, e.high, MPFR_RNDN);
    if (mpfr_cmp_d(low, e.low - e.error) < 0 || mpfr_cmp_d(low, e.low + e.error) > 0) {
      fail(s, in, t->result, "an estimate breaks its bound");
    }
    mpfr_sub_d(low, low, e.low, MPFR_RNDN);
    if (e.error > 0) worst = fmax(worst, fabs(mpfr_get_d(low, MPFR_RNDN)) / e.error);
  }
  return worst;
}

// The same for the precise path.
static double precise_share(const subject *s, const input *in, const trace *t, mpfr_srcptr truth) {
  big size = t->precise;
  sbi_big_negate_if(&size, big_is_negative(&size));
  MPFR_DECL_INIT(error, 384);
  mpfr_set_zero(error, 1);
  for (int i = BIG_WORDS - 1; i >= 0; i--) {
    mpfr_mul_2si(error, error, 64, MPFR_RNDN);
    mpfr_add_ui(error, error, size.word[i], MPFR_RNDN);
  }
  mpfr_mul_2si(error, error, t->precise_scale - 64 * BIG_POINT, MPFR_RNDN);
  mpfr_copysign(error, error, truth, MPFR_RNDN);
  mpfr_sub(error, error, truth, MPFR_RNDN);
  if (s->relative || fabs(t->result) > 1) mpfr_div(error, error, truth, MPFR_RNDN);
  double share = ldexp(fabs(mpfr_get_d(error, MPFR_RNDN)), -s->precise_bound);
  if (!(share < 1)) fail(s, in, t->result, "the precise path breaks its bound");
  return share;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const subject *s = subject_named(argv[1]);
  long count = strtol(argv[2], NULL, 10), undecided = 0, undecided_ordinary = 0, forced = 0;
  double worst_estimate = 0, worst_precise = 0;
  sb_rng rng = sb_rng_from_key(sb_hasher_new());
  MPFR_DECL_INIT(coarse, 120);
  MPFR_DECL_INIT(fine, 300);

  for (long i = 0; i < count; i++) {
    input in = draw_input(s, &rng, false);
    trace t = trace_call(s, &in, false);
    bool force = t.estimate_count > 0 && (is_undecided(&t) || i % FORCED_ONE_IN == 0);
    mpfr_ptr truth = force ? fine : coarse;
    uint64_t expected = bits_of(mpfr_result(s, &in, truth));
    if (bits_of(t.result) != expected) fail(s, &in, t.result, "wrong result");
    worst_estimate = fmax(worst_estimate, estimate_share(s, &in, &t, truth));
    undecided += is_undecided(&t);
    if (force) {
      forced++;
      t = trace_call(s, &in, true);
      if (bits_of(t.result) != expected) fail(s, &in, t.result, "wrong precise result");
      worst_estimate = fmax(worst_estimate, estimate_share(s, &in, &t, truth));
      if (t.has_precise) worst_precise = fmax(worst_precise, precise_share(s, &in, &t, truth));
    }

    in = draw_input(s, &rng, true);
    t = trace_call(s, &in, false);
    undecided_ordinary += is_undecided(&t);
  }
  printf("{\"estimateShare\": %.3f, \"preciseShare\": %.3g, \"forced\": %ld, \"undecided\": %ld, "
         "\"undecidedOrdinary\": %ld}\n",
         worst_estimate, worst_precise, forced, undecided, undecided_ordinary);
  return 0;
}
