// The operands lie one after another at `io`, and the result replaces them.
#include "exports.h"

// Exports sb_<vec>_<name>, whose arguments are the remaining expressions.
#define VEC(vec, name, result, ...)                                                                \
  EXPORT(void, vec##_##name)(void *io) {                                                           \
    const sb_##vec *v = io;                                                                        \
    *(result *)io = sb_##vec##_##name(__VA_ARGS__);                                                \
  }

// The Fix128 that follows n vectors.
#define SCALAR(n) v[n].x

#define SHARED(vec)                                                                                \
  VEC(vec, add, sb_##vec, v[0], v[1])                                                              \
  VEC(vec, sub, sb_##vec, v[0], v[1])                                                              \
  VEC(vec, neg, sb_##vec, v[0])                                                                    \
  VEC(vec, scale, sb_##vec, v[0], SCALAR(1))                                                       \
  VEC(vec, lerp, sb_##vec, v[0], v[1], SCALAR(2))                                                  \
  VEC(vec, normalize, sb_##vec, v[0])                                                              \
  VEC(vec, dot, sb_fix128, v[0], v[1])                                                             \
  VEC(vec, length_squared, sb_fix128, v[0])                                                        \
  VEC(vec, length, sb_fix128, v[0])                                                                \
  VEC(vec, distance, sb_fix128, v[0], v[1])                                                        \
  VEC(vec, angle_to, sb_fix128, v[0], v[1])

SHARED(vec2)
SHARED(vec3)
VEC(vec2, cross, sb_fix128, v[0], v[1])
VEC(vec3, cross, sb_vec3, v[0], v[1])
VEC(vec2, rotate, sb_vec2, v[0], SCALAR(1))
VEC(vec2, angle, sb_fix128, v[0])
VEC(vec2, from_angle, sb_vec2, SCALAR(0))
