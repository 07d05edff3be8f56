// The sine, cosine and tangent of doubles.
#include "math_exports.h"

UNARY(sin)
UNARY(cos)
UNARY(tan)

SELF_TEST { return gives(sb_math_sin, 1, 0.8414709848078965); }
