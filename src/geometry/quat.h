// What the files about rotations share.
#ifndef SB_GEOMETRY_QUAT_H
#define SB_GEOMETRY_QUAT_H

#include "../fixed/components.h"
#include "samebits/functions.h"
#include "samebits/quat.h"

SB_INLINE sb_quat quat_make(sb_vec3 v, sb_fix128 w) { return (sb_quat){v.x, v.y, v.z, w}; }
SB_INLINE sb_vec3 quat_vector(sb_quat q) { return (sb_vec3){q.x, q.y, q.z}; }

// Rounded away from zero, so that half of SB_FIX128_PI is SB_FIX128_HALF_PI.
SB_INLINE sb_fix128 fix_half(sb_fix128 a) {
  return fix_with_sign(u128_shr(u128_add64(fix_magnitude(a), 1), 1), a.hi < 0);
}

// sb_quat_from_axis_angle for an axis of length 1.
sb_quat sbi_quat_about(sb_vec3 unit_axis, sb_fix128 angle);

#endif
