/* Vectors of Fix128. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_VEC_H
#define SAMEBITS_VEC_H

#include "fix128.h"

SB_BEGIN_API

typedef struct {
  sb_fix128 x, y;
} sb_vec2;

typedef struct {
  sb_fix128 x, y, z;
} sb_vec3;

/* clang-format off */
#ifdef __cplusplus
#define SB_VEC2_ZERO (sb_vec2{})
#define SB_VEC3_ZERO (sb_vec3{})
#else
#define SB_VEC2_ZERO ((sb_vec2){{0, 0}, {0, 0}})
#define SB_VEC3_ZERO ((sb_vec3){{0, 0}, {0, 0}, {0, 0}})
#endif
/* clang-format on */

/* The Fix128 operation on each component. */
sb_vec2 sb_vec2_add(sb_vec2 a, sb_vec2 b);
sb_vec3 sb_vec3_add(sb_vec3 a, sb_vec3 b);
sb_vec2 sb_vec2_sub(sb_vec2 a, sb_vec2 b);
sb_vec3 sb_vec3_sub(sb_vec3 a, sb_vec3 b);
sb_vec2 sb_vec2_neg(sb_vec2 a);
sb_vec3 sb_vec3_neg(sb_vec3 a);
sb_vec2 sb_vec2_scale(sb_vec2 a, sb_fix128 k);
sb_vec3 sb_vec3_scale(sb_vec3 a, sb_fix128 k);
sb_vec2 sb_vec2_lerp(sb_vec2 a, sb_vec2 b, sb_fix128 t);
sb_vec3 sb_vec3_lerp(sb_vec3 a, sb_vec3 b, sb_fix128 t);
bool sb_vec2_equals(sb_vec2 a, sb_vec2 b);
bool sb_vec3_equals(sb_vec3 a, sb_vec3 b);

/* Sums and differences of the rounded products, wrapping. */
sb_fix128 sb_vec2_dot(sb_vec2 a, sb_vec2 b);
sb_fix128 sb_vec3_dot(sb_vec3 a, sb_vec3 b);
sb_fix128 sb_vec2_cross(sb_vec2 a, sb_vec2 b);
sb_vec3 sb_vec3_cross(sb_vec3 a, sb_vec3 b);
sb_fix128 sb_vec2_length_squared(sb_vec2 a);
sb_fix128 sb_vec3_length_squared(sb_vec3 a);

/* The exact value rounded down, even where the squares would not fit; at most SB_FIX128_MAX. */
sb_fix128 sb_vec2_length(sb_vec2 a);
sb_fix128 sb_vec3_length(sb_vec3 a);
sb_fix128 sb_vec2_distance(sb_vec2 a, sb_vec2 b);
sb_fix128 sb_vec3_distance(sb_vec3 a, sb_vec3 b);

/* Within 2^-63 of unit length, however small or large the vector; zero for zero. */
sb_vec2 sb_vec2_normalize(sb_vec2 a);
sb_vec3 sb_vec3_normalize(sb_vec3 a);

/* The angle between the two, from 0 to pi, within 2^-64; 0 if either is zero. */
sb_fix128 sb_vec2_angle_to(sb_vec2 a, sb_vec2 b);
sb_fix128 sb_vec3_angle_to(sb_vec3 a, sb_vec3 b);

/* atan2(y, x) */
sb_fix128 sb_vec2_angle(sb_vec2 a);

/* (cos, sin) */
sb_vec2 sb_vec2_from_angle(sb_fix128 angle);

/* (x cos - y sin, x sin + y cos), each product rounded down. */
sb_vec2 sb_vec2_rotate(sb_vec2 a, sb_fix128 angle);

/* The saved form: that of each component in turn. */
#define SB_VEC2_BYTES 32
#define SB_VEC3_BYTES 48
void sb_vec2_to_bytes(sb_vec2 a, uint8_t out[SB_VEC2_BYTES]);
void sb_vec3_to_bytes(sb_vec3 a, uint8_t out[SB_VEC3_BYTES]);
sb_vec2 sb_vec2_from_bytes(const uint8_t bytes[SB_VEC2_BYTES]);
sb_vec3 sb_vec3_from_bytes(const uint8_t bytes[SB_VEC3_BYTES]);

SB_END_API

#endif
