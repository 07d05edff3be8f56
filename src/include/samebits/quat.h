/* Rotations in space, as quaternions of Fix128. Include <samebits.h>, not this file.
 *
 * The conventions are those of three.js: axes are right-handed, +z is forward, and angles are in
 * radians. A quaternion that stands for a rotation has length 1, and q and -q are the same one.
 * docs/spec.md gives the error of each call; none of them divides by a value that may be zero. */
#ifndef SAMEBITS_QUAT_H
#define SAMEBITS_QUAT_H

#include "rng.h"

SB_BEGIN_API

typedef struct {
  sb_fix128 x, y, z, w;
} sb_quat;

/* clang-format off */
#ifdef __cplusplus
#define SB_QUAT_IDENTITY (sb_quat{{0, 0}, {0, 0}, {0, 0}, {0, 1}})
#else
#define SB_QUAT_IDENTITY ((sb_quat){{0, 0}, {0, 0}, {0, 0}, {0, 1}})
#endif
/* clang-format on */

/* XYZ turns a body about its own x axis, then about its own y, then about its own z. */
typedef enum {
  SB_EULER_XYZ = 0,
  SB_EULER_XZY = 1,
  SB_EULER_YXZ = 2,
  SB_EULER_YZX = 3,
  SB_EULER_ZXY = 4,
  SB_EULER_ZYX = 5
} sb_euler_order;

/* Making a rotation. No vector needs to have length 1. */

/* Anticlockwise, as seen from the tip of the axis. The identity for a zero axis. */
sb_quat sb_quat_from_axis_angle(sb_vec3 axis, sb_fix128 angle);

/* From the angles about x, y and z, whatever the order. Refuses an unknown order. */
SB_MUST_CHECK sb_status sb_quat_from_euler(sb_fix128 x, sb_fix128 y, sb_fix128 z,
                                           sb_euler_order order, sb_quat *out);

/* The shortest turn from one direction to the other; the identity if either is zero. Exact
 * opposites give a half turn: about (-y, x, 0) of `from` if |x| > |z|, else about (0, -z, y). */
sb_quat sb_quat_from_vectors(sb_vec3 from, sb_vec3 to);

/* Turns +z to `forward`, and +y as near to `up` as it can. If the two are parallel or either is
 * zero, it is sb_quat_from_vectors(SB_VEC3_Z, forward). */
sb_quat sb_quat_look_along(sb_vec3 forward, sb_vec3 up);

/* Uniform over all rotations. Draws two u64 a try, until two tries succeed; 79% of them do. */
sb_quat sb_rng_next_rotation(sb_rng *rng);

/* Algebra */

/* The rotation b, and then a. Each product is rounded down. */
sb_quat sb_quat_mul(sb_quat a, sb_quat b);

/* The opposite rotation. */
sb_quat sb_quat_conjugate(sb_quat q);

/* Within 2^-63 of length 1, however small or large q is; the identity for zero. */
sb_quat sb_quat_normalize(sb_quat q);

/* The sum of the rounded products, wrapping. */
sb_fix128 sb_quat_dot(sb_quat a, sb_quat b);

/* Whether every component is the same, so q does not equal -q. */
bool sb_quat_equals(sb_quat a, sb_quat b);

/* Using a rotation. The first four need quaternions of length 1. */

/* The vector after the turn. For |v| < 2^60, each component is within (|v| + 1) 2^-59. */
sb_vec3 sb_quat_rotate(sb_quat q, sb_vec3 v);

/* The angle of the shortest turn from a to b, from 0 to pi. */
sb_fix128 sb_quat_angle_to(sb_quat a, sb_quat b);

/* The share t of the shortest turn from a to b: exactly a at 0, and exactly b at 1. Beyond those,
 * it goes on turning. */
sb_quat sb_quat_slerp(sb_quat a, sb_quat b, sb_fix128 t);

/* The target itself if it is within max_angle, else q turned that far towards it. A negative
 * max_angle counts as 0. */
sb_quat sb_quat_rotate_towards(sb_quat q, sb_quat target, sb_fix128 max_angle);

/* q after spinning for a time dt, at an angular velocity given in the world's axes. For any q
 * shorter than 2^31, the result is within 2^-60 of length 1. */
sb_quat sb_quat_integrate(sb_quat q, sb_vec3 angular_velocity, sb_fix128 dt);

/* The angles about x, y and z that rebuild the rotation. The order's middle one is from -pi / 2 to
 * pi / 2, and at those ends its last one is 0. Refuses an unknown order. */
SB_MUST_CHECK sb_status sb_quat_to_euler(sb_quat q, sb_euler_order order, sb_vec3 *out);

/* Conversions, in the order x, y, z, w */

/* sb_fix128_to_double and sb_fix128_from_double, with its refusals, of each component. */
void sb_quat_to_doubles(sb_quat q, double out[4]);
SB_MUST_CHECK sb_status sb_quat_from_doubles(const double values[4], sb_quat *out);

/* The saved form: that of each component in turn. */
#define SB_QUAT_BYTES 64
void sb_quat_to_bytes(sb_quat q, uint8_t out[SB_QUAT_BYTES]);
sb_quat sb_quat_from_bytes(const uint8_t bytes[SB_QUAT_BYTES]);

/* Adds the saved bytes to a key or checksum. */
void sb_hasher_add_quat(sb_hasher *hasher, sb_quat q);

SB_END_API

#endif
