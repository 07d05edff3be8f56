#include "../../harness/driver.h"

static sb_quat take_quat(void) {
  sb_vec3 v = take_vec3();
  return (sb_quat){v.x, v.y, v.z, take_fix128()};
}

static void put_quat(sb_quat q) {
  put_vec3((sb_vec3){q.x, q.y, q.z});
  put_fix128(q.w);
}

static sb_euler_order take_order(void) { return (sb_euler_order)take_u64(); }

static void put_saved(sb_quat q) {
  uint8_t bytes[SB_QUAT_BYTES];
  sb_quat_to_bytes(q, bytes);
  put_bytes(bytes, sizeof bytes);
  put_quat(sb_quat_from_bytes(bytes));
  double numbers[4];
  sb_quat_to_doubles(q, numbers);
  for (int i = 0; i < 4; i++) put_double(numbers[i]);
  sb_hasher hasher = sb_hasher_new();
  sb_hasher_add_quat(&hasher, q);
  put_u64(sb_hasher_finish(hasher));
}

static bool run_making(void) {
  sb_quat q;
  if (is("quat_from_numbers")) {
    double numbers[4];
    for (int i = 0; i < 4; i++) numbers[i] = take_double();
    if (accepted(sb_quat_from_doubles(numbers, &q))) put_quat(q);
  } else if (is("quat_from_axis_angle")) {
    sb_vec3 axis = take_vec3();
    put_quat(sb_quat_from_axis_angle(axis, take_fix128()));
  } else if (is("quat_from_euler")) {
    sb_vec3 angles = take_vec3();
    if (accepted(sb_quat_from_euler(angles.x, angles.y, angles.z, take_order(), &q))) put_quat(q);
  } else if (is("quat_from_vectors")) {
    sb_vec3 from = take_vec3();
    put_quat(sb_quat_from_vectors(from, take_vec3()));
  } else if (is("quat_look_along")) {
    sb_vec3 forward = take_vec3();
    put_quat(sb_quat_look_along(forward, take_vec3()));
  } else if (is("next_rotation")) {
    put_quat(sb_rng_next_rotation(take_rng()));
  } else {
    return false;
  }
  return true;
}

bool run_rotations(void) {
  if (is("quat_algebra")) {
    sb_quat a = take_quat(), b = take_quat();
    put_quat(sb_quat_mul(a, b));
    put_quat(sb_quat_conjugate(a));
    put_quat(sb_quat_normalize(a));
    put_fix128(sb_quat_dot(a, b));
    put_u64(sb_quat_equals(a, b));
    put_quat(SB_QUAT_IDENTITY);
  } else if (is("quat_saved")) {
    put_saved(take_quat());
  } else if (is("quat_rotate")) {
    sb_quat q = take_quat();
    put_vec3(sb_quat_rotate(q, take_vec3()));
  } else if (is("quat_arc")) {
    sb_quat a = take_quat(), b = take_quat();
    sb_fix128 k = take_fix128();
    put_fix128(sb_quat_angle_to(a, b));
    put_quat(sb_quat_slerp(a, b, k));
    put_quat(sb_quat_rotate_towards(a, b, k));
  } else if (is("quat_integrate")) {
    sb_quat q = take_quat();
    sb_vec3 velocity = take_vec3();
    sb_fix128 dt = take_fix128();
    for (size_t steps = take_size(); steps > 0; steps--) q = sb_quat_integrate(q, velocity, dt);
    put_quat(q);
  } else if (is("quat_to_euler")) {
    sb_quat q = take_quat();
    sb_vec3 angles;
    if (accepted(sb_quat_to_euler(q, take_order(), &angles))) put_vec3(angles);
  } else {
    return run_making();
  }
  return true;
}
