// Rotations, ray casts, and the vector steps that round.
#include "checks.h"

// The checksum of the same calls on the model of the specification.
#define EXPECTED UINT64_C(0x2f288a7354a811ec)

// Sevenths and thirds, so that every bit of the fractions is in play.
static const sb_vec3 A = {SB_FIX128_RATIO(8, 7), SB_FIX128_RATIO(-2, 3), SB_FIX128_RATIO(20, 7)};
static const sb_vec3 B = {SB_FIX128_RATIO(-4, 3), SB_FIX128_RATIO(-5, 7), SB_FIX128_RATIO(1, 3)};
static const sb_vec3 C = {SB_FIX128_RATIO(1, 7), SB_FIX128_RATIO(7, 3), SB_FIX128_RATIO(-1, 3)};
static const sb_fix128 K = SB_FIX128_RATIO(1, 7);

static bool add_rotations(sb_hasher *sum) {
  sb_rng rng = sb_rng_new(1);
  sb_quat q = sb_rng_next_rotation(&rng), look = sb_quat_look_along(A, B), euler;
  sb_vec3 angles;
  if (sb_quat_from_euler(A.x, A.y, A.z, SB_EULER_YXZ, &euler) ||
      sb_quat_to_euler(q, SB_EULER_ZXY, &angles))
    return false;
  sb_hasher_add_quat(sum, euler);
  sb_hasher_add_vec3(sum, angles);
  sb_hasher_add_quat(sum, sb_quat_from_axis_angle(A, K));
  sb_hasher_add_quat(sum, sb_quat_from_vectors(A, B));
  sb_hasher_add_vec3(sum, sb_quat_rotate(q, A));
  sb_hasher_add_quat(sum, sb_quat_integrate(q, A, K));
  sb_hasher_add_fix128(sum, sb_quat_angle_to(q, look));
  sb_hasher_add_quat(sum, sb_quat_slerp(q, look, K));
  sb_hasher_add_quat(sum, sb_quat_rotate_towards(q, look, K));
  return true;
}

// The ray passes through the middle of the triangle, and hits every shape.
static bool add_casts(sb_hasher *sum) {
  sb_fix128 t[4];
  sb_vec3 origin = SB_VEC3_ZERO, direction = sb_vec3_add(sb_vec3_add(A, B), C);
  if (!sb_ray_sphere(origin, direction, A, A.z, &t[0]) ||
      !sb_ray_box(origin, direction, B, sb_vec3_max(A, C), &t[1]) ||
      !sb_ray_plane(origin, direction, A, A, &t[2]) ||
      !sb_ray_triangle(origin, direction, A, B, C, &t[3]))
    return false;
  for (int i = 0; i < 4; i++) sb_hasher_add_fix128(sum, t[i]);
  sb_hasher_add_vec3(sum, sb_vec3_closest_point_on_segment(B, A, C));
  return true;
}

bool sbi_check_geometry(void) {
  sb_hasher sum = sb_hasher_new();
  sb_hasher_add_fix128(&sum, sb_fix128_log2(K));
  sb_hasher_add_fix128(&sum, sb_fix128_log10(K));
  sb_hasher_add_vec3(&sum, sb_vec3_clamp_length(A, K));
  sb_hasher_add_vec3(&sum, sb_vec3_move_towards(A, B, K));
  sb_hasher_add_vec3(&sum, sb_vec3_project(A, B));
  sb_hasher_add_vec3(&sum, sb_vec3_reflect(A, B));
  return add_rotations(&sum) && add_casts(&sum) && sb_hasher_finish(sum) == EXPECTED;
}
