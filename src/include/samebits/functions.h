/* Elementary functions of Fix128. Include <samebits.h>, not this file.
 *
 * Each, but for the last three, gives the Fix128 nearest to the true value, or the largest or
 * smallest Fix128 for a value beyond the range. Angles are in radians. */
#ifndef SAMEBITS_FUNCTIONS_H
#define SAMEBITS_FUNCTIONS_H

#include "fix128.h"

SB_BEGIN_API

/* e to the power x. */
sb_fix128 sb_fix128_exp(sb_fix128 x);

/* These three give 0 for x <= 0. */
sb_fix128 sb_fix128_ln(sb_fix128 x);
sb_fix128 sb_fix128_log2(sb_fix128 x);
sb_fix128 sb_fix128_log10(sb_fix128 x);

/* x to the power y, ties to even. 1 if y is 0. 0 where there is no answer: for a negative x with a
 * fractional y, and for 0 with a negative y. */
sb_fix128 sb_fix128_pow(sb_fix128 x, sb_fix128 y);

/* These take an angle of any size. */
sb_fix128 sb_fix128_sin(sb_fix128 x);
sb_fix128 sb_fix128_cos(sb_fix128 x);
sb_fix128 sb_fix128_tan(sb_fix128 x);

/* The sine, then the cosine. */
void sb_fix128_sin_cos(sb_fix128 x, sb_fix128 out[2]);

/* These two first clamp x to [-1, 1]. */
sb_fix128 sb_fix128_asin(sb_fix128 x);
sb_fix128 sb_fix128_acos(sb_fix128 x);

/* From -pi/2 to pi/2. */
sb_fix128 sb_fix128_atan(sb_fix128 x);

/* The angle of the point (x, y), from -pi to pi: 0 at the origin, +pi for y = 0 and x < 0. */
sb_fix128 sb_fix128_atan2(sb_fix128 y, sb_fix128 x);

/* Degrees to radians and back, within 2^-64. The second wraps from about 1.6e17 radians. */
sb_fix128 sb_fix128_to_radians(sb_fix128 degrees);
sb_fix128 sb_fix128_to_degrees(sb_fix128 radians);

/* The angle less a whole number of SB_FIX128_TWO_PI: above -SB_FIX128_PI, and at most SB_FIX128_PI.
 */
sb_fix128 sb_fix128_wrap_angle(sb_fix128 angle);

SB_END_API

#endif
