// What the modules of samebits/math share. They are split by the tables that they need.
#ifndef SB_WASM_MATH_EXPORTS_H
#define SB_WASM_MATH_EXPORTS_H

#include "../src/base/doubles.h"
#include "exports.h"

#define UNARY(name)                                                                                \
  EXPORT(double, name)(double x) { return sb_math_##name(x); }
#define BINARY(name)                                                                               \
  EXPORT(double, name)(double a, double b) { return sb_math_##name(a, b); }

// For the self-tests: whether the function takes x to the result. An export can inline its function
// only if it is the sole caller, so test one that has speed to spare.
SB_INLINE bool gives(double (*function)(double), double x, double result) {
  return f64_bits(function(f64_from_bits(at_run_time(f64_bits(x))))) == f64_bits(result);
}

#endif
