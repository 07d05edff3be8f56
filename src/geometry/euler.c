// Rotations to and from Euler angles.
#include "quat.h"

// The first, middle and last axis of each order.
static const uint8_t AXES[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                   {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

static bool is_known(sb_euler_order order) { return (unsigned)order <= SB_EULER_ZYX; }

sb_status sb_quat_from_euler(sb_fix128 x, sb_fix128 y, sb_fix128 z, sb_euler_order order,
                             sb_quat *out) {
  if (!is_known(order)) return SB_ERROR_EULER_ORDER;
  sb_quat turns[] = {sbi_quat_about(SB_VEC3_X, x), sbi_quat_about(SB_VEC3_Y, y),
                     sbi_quat_about(SB_VEC3_Z, z)};
  const uint8_t *axis = AXES[order];
  *out = sb_quat_mul(sb_quat_mul(turns[axis[0]], turns[axis[1]]), turns[axis[2]]);
  return SB_OK;
}

// Below this length, 2^-48, the direction of a pair says little, and the gimbal counts as locked.
#define LOCKED SB_FIX128_VALUE(0, 1 << 16)

static sb_vec2 rescaled(sb_vec2 a) {
  sb_fix128 components[] = {a.x, a.y};
  sbi_rescale(components, 2, DIRECTION_BITS);
  return (sb_vec2){components[0], components[1]};
}

// The angle of a less that of b, from -pi to pi.
static sb_fix128 angle_from(sb_vec2 b, sb_vec2 a) {
  return sb_fix128_atan2(sb_vec2_cross(b, a), sb_vec2_dot(b, a));
}

// After Bernardes and Viollet (2022). Sums and differences of the components make two pairs, whose
// angles are half the sum and half the difference of the first and last Euler angles. Near a pitch
// of 90 degrees one pair shrinks and loses its direction, but then that direction hardly matters.
sb_status sb_quat_to_euler(sb_quat q, sb_euler_order order, sb_vec3 *out) {
  if (!is_known(order)) return SB_ERROR_EULER_ORDER;
  q = sb_quat_normalize(q);
  const uint8_t *axis = AXES[order];
  bool cyclic = axis[1] == (axis[0] + 1) % 3;
  sb_fix128 parts[] = {q.x, q.y, q.z}, angles[3];
  sb_vec2 even = {q.w, parts[axis[0]]};
  sb_vec2 odd = {parts[axis[1]], cyclic ? parts[axis[2]] : sb_fix128_neg(parts[axis[2]])};
  sb_vec2 sum = sb_vec2_add(even, odd), difference = sb_vec2_sub(even, odd);
  sb_fix128 sum_length = sb_vec2_length(sum), difference_length = sb_vec2_length(difference);
  angles[axis[1]] = sb_fix128_atan2(sb_vec2_dot(sb_vec2_add(even, even), odd),
                                    sb_fix128_mul(sum_length, difference_length));

  if (sb_fix128_lt(sum_length, LOCKED)) sum = difference;
  if (sb_fix128_lt(difference_length, LOCKED)) difference = sum;
  sum = rescaled(sum);
  difference = rescaled(difference);
  angles[axis[0]] = angle_from((sb_vec2){difference.x, sb_fix128_neg(difference.y)}, sum);
  angles[axis[2]] = cyclic ? angle_from(difference, sum) : angle_from(sum, difference);
  *out = (sb_vec3){angles[0], angles[1], angles[2]};
  return SB_OK;
}
