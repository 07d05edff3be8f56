// Vectors: the operations that go component by component, turns in the plane, and conversions.
#include "samebits/vec.h"
#include "samebits/functions.h"

// The linkable copies of the header's inline functions.
extern inline sb_vec2 sb_vec2_add(sb_vec2 a, sb_vec2 b);
extern inline sb_vec3 sb_vec3_add(sb_vec3 a, sb_vec3 b);
extern inline sb_vec2 sb_vec2_sub(sb_vec2 a, sb_vec2 b);
extern inline sb_vec3 sb_vec3_sub(sb_vec3 a, sb_vec3 b);
extern inline sb_vec2 sb_vec2_neg(sb_vec2 a);
extern inline sb_vec3 sb_vec3_neg(sb_vec3 a);
extern inline sb_vec2 sb_vec2_scale(sb_vec2 a, sb_fix128 k);
extern inline sb_vec3 sb_vec3_scale(sb_vec3 a, sb_fix128 k);
extern inline sb_vec2 sb_vec2_add_scaled(sb_vec2 a, sb_vec2 v, sb_fix128 k);
extern inline sb_vec3 sb_vec3_add_scaled(sb_vec3 a, sb_vec3 v, sb_fix128 k);
extern inline sb_vec2 sb_vec2_min(sb_vec2 a, sb_vec2 b);
extern inline sb_vec3 sb_vec3_min(sb_vec3 a, sb_vec3 b);
extern inline sb_vec2 sb_vec2_max(sb_vec2 a, sb_vec2 b);
extern inline sb_vec3 sb_vec3_max(sb_vec3 a, sb_vec3 b);
extern inline bool sb_vec2_equals(sb_vec2 a, sb_vec2 b);
extern inline bool sb_vec3_equals(sb_vec3 a, sb_vec3 b);
extern inline sb_fix128 sb_vec2_dot(sb_vec2 a, sb_vec2 b);
extern inline sb_fix128 sb_vec3_dot(sb_vec3 a, sb_vec3 b);
extern inline sb_fix128 sb_vec2_cross(sb_vec2 a, sb_vec2 b);
extern inline sb_vec3 sb_vec3_cross(sb_vec3 a, sb_vec3 b);
extern inline sb_fix128 sb_vec2_length_squared(sb_vec2 a);
extern inline sb_fix128 sb_vec3_length_squared(sb_vec3 a);
extern inline sb_fix128 sb_vec2_distance_squared(sb_vec2 a, sb_vec2 b);
extern inline sb_fix128 sb_vec3_distance_squared(sb_vec3 a, sb_vec3 b);

sb_vec2 sb_vec2_div(sb_vec2 a, sb_fix128 k) {
  return (sb_vec2){sb_fix128_div(a.x, k), sb_fix128_div(a.y, k)};
}

sb_vec3 sb_vec3_div(sb_vec3 a, sb_fix128 k) {
  return (sb_vec3){sb_fix128_div(a.x, k), sb_fix128_div(a.y, k), sb_fix128_div(a.z, k)};
}

sb_vec2 sb_vec2_lerp(sb_vec2 a, sb_vec2 b, sb_fix128 t) {
  return (sb_vec2){sb_fix128_lerp(a.x, b.x, t), sb_fix128_lerp(a.y, b.y, t)};
}

sb_vec3 sb_vec3_lerp(sb_vec3 a, sb_vec3 b, sb_fix128 t) {
  return (sb_vec3){sb_fix128_lerp(a.x, b.x, t), sb_fix128_lerp(a.y, b.y, t),
                   sb_fix128_lerp(a.z, b.z, t)};
}

sb_fix128 sb_vec2_angle(sb_vec2 a) { return sb_fix128_atan2(a.y, a.x); }

sb_vec2 sb_vec2_from_angle(sb_fix128 angle) {
  sb_fix128 sin_cos[2];
  sb_fix128_sin_cos(angle, sin_cos);
  return (sb_vec2){sin_cos[1], sin_cos[0]};
}

sb_vec2 sb_vec2_rotate(sb_vec2 a, sb_fix128 angle) {
  sb_vec2 turn = sb_vec2_from_angle(angle);
  return (sb_vec2){sb_fix128_sub(sb_fix128_mul(a.x, turn.x), sb_fix128_mul(a.y, turn.y)),
                   sb_fix128_add(sb_fix128_mul(a.x, turn.y), sb_fix128_mul(a.y, turn.x))};
}

void sb_vec2_to_doubles(sb_vec2 a, double out[2]) {
  out[0] = sb_fix128_to_double(a.x);
  out[1] = sb_fix128_to_double(a.y);
}

void sb_vec3_to_doubles(sb_vec3 a, double out[3]) {
  sb_vec2_to_doubles((sb_vec2){a.x, a.y}, out);
  out[2] = sb_fix128_to_double(a.z);
}

sb_status sb_vec2_from_doubles(const double values[2], sb_vec2 *out) {
  sb_vec2 a;
  sb_status status = sb_fix128_from_double(values[0], &a.x);
  if (status == SB_OK) status = sb_fix128_from_double(values[1], &a.y);
  if (status == SB_OK) *out = a;
  return status;
}

sb_status sb_vec3_from_doubles(const double values[3], sb_vec3 *out) {
  sb_vec2 first;
  sb_fix128 z;
  sb_status status = sb_vec2_from_doubles(values, &first);
  if (status == SB_OK) status = sb_fix128_from_double(values[2], &z);
  if (status == SB_OK) *out = (sb_vec3){first.x, first.y, z};
  return status;
}

void sb_vec2_to_bytes(sb_vec2 a, uint8_t out[32]) {
  sb_fix128_to_bytes(a.x, out);
  sb_fix128_to_bytes(a.y, out + 16);
}

void sb_vec3_to_bytes(sb_vec3 a, uint8_t out[48]) {
  sb_vec2_to_bytes((sb_vec2){a.x, a.y}, out);
  sb_fix128_to_bytes(a.z, out + 32);
}

sb_vec2 sb_vec2_from_bytes(const uint8_t bytes[32]) {
  return (sb_vec2){sb_fix128_from_bytes(bytes), sb_fix128_from_bytes(bytes + 16)};
}

sb_vec3 sb_vec3_from_bytes(const uint8_t bytes[48]) {
  sb_vec2 first = sb_vec2_from_bytes(bytes);
  return (sb_vec3){first.x, first.y, sb_fix128_from_bytes(bytes + 32)};
}
