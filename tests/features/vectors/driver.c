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

#define RUN_STEPS(vec, size)                                                                       \
  sb_##vec a = take_##vec(), b = take_##vec();                                                     \
  sb_fix128 k = take_fix128();                                                                     \
  put_##vec(sb_##vec##_add_scaled(a, b, k));                                                       \
  put_##vec(sb_##vec##_div(a, k));                                                                 \
  put_##vec(sb_##vec##_min(a, b));                                                                 \
  put_##vec(sb_##vec##_max(a, b));                                                                 \
  put_fix128(sb_##vec##_distance_squared(a, b));                                                   \
  put_##vec(sb_##vec##_clamp_length(a, k));                                                        \
  put_##vec(sb_##vec##_move_towards(a, b, k));                                                     \
  put_##vec(sb_##vec##_project(a, b));                                                             \
  put_##vec(sb_##vec##_reflect(a, b));                                                             \
  double numbers[size];                                                                            \
  sb_##vec##_to_doubles(a, numbers);                                                               \
  for (int i = 0; i < (size); i++) put_double(numbers[i])

#define RUN_FROM_NUMBERS(vec, size)                                                                \
  double numbers[size];                                                                            \
  for (int i = 0; i < (size); i++) numbers[i] = take_double();                                     \
  sb_##vec a;                                                                                      \
  if (accepted(sb_##vec##_from_doubles(numbers, &a))) put_##vec(a)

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
  } else if (is("vec2_steps")) {
    RUN_STEPS(vec2, 2);
  } else if (is("vec3_steps")) {
    RUN_STEPS(vec3, 3);
  } else if (is("vec2_from_numbers")) {
    RUN_FROM_NUMBERS(vec2, 2);
  } else if (is("vec3_from_numbers")) {
    RUN_FROM_NUMBERS(vec3, 3);
  } else if (is("vec_axes")) {
    put_vec2(SB_VEC2_X);
    put_vec2(SB_VEC2_Y);
    put_vec3(SB_VEC3_X);
    put_vec3(SB_VEC3_Y);
    put_vec3(SB_VEC3_Z);
  } else {
    return false;
  }
  return true;
}
