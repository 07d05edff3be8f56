/* Correctly rounded functions of doubles. Include <samebits.h>, not this file.
 *
 * Each gives the double nearest to the true value, ties to even, with subnormals, and an infinity
 * on overflow. Special cases are those of ECMAScript's Math. An argument outside the domain gives
 * NaN, and every NaN result has the bits 0x7ff8000000000000. None sets errno, and the exception
 * flags that they leave mean nothing. Angles are in radians. */
#ifndef SAMEBITS_MATH_H
#define SAMEBITS_MATH_H

#include "core.h"

SB_BEGIN_API

/* For an angle of any size. An infinity gives NaN. */
double sb_math_sin(double x);
double sb_math_cos(double x);
double sb_math_tan(double x);

/* asin and acos take x from -1 to 1. acos gives 0 to pi, and the others -pi/2 to pi/2. */
double sb_math_asin(double x);
double sb_math_acos(double x);
double sb_math_atan(double x);

/* The angle of the point (x, y), from -pi to pi. It has the sign of y, even when y is a zero. */
double sb_math_atan2(double y, double x);

/* For any x. sinh and cosh overflow beyond about 710.48 in size. */
double sb_math_sinh(double x);
double sb_math_cosh(double x);
double sb_math_tanh(double x);

/* acosh takes x from 1 up. atanh takes x from -1 to 1, and is infinite at both ends. */
double sb_math_asinh(double x);
double sb_math_acosh(double x);
double sb_math_atanh(double x);

/* e^x. It overflows above about 709.78, and gives 0 below about -745.13. */
double sb_math_exp(double x);

/* e^x - 1, rounded once. */
double sb_math_expm1(double x);

/* The natural logarithm, for x >= 0. A zero gives minus infinity. */
double sb_math_log(double x);

/* log(1 + x), rounded once, for x >= -1. */
double sb_math_log1p(double x);

/* The logarithms to base 2 and 10. An exact power of the base gives an exact integer. */
double sb_math_log2(double x);
double sb_math_log10(double x);

/* x to the power y. Unlike C's pow, it gives NaN for 1 to the power NaN, and for 1 or -1 to an
 * infinite power. */
double sb_math_pow(double x, double y);

/* The cube root, with the sign of x. */
double sb_math_cbrt(double x);

/* sqrt(x^2 + y^2), rounded once. If either is infinite, so is the result, even beside a NaN. */
double sb_math_hypot(double x, double y);

/* The same for any number of values, in any order. With a count of 0 it gives 0, and `values` may
 * be null. */
double sb_math_hypot_array(const double *values, size_t count);

SB_END_API

#endif
