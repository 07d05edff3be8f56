// Rotations made from axes, from directions and by chance.
#include "exact.h"
#include "quat.h"

sb_quat sbi_quat_about(sb_vec3 unit_axis, sb_fix128 angle) {
  sb_vec2 half = sb_vec2_from_angle(fix_half(angle));
  return quat_make(sb_vec3_scale(unit_axis, half.y), half.x);
}

static bool is_zero(sb_vec3 a) { return sb_vec3_equals(a, SB_VEC3_ZERO); }

sb_quat sb_quat_from_axis_angle(sb_vec3 axis, sb_fix128 angle) {
  return is_zero(axis) ? SB_QUAT_IDENTITY : sbi_quat_about(sb_vec3_normalize(axis), angle);
}

// The axis is exact, so it needs no threshold for vectors that are nearly parallel.
sb_quat sb_quat_from_vectors(sb_vec3 from, sb_vec3 to) {
  sb_vec3 axis = sbi_perpendicular(from, to);
  if (is_zero(axis)) {
    bool more_x = u128_less(fix_magnitude(from.z), fix_magnitude(from.x));
    axis = sbi_perpendicular(more_x ? SB_VEC3_Z : SB_VEC3_X, from);
  }
  return sb_quat_from_axis_angle(axis, sb_vec3_angle_to(from, to));
}

// The rotation that takes the axes to x, y and z, by Shepperd's method. Each row is the quaternion
// times four times one of its own components, and the row with the largest is the most accurate.
static sb_quat from_axes(sb_vec3 x, sb_vec3 y, sb_vec3 z) {
  sb_fix128 xy = sb_fix128_add(x.y, y.x), wz = sb_fix128_sub(x.y, y.x);
  sb_fix128 yz = sb_fix128_add(y.z, z.y), wx = sb_fix128_sub(y.z, z.y);
  sb_fix128 zx = sb_fix128_add(z.x, x.z), wy = sb_fix128_sub(z.x, x.z);
  sb_fix128 more = sb_fix128_add(SB_FIX128_ONE, z.z), less = sb_fix128_sub(SB_FIX128_ONE, z.z);
  sb_fix128 sum = sb_fix128_add(x.x, y.y), difference = sb_fix128_sub(x.x, y.y);
  sb_fix128 squares[] = {sb_fix128_add(more, sum), sb_fix128_add(less, difference),
                         sb_fix128_sub(less, difference), sb_fix128_sub(more, sum)};
  sb_quat rows[] = {{wx, wy, wz, squares[0]},
                    {squares[1], xy, zx, wx},
                    {xy, squares[2], yz, wy},
                    {zx, yz, squares[3], wz}};
  int best = 0;
  for (int i = 1; i < 4; i++) {
    if (sb_fix128_gt(squares[i], squares[best])) best = i;
  }
  return sb_quat_normalize(rows[best]);
}

sb_quat sb_quat_look_along(sb_vec3 forward, sb_vec3 up) {
  sb_vec3 side = sbi_perpendicular(up, forward);
  if (is_zero(side)) return sb_quat_from_vectors(SB_VEC3_Z, forward);
  sb_vec3 x = sb_vec3_normalize(side), z = sb_vec3_normalize(forward);
  return from_axes(x, sb_vec3_cross(z, x), z);
}

// A uniform point of the unit disk, other than its centre. As in sb_rng_next_direction, the tries
// are limited so that even a damaged generator ends.
static sb_vec2 next_in_disk(sb_rng *rng) {
  for (int tries = 0; tries < 64; tries++) {
    sb_vec2 point;
    point.x = sb_rng_next_fix128_range(rng, sb_fix128_from_int(-1), SB_FIX128_ONE);
    point.y = sb_rng_next_fix128_range(rng, sb_fix128_from_int(-1), SB_FIX128_ONE);
    sb_fix128 square = sb_vec2_length_squared(point);
    if (square.hi == 0 && square.lo != 0) return point;
  }
  return SB_VEC2_Y;
}

// A uniform point of the sphere in four dimensions, by Marsaglia's method.
sb_quat sb_rng_next_rotation(sb_rng *rng) {
  sb_vec2 first = next_in_disk(rng);
  sb_fix128 rest = sb_fix128_sqrt(sb_fix128_sub(SB_FIX128_ONE, sb_vec2_length_squared(first)));
  sb_vec2 second = sb_vec2_scale(sb_vec2_normalize(next_in_disk(rng)), rest);
  return (sb_quat){first.x, first.y, second.x, second.y};
}
