// The exponentials, logarithms and hyperbolic functions of doubles.
#include "math_exports.h"

UNARY(exp)
UNARY(expm1)
UNARY(log)
UNARY(log1p)
UNARY(log2)
UNARY(log10)
BINARY(pow)
UNARY(sinh)
UNARY(cosh)
UNARY(tanh)
UNARY(asinh)
UNARY(acosh)
UNARY(atanh)

SELF_TEST { return gives(sb_math_exp, 1, 2.718281828459045); }
