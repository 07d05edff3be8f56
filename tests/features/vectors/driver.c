#include "../../harness/driver.h"

static sb_vec2 take_vec2(void) {
  sb_fix128 x = take_fix128();
  return (sb_vec2){x, take_fix128()};
}

static sb_vec3 take_vec3(void) {
  sb_vec2 first = take_vec2();
  return (sb_vec3){first.x, first.y, take_fix128()};
}

static void put_vec2(sb_vec2 a) {
  put_fix128(a.x);
  put_fix128(a.y);
}

static void put_vec3(sb_vec3 a) {
  put_vec2((sb_vec2){a.x, a.y});
  put_fix128(a.z);
}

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

// The operation on values[at...] and values[from...] of one array, so that they may overlap.
static void run_array(void) {
  sb_fix128 k = take_fix128();
  size_t at = take_size(), from = take_size(), count = take_size(), total = 0;
  sb_fix128 *values = allocate((at > from ? at : from) + count, sizeof *values);
  while (more()) values[total++] = take_fix128();
  if (is("array_add")) sb_fix128_array_add(values + at, values + from, count);
  if (is("array_sub")) sb_fix128_array_sub(values + at, values + from, count);
  if (is("array_mul")) sb_fix128_array_mul(values + at, values + from, count);
  if (is("array_scale")) sb_fix128_array_scale(values + at, k, count);
  if (is("array_add_scaled")) sb_fix128_array_add_scaled(values + at, values + from, k, count);
  double *doubles = allocate(total, sizeof *doubles);
  sb_fix128_array_to_doubles(values, doubles, total);
  for (size_t i = 0; i < total; i++) {
    put_fix128(values[i]);
    put_double(doubles[i]);
  }
}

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
  } else if (is("array_add") || is("array_sub") || is("array_mul") || is("array_scale") ||
             is("array_add_scaled")) {
    run_array();
  } else {
    return false;
  }
  return true;
}
