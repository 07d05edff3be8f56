// math-sweep NAME COUNT: checks many more results of the ordinary build than math-check has time
// for. A result passes if the C library's long double, moved by a 2^60th part either way, rounds to
// it. That is at least eight of its steps. MPFR judges all the others.
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "subjects.h"

static bool libm_confirms(long double value, double result) {
  if (LDBL_MANT_DIG < 64) return false;
  if (isnan(value)) return bits_of(result) == bits_of(NAN);
  return bits_of((double)(value * (1 - 0x1p-60L))) == bits_of(result) &&
         bits_of((double)(value * (1 + 0x1p-60L))) == bits_of(result);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const subject *s = subject_named(argv[1]);
  long count = strtol(argv[2], NULL, 10), judged = 0;
  sb_rng rng = sb_rng_new(2);
  MPFR_DECL_INIT(truth, 56);
  for (long i = 0; i < count; i++) {
    input in = draw_input(s, &rng, false);
    double result = our_result(s, &in);
    if (libm_confirms(libm_result(s, &in), result)) continue;
    judged++;
    if (bits_of(mpfr_result(s, &in, truth)) != bits_of(result))
      fail(s, &in, result, "wrong result");
  }
  printf("%s: no difference in %ld inputs, of which MPFR judged %ld\n", s->name, count, judged);
  return 0;
}
