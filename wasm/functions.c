// The correctly rounded functions of Fix128, and the calls that are built on them.
#include "fixed_exports.h"

UNARY(exp)
UNARY(ln)
UNARY(log2)
UNARY(log10)
UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(atan)
BINARY(pow)
BINARY(atan2)

EXPORT(void, fix128_sin_cos)(sb_fix128 *io, FIX_WORDS(a)) { sb_fix128_sin_cos(FIX(a), io); }

VEC(vec2, angle_to, fix128, operands[0], operands[1])
VEC(vec3, angle_to, fix128, operands[0], operands[1])
VEC(vec2, rotate, vec2, operands[0], SCALAR(1))
VEC(vec2, angle, fix128, operands[0])
VEC(vec2, from_angle, vec2, SCALAR(0))

EXPORT(void, rng_next_on_circle)(sb_rng *rng, sb_vec2 *io) { *io = sb_rng_next_on_circle(rng); }

SELF_TEST {
  sb_fix128 three = SB_FIX128_VALUE(at_run_time(3), 0);
  return sb_fix128_exp(sb_fix128_atan(sb_fix128_sin(sb_fix128_ln(three)))).lo == 0x11f066b2c06c35b8;
}
