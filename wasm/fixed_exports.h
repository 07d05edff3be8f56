// The shapes of the exports on Fix128 values. Up to three arrive as words, and more are staged one
// after another at `operands`. The result goes to `io`.
#ifndef SB_WASM_FIXED_EXPORTS_H
#define SB_WASM_FIXED_EXPORTS_H

#include "exports.h"

#define UNARY(name)                                                                                \
  EXPORT(void, fix128_##name)(sb_fix128 * io, FIX_WORDS(a)) { *io = sb_fix128_##name(FIX(a)); }

#define BINARY(name)                                                                               \
  EXPORT(void, fix128_##name)(sb_fix128 * io, FIX_WORDS(a), FIX_WORDS(b)) {                        \
    *io = sb_fix128_##name(FIX(a), FIX(b));                                                        \
  }

#define TERNARY(name)                                                                              \
  EXPORT(void, fix128_##name)(sb_fix128 * io, FIX_WORDS(a), FIX_WORDS(b), FIX_WORDS(c)) {          \
    *io = sb_fix128_##name(FIX(a), FIX(b), FIX(c));                                                \
  }

// Exports sb_<vec>_<name>, whose arguments are the remaining expressions.
#define VEC(vec, name, result, ...)                                                                \
  EXPORT(void, vec##_##name)(sb_##result * io, const sb_##vec *operands) {                         \
    *io = sb_##vec##_##name(__VA_ARGS__);                                                          \
  }

// The Fix128 that follows n vectors.
#define SCALAR(n) operands[n].x

#endif
