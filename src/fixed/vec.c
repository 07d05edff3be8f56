// Vectors: the operations that go component by component, and the products.
#include "samebits/vec.h"
#include "samebits/functions.h"

sb_vec2 sb_vec2_add(sb_vec2 a, sb_vec2 b) {
  return (sb_vec2){sb_fix128_add(a.x, b.x), sb_fix128_add(a.y, b.y)};
}

sb_vec3 sb_vec3_add(sb_vec3 a, sb_vec3 b) {
  return (sb_vec3){sb_fix128_add(a.x, b.x), sb_fix128_add(a.y, b.y), sb_fix128_add(a.z, b.z)};
}

sb_vec2 sb_vec2_sub(sb_vec2 a, sb_vec2 b) {
  return (sb_vec2){sb_fix128_sub(a.x, b.x), sb_fix128_sub(a.y, b.y)};
}

sb_vec3 sb_vec3_sub(sb_vec3 a, sb_vec3 b) {
  return (sb_vec3){sb_fix128_sub(a.x, b.x), sb_fix128_sub(a.y, b.y), sb_fix128_sub(a.z, b.z)};
}

sb_vec2 sb_vec2_neg(sb_vec2 a) { return (sb_vec2){sb_fix128_neg(a.x), sb_fix128_neg(a.y)}; }

sb_vec3 sb_vec3_neg(sb_vec3 a) {
  return (sb_vec3){sb_fix128_neg(a.x), sb_fix128_neg(a.y), sb_fix128_neg(a.z)};
}

sb_vec2 sb_vec2_scale(sb_vec2 a, sb_fix128 k) {
  return (sb_vec2){sb_fix128_mul(a.x, k), sb_fix128_mul(a.y, k)};
}

sb_vec3 sb_vec3_scale(sb_vec3 a, sb_fix128 k) {
  return (sb_vec3){sb_fix128_mul(a.x, k), sb_fix128_mul(a.y, k), sb_fix128_mul(a.z, k)};
}

sb_vec2 sb_vec2_lerp(sb_vec2 a, sb_vec2 b, sb_fix128 t) {
  return (sb_vec2){sb_fix128_lerp(a.x, b.x, t), sb_fix128_lerp(a.y, b.y, t)};
}

sb_vec3 sb_vec3_lerp(sb_vec3 a, sb_vec3 b, sb_fix128 t) {
  return (sb_vec3){sb_fix128_lerp(a.x, b.x, t), sb_fix128_lerp(a.y, b.y, t),
                   sb_fix128_lerp(a.z, b.z, t)};
}

bool sb_vec2_equals(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_equals(a.x, b.x) && sb_fix128_equals(a.y, b.y);
}

bool sb_vec3_equals(sb_vec3 a, sb_vec3 b) {
  return sb_fix128_equals(a.x, b.x) && sb_fix128_equals(a.y, b.y) && sb_fix128_equals(a.z, b.z);
}

sb_fix128 sb_vec2_dot(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_add(sb_fix128_mul(a.x, b.x), sb_fix128_mul(a.y, b.y));
}

sb_fix128 sb_vec3_dot(sb_vec3 a, sb_vec3 b) {
  return sb_fix128_add(sb_vec2_dot((sb_vec2){a.x, a.y}, (sb_vec2){b.x, b.y}),
                       sb_fix128_mul(a.z, b.z));
}

sb_fix128 sb_vec2_length_squared(sb_vec2 a) { return sb_vec2_dot(a, a); }
sb_fix128 sb_vec3_length_squared(sb_vec3 a) { return sb_vec3_dot(a, a); }

sb_fix128 sb_vec2_cross(sb_vec2 a, sb_vec2 b) {
  return sb_fix128_sub(sb_fix128_mul(a.x, b.y), sb_fix128_mul(a.y, b.x));
}

sb_vec3 sb_vec3_cross(sb_vec3 a, sb_vec3 b) {
  return (sb_vec3){sb_vec2_cross((sb_vec2){a.y, a.z}, (sb_vec2){b.y, b.z}),
                   sb_vec2_cross((sb_vec2){a.z, a.x}, (sb_vec2){b.z, b.x}),
                   sb_vec2_cross((sb_vec2){a.x, a.y}, (sb_vec2){b.x, b.y})};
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
