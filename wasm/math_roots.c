// The cube root and hypot of doubles.
#include "math_exports.h"

UNARY(cbrt)
BINARY(hypot)

EXPORT(double, hypot_of_three)(double x, double y, double z) {
  return sb_math_hypot_array((const double[]){x, y, z}, 3);
}

EXPORT(double, hypot_array)(const double *values, uint32_t count) {
  return sb_math_hypot_array(values, count);
}

SELF_TEST { return gives(sb_math_cbrt, 2, 1.2599210498948732); }
