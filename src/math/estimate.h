// Each function first makes an estimate in doubles, with a bound on its error. If both ends of that
// interval round to the same double, so does the true value. This is Ziv's rounding test. The few
// inputs that fail it go to precise.h.
#ifndef SB_MATH_ESTIMATE_H
#define SB_MATH_ESTIMATE_H

#include "pair.h"
#include "parts.h"

// The true value is within `error` of high + low. The bound also has room for the rounding of
// low + error in the test, which is about u |low|.
typedef struct {
  double high, low, error;
} estimate;

// A test that defines SB_MATH_AUDIT sees each estimate of |result| 2^-scale, and can refuse it to
// force the precise path.
#ifdef SB_MATH_AUDIT
bool sbi_audit_estimate(estimate e, int scale);
#else
#define sbi_audit_estimate(e, scale) true
#endif

SB_INLINE double midpoint_of(estimate e) { return f64_add(e.high, e.low); }

SB_INLINE bool ends_round_alike(estimate e, double *result) {
  *result = f64_add(e.high, f64_sub(e.low, e.error));
  return !SB_UNLIKELY(*result < f64_add(e.high, f64_add(e.low, e.error)));
}

// Whether the estimate settles a normal result.
SB_INLINE bool settles(estimate e, double *result) {
  return sbi_audit_estimate(e, 0) && ends_round_alike(e, result);
}

// The same for e 2^scale, where that is normal too.
SB_INLINE bool settles_scaled(estimate e, int scale, double *result) {
  if (!sbi_audit_estimate(e, scale) || !ends_round_alike(e, result)) return false;
  *result = f64_mul(*result, power_of_two(scale));
  return true;
}

// x + terms[0] x^3 + terms[1] x^5 + ..., for |x| < 2^-5, where the terms left out come to under u/4
// of the cubic one. Six roundings and the test's add 7u of it.
SB_INLINE estimate odd_series(double x, const double *terms, int count) {
  double square = f64_mul(x, x);
  double low = f64_mul(f64_mul(x, square), polynomial(square, terms, count));
  return (estimate){x, low, f64_mul(f64_abs(low), 0x1p-50)};
}

#define ODD_SERIES(x, terms) odd_series(x, terms, (int)(sizeof(terms) / sizeof *(terms)))

// Below 2^-27, such a series rounds to x, as its cubic term is at most x^3 / 3.
#define EXPONENT_OF_LEAST_CURVED (-27)

#endif
