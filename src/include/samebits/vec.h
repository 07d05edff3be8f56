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
#define SBI_WHOLE_VEC2(x, y) (sb_vec2{{0, x}, {0, y}})
#define SBI_WHOLE_VEC3(x, y, z) (sb_vec3{{0, x}, {0, y}, {0, z}})
#else
#define SBI_WHOLE_VEC2(x, y) ((sb_vec2){{0, x}, {0, y}})
#define SBI_WHOLE_VEC3(x, y, z) ((sb_vec3){{0, x}, {0, y}, {0, z}})
#endif
/* clang-format on */

#define SB_VEC2_ZERO SBI_WHOLE_VEC2(0, 0)
#define SB_VEC2_X SBI_WHOLE_VEC2(1, 0)
#define SB_VEC2_Y SBI_WHOLE_VEC2(0, 1)
#define SB_VEC3_ZERO SBI_WHOLE_VEC3(0, 0, 0)
#define SB_VEC3_X SBI_WHOLE_VEC3(1, 0, 0)
#define SB_VEC3_Y SBI_WHOLE_VEC3(0, 1, 0)
#define SB_VEC3_Z SBI_WHOLE_VEC3(0, 0, 1)

/* Component by component */

/* The exact sum, wrapping. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_add(sb_vec2 a, sb_vec2 b) {
  sb_vec2 sum = {sb_fix128_add(a.x, b.x), sb_fix128_add(a.y, b.y)};
  return sum;
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_add(sb_vec3 a, sb_vec3 b) {
  sb_vec3 sum = {sb_fix128_add(a.x, b.x), sb_fix128_add(a.y, b.y), sb_fix128_add(a.z, b.z)};
  return sum;
}

/* The exact difference, wrapping. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_sub(sb_vec2 a, sb_vec2 b) {
  sb_vec2 difference = {sb_fix128_sub(a.x, b.x), sb_fix128_sub(a.y, b.y)};
  return difference;
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_sub(sb_vec3 a, sb_vec3 b) {
  sb_vec3 difference = {sb_fix128_sub(a.x, b.x), sb_fix128_sub(a.y, b.y), sb_fix128_sub(a.z, b.z)};
  return difference;
}

/* The opposite vector. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_neg(sb_vec2 a) { return sb_vec2_sub(SB_VEC2_ZERO, a); }
SBI_ALWAYS_INLINE sb_vec3 sb_vec3_neg(sb_vec3 a) { return sb_vec3_sub(SB_VEC3_ZERO, a); }

/* Each component times k, rounded down. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_scale(sb_vec2 a, sb_fix128 k) {
  sb_vec2 scaled = {sb_fix128_mul(a.x, k), sb_fix128_mul(a.y, k)};
  return scaled;
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_scale(sb_vec3 a, sb_fix128 k) {
  sb_vec3 scaled = {sb_fix128_mul(a.x, k), sb_fix128_mul(a.y, k), sb_fix128_mul(a.z, k)};
  return scaled;
}

/* a + v * k */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_add_scaled(sb_vec2 a, sb_vec2 v, sb_fix128 k) {
  return sb_vec2_add(a, sb_vec2_scale(v, k));
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_add_scaled(sb_vec3 a, sb_vec3 v, sb_fix128 k) {
  return sb_vec3_add(a, sb_vec3_scale(v, k));
}

/* The lesser of each pair of components. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_min(sb_vec2 a, sb_vec2 b) {
  sb_vec2 least = {sb_fix128_min(a.x, b.x), sb_fix128_min(a.y, b.y)};
  return least;
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_min(sb_vec3 a, sb_vec3 b) {
  sb_vec3 least = {sb_fix128_min(a.x, b.x), sb_fix128_min(a.y, b.y), sb_fix128_min(a.z, b.z)};
  return least;
}

/* The greater of each pair of components. */
SBI_ALWAYS_INLINE sb_vec2 sb_vec2_max(sb_vec2 a, sb_vec2 b) {
  sb_vec2 greatest = {sb_fix128_max(a.x, b.x), sb_fix128_max(a.y, b.y)};
  return greatest;
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_max(sb_vec3 a, sb_vec3 b) {
  sb_vec3 greatest = {sb_fix128_max(a.x, b.x), sb_fix128_max(a.y, b.y), sb_fix128_max(a.z, b.z)};
  return greatest;
}

/* Whether every component is the same. */
SBI_ALWAYS_INLINE bool sb_vec2_equals(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_equals(a.x, b.x) && sb_fix128_equals(a.y, b.y);
}

SBI_ALWAYS_INLINE bool sb_vec3_equals(sb_vec3 a, sb_vec3 b) {
  return sb_fix128_equals(a.x, b.x) && sb_fix128_equals(a.y, b.y) && sb_fix128_equals(a.z, b.z);
}

/* Each component over k, rounded toward zero; zero if k is 0. */
sb_vec2 sb_vec2_div(sb_vec2 a, sb_fix128 k);
sb_vec3 sb_vec3_div(sb_vec3 a, sb_fix128 k);

/* sb_fix128_lerp of each component. */
sb_vec2 sb_vec2_lerp(sb_vec2 a, sb_vec2 b, sb_fix128 t);
sb_vec3 sb_vec3_lerp(sb_vec3 a, sb_vec3 b, sb_fix128 t);

/* Products */

/* The sum of the rounded products, wrapping. */
SBI_ALWAYS_INLINE sb_fix128 sb_vec2_dot(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_add(sb_fix128_mul(a.x, b.x), sb_fix128_mul(a.y, b.y));
}

SBI_ALWAYS_INLINE sb_fix128 sb_vec3_dot(sb_vec3 a, sb_vec3 b) {
  return sb_fix128_add(sb_fix128_add(sb_fix128_mul(a.x, b.x), sb_fix128_mul(a.y, b.y)),
                       sb_fix128_mul(a.z, b.z));
}

/* Differences of the rounded products, wrapping. In 2D it is the z component. */
SBI_ALWAYS_INLINE sb_fix128 sb_vec2_cross(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_sub(sb_fix128_mul(a.x, b.y), sb_fix128_mul(a.y, b.x));
}

SBI_ALWAYS_INLINE sb_vec3 sb_vec3_cross(sb_vec3 a, sb_vec3 b) {
  sb_vec3 product = {sb_fix128_sub(sb_fix128_mul(a.y, b.z), sb_fix128_mul(a.z, b.y)),
                     sb_fix128_sub(sb_fix128_mul(a.z, b.x), sb_fix128_mul(a.x, b.z)),
                     sb_fix128_sub(sb_fix128_mul(a.x, b.y), sb_fix128_mul(a.y, b.x))};
  return product;
}

/* The dot with itself, which wraps from a length of about 3e9. */
SBI_ALWAYS_INLINE sb_fix128 sb_vec2_length_squared(sb_vec2 a) { return sb_vec2_dot(a, a); }
SBI_ALWAYS_INLINE sb_fix128 sb_vec3_length_squared(sb_vec3 a) { return sb_vec3_dot(a, a); }

/* The squared length of a - b. */
SBI_ALWAYS_INLINE sb_fix128 sb_vec2_distance_squared(sb_vec2 a, sb_vec2 b) {
  return sb_vec2_length_squared(sb_vec2_sub(a, b));
}

SBI_ALWAYS_INLINE sb_fix128 sb_vec3_distance_squared(sb_vec3 a, sb_vec3 b) {
  return sb_vec3_length_squared(sb_vec3_sub(a, b));
}

/* Lengths and directions */

/* The exact value rounded down, even where the squares would not fit; at most SB_FIX128_MAX. */
sb_fix128 sb_vec2_length(sb_vec2 a);
sb_fix128 sb_vec3_length(sb_vec3 a);
sb_fix128 sb_vec2_distance(sb_vec2 a, sb_vec2 b);
sb_fix128 sb_vec3_distance(sb_vec3 a, sb_vec3 b);

/* Within 2^-63 of unit length, however small or large the vector; zero for zero. */
sb_vec2 sb_vec2_normalize(sb_vec2 a);
sb_vec3 sb_vec3_normalize(sb_vec3 a);

/* The vector itself if its length is at most `max`, else shortened to that, each component within
 * 2^-64. The result's length is never above `max`. A negative `max` counts as 0. */
sb_vec2 sb_vec2_clamp_length(sb_vec2 a, sb_fix128 max);
sb_vec3 sb_vec3_clamp_length(sb_vec3 a, sb_fix128 max);

/* The target itself if it is within max_step, else a point that much nearer to it. No component
 * passes the target's. A negative max_step counts as 0. */
sb_vec2 sb_vec2_move_towards(sb_vec2 a, sb_vec2 target, sb_fix128 max_step);
sb_vec3 sb_vec3_move_towards(sb_vec3 a, sb_vec3 target, sb_fix128 max_step);

/* The part of `a` along `onto`, which may have any length; zero if it is zero. For |a| < 2^60,
 * each component is within (|a| + 1) 2^-61. */
sb_vec2 sb_vec2_project(sb_vec2 a, sb_vec2 onto);
sb_vec3 sb_vec3_project(sb_vec3 a, sb_vec3 onto);

/* `a` less twice its projection on `normal`: its bounce off a surface with that normal. */
sb_vec2 sb_vec2_reflect(sb_vec2 a, sb_vec2 normal);
sb_vec3 sb_vec3_reflect(sb_vec3 a, sb_vec3 normal);

/* The angle between the two, from 0 to pi, within 2^-64; 0 if either is zero. */
sb_fix128 sb_vec2_angle_to(sb_vec2 a, sb_vec2 b);
sb_fix128 sb_vec3_angle_to(sb_vec3 a, sb_vec3 b);

/* atan2(y, x) */
sb_fix128 sb_vec2_angle(sb_vec2 a);

/* (cos, sin) */
sb_vec2 sb_vec2_from_angle(sb_fix128 angle);

/* (x cos - y sin, x sin + y cos), each product rounded down. */
sb_vec2 sb_vec2_rotate(sb_vec2 a, sb_fix128 angle);

/* Conversions */

/* sb_fix128_to_double and sb_fix128_from_double, with its refusals, of each component. */
void sb_vec2_to_doubles(sb_vec2 a, double out[2]);
void sb_vec3_to_doubles(sb_vec3 a, double out[3]);
SB_MUST_CHECK sb_status sb_vec2_from_doubles(const double values[2], sb_vec2 *out);
SB_MUST_CHECK sb_status sb_vec3_from_doubles(const double values[3], sb_vec3 *out);

/* The saved form: that of each component in turn. */
#define SB_VEC2_BYTES 32
#define SB_VEC3_BYTES 48
void sb_vec2_to_bytes(sb_vec2 a, uint8_t out[SB_VEC2_BYTES]);
void sb_vec3_to_bytes(sb_vec3 a, uint8_t out[SB_VEC3_BYTES]);
sb_vec2 sb_vec2_from_bytes(const uint8_t bytes[SB_VEC2_BYTES]);
sb_vec3 sb_vec3_from_bytes(const uint8_t bytes[SB_VEC3_BYTES]);

SB_END_API

#endif
