// The precise e^x, and the logarithm, which is e^x used to correct a guess.
#include "pair.h"
#include "tables/precise_table.h"

#define HALVINGS 8

// The two series have 22 terms in all, and are off by under 2^5.5 units. Each squaring doubles
// that. Taking out up to 1,083 times ln 2 adds under 2^10 units.
SB_NOINLINE int sbi_precise_exp(big *x) {
  big steps = *x;
  sbi_big_mul(&steps, &PRECISE_LOG2_E);
  sbi_precise_add(&steps, 0.5, 0);
  int scale = (int)(int64_t)steps.word[BIG_POINT];
  steps = sbi_precise_from(scale, 0);
  sbi_big_mul(&steps, &PRECISE_LN_2);
  sbi_big_sub(x, &steps);

  sbi_big_scale(x, -HALVINGS);
  big odd = sbi_precise_series(x, true, false);
  *x = sbi_precise_series(x, false, false);
  sbi_big_add(x, &odd);
  for (int i = 0; i < HALVINGS; i++) sbi_big_mul(x, x);
  return scale;
}

// guess + ln(1 + t), where 1 + t = a 2^scale e^-guess. As |t| is about 2^-42 at most, there are no
// more than six terms.
SB_NOINLINE void sbi_precise_log(big *a, int scale, double guess) {
  big t = sbi_precise_from(f64_neg(guess), 0);
  scale += sbi_precise_exp(&t);
  sbi_big_scale(a, scale);
  sbi_big_mul(&t, a);
  sbi_precise_add(&t, -1, 0);

  *a = sbi_precise_from(guess, 0);
  big power = t;
  for (uint32_t n = 1; n <= 6; n++) {
    big term = power;
    sbi_precise_divide_small(&term, n);
    (n % 2 ? sbi_big_add : sbi_big_sub)(a, &term);
    sbi_big_mul(&power, &t);
  }
}
