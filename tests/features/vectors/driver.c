#include "../../harness/driver.h"

// Each of these lines has two vectors and a scalar, and gives every result that they allow.
#define PUT_SHARED(vec, size)                                                                      \
  put_##vec(sb_##vec##_add(a, b));                                                                 \
  put_##vec(sb_##vec##_sub(a, b));                                                                 \
  put_##vec(sb_##vec##_neg(a));                                                                    \
  put_##vec(sb_##vec##_scale(a, k));                                                               \
  put_##vec(sb_##vec##_lerp(a, b, k));                                                             \
  put_fix128(sb_##vec##_dot(a, b));                                                                \
  put_fix128(sb_##vec##_length_squared(a));                                                        \
  put_fix128(sb_##vec##_length(a));                                                                \
  put_fix128(sb_##vec##_distance(a, b));                                                           \
  put_##vec(sb_##vec##_normalize(a));                                                              \
  put_fix128(sb_##vec##_angle_to(a, b));                                                           \
  put_u64(sb_##vec##_equals(a, b));                                                                \
  uint8_t bytes[size];                                                                             \
  sb_##vec##_to_bytes(a, bytes);                                                                   \
  put_bytes(bytes, size);                                                                          \
  put_##vec(sb_##vec##_from_bytes(bytes))

bool run_vectors(void) {
  if (is("vec2")) {
    sb_vec2 a = take_vec2(), b = take_vec2();
    sb_fix128 k = take_fix128();
    PUT_SHARED(vec2, 32);
    put_fix128(sb_vec2_cross(a, b));
    put_fix128(sb_vec2_angle(a));
    put_vec2(sb_vec2_rotate(a, k));
    put_vec2(sb_vec2_from_angle(k));
  } else if (is("vec3")) {
    sb_vec3 a = take_vec3(), b = take_vec3();
    sb_fix128 k = take_fix128();
    PUT_SHARED(vec3, 48);
    put_vec3(sb_vec3_cross(a, b));
  } else {
    return false;
  }
  return true;
}
