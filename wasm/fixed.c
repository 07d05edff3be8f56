#include "exports.h"

#define UNARY(name)                                                                                \
  EXPORT(void, fix128_##name)(sb_fix128 * io, FIX_WORDS(a)) { *io = sb_fix128_##name(FIX(a)); }
#define BINARY(name)                                                                               \
  EXPORT(void, fix128_##name)(sb_fix128 * io, FIX_WORDS(a), FIX_WORDS(b)) {                        \
    *io = sb_fix128_##name(FIX(a), FIX(b));                                                        \
  }
#define HOT_BINARY(name) SB_HOT BINARY(name)
#define TERNARY(name)                                                                              \
  EXPORT(void, fix128_##name)(sb_fix128 * io) { *io = sb_fix128_##name(io[0], io[1], io[2]); }
#define CHECKED(name)                                                                              \
  EXPORT(sb_status, fix128_##name)(sb_fix128 * io, FIX_WORDS(a), FIX_WORDS(b)) {                   \
    return sb_fix128_##name(FIX(a), FIX(b), io);                                                   \
  }

UNARY(neg)
UNARY(abs)
UNARY(floor)
UNARY(ceil)
UNARY(trunc)
UNARY(round)
UNARY(sqrt)
BINARY(add)
BINARY(sub)
BINARY(mod)
BINARY(min)
BINARY(max)
TERNARY(clamp)
TERNARY(lerp)
CHECKED(checked_add)
CHECKED(checked_sub)
CHECKED(checked_mul)
CHECKED(checked_div)

HOT_BINARY(mul)
HOT_BINARY(div)

UNARY(exp)
UNARY(ln)
UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(atan)
BINARY(pow)
BINARY(atan2)

EXPORT(void, fix128_sin_cos)(sb_fix128 *io, FIX_WORDS(a)) { sb_fix128_sin_cos(FIX(a), io); }

EXPORT(int, fix128_compare)(FIX_WORDS(a), FIX_WORDS(b)) {
  return sb_fix128_compare(FIX(a), FIX(b));
}

EXPORT(sb_status, fix128_from_double)(sb_fix128 *io, double value) {
  return sb_fix128_from_double(value, io);
}

EXPORT(double, fix128_to_double)(FIX_WORDS(a)) { return sb_fix128_to_double(FIX(a)); }

EXPORT(double, fix128_to_int)(FIX_WORDS(a)) { return (double)sb_fix128_to_int(FIX(a)); }

EXPORT(sb_status, fix128_parse)(sb_fix128 *io, const char *text, size_t size) {
  return sb_fix128_parse(text, size, io);
}

EXPORT(void, fix128_format)(char *io, FIX_WORDS(a)) { sb_fix128_format(FIX(a), io); }

EXPORT(sb_status, fix128_to_fixed)(char *io, FIX_WORDS(a), int digits) {
  return sb_fix128_to_fixed(FIX(a), digits, io);
}

// wasm is little-endian, so an array of saved values is an array of sb_fix128.
#define ELEMENTWISE(name)                                                                          \
  EXPORT(void, array_##name)(sb_fix128 * values, const sb_fix128 *other, size_t count) {           \
    sb_fix128_array_##name(values, other, count);                                                  \
  }

ELEMENTWISE(add)
ELEMENTWISE(sub)
ELEMENTWISE(mul)

EXPORT(void, array_add_scaled)
(sb_fix128 *values, const sb_fix128 *other, size_t count, const sb_fix128 *io) {
  sb_fix128_array_add_scaled(values, other, *io, count);
}

EXPORT(void, array_scale)(sb_fix128 *values, size_t count, const sb_fix128 *io) {
  sb_fix128_array_scale(values, *io, count);
}

EXPORT(void, array_to_doubles)(const sb_fix128 *values, double *out, size_t count) {
  sb_fix128_array_to_doubles(values, out, count);
}
