// math-answers NAME...: prints the lines of tests/features/math/answers.txt. Every output is
// MPFR's. The library only helps to choose the inputs, by showing which ones its estimates cannot
// settle.
#include <float.h>
#include <math.h>
#include <string.h>

#include "audit.h"

static void answer(const subject *s, input in) {
  MPFR_DECL_INIT(truth, 64);
  print_line(stdout, s, &in, mpfr_result(s, &in, truth));
}

static void answer_special_cases(const subject *s, size_t arguments) {
  static const double SPECIAL[] = {0,  -0.0, 1,   -1,           0.5,     2,        -2,       3,
                                   -3, -0.5, NAN, DBL_TRUE_MIN, DBL_MAX, INFINITY, -INFINITY};
  const size_t count = sizeof SPECIAL / sizeof *SPECIAL;
  for (size_t i = 0; i < (arguments == 1 ? count : count * count); i++) {
    answer(s, (input){{SPECIAL[i % count], SPECIAL[i / count]}, arguments});
  }
}

static void answer_undecided(const subject *s, sb_rng *rng, bool ordinary, int count) {
  for (long tries = 0; count > 0 && tries < 10000000; tries++) {
    input in = draw_input(s, rng, ordinary);
    trace t = trace_call(s, &in, false);
    if (!is_undecided(&t)) continue;
    answer(s, in);
    count--;
  }
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    const subject *s = subject_named(argv[i]);
    sb_rng rng = sb_rng_new(3);
    int share = s->general.draw ? 3 : 1; // functions of several arguments have more kinds of input
    answer_undecided(s, &rng, true, 8);
    answer_undecided(s, &rng, false, 16 * share);
    for (int n = 0; n < 24 * share; n++) answer(s, draw_input(s, &rng, false));
    if (!strstr(s->name, "array")) answer_special_cases(s, s->general.draw ? 2 : 1);
  }
  return 0;
}
