/* Ray casts and closest points. Include <samebits.h>, not this file.
 *
 * A cast finds the least t >= 0 at which origin + t * direction is in the shape, boundary included.
 * It returns whether there is one, and writes *t only if so. From inside, t is 0. The direction may
 * have any length, and t is a distance only if that is 1.
 *
 * Hit or miss is decided exactly, for all coordinates. t is the exact value rounded down, or
 * SB_FIX128_MAX if it is greater than that. */
#ifndef SAMEBITS_CASTS_H
#define SAMEBITS_CASTS_H

#include "vec.h"

SB_BEGIN_API

/* A solid sphere or circle. One with a negative radius is never hit. */
SB_MUST_CHECK bool sb_ray_sphere(sb_vec3 origin, sb_vec3 direction, sb_vec3 centre,
                                 sb_fix128 radius, sb_fix128 *t);
SB_MUST_CHECK bool sb_ray_circle(sb_vec2 origin, sb_vec2 direction, sb_vec2 centre,
                                 sb_fix128 radius, sb_fix128 *t);

/* A solid box or rectangle along the axes. One with min > max on some axis is never hit. */
SB_MUST_CHECK bool sb_ray_box(sb_vec3 origin, sb_vec3 direction, sb_vec3 min, sb_vec3 max,
                              sb_fix128 *t);
SB_MUST_CHECK bool sb_ray_rectangle(sb_vec2 origin, sb_vec2 direction, sb_vec2 min, sb_vec2 max,
                                    sb_fix128 *t);

/* The plane through `point`, from either side. One with a zero normal is never hit. */
SB_MUST_CHECK bool sb_ray_plane(sb_vec3 origin, sb_vec3 direction, sb_vec3 point, sb_vec3 normal,
                                sb_fix128 *t);

/* A triangle, from either side or edge on. One without area is the segment or point that it covers.
 */
SB_MUST_CHECK bool sb_ray_triangle(sb_vec3 origin, sb_vec3 direction, sb_vec3 a, sb_vec3 b,
                                   sb_vec3 c, sb_fix128 *t);

/* A segment in the plane. One of zero length is a point. */
SB_MUST_CHECK bool sb_ray_segment(sb_vec2 origin, sb_vec2 direction, sb_vec2 a, sb_vec2 b,
                                  sb_fix128 *t);

/* The point from a to b that is nearest to `point`: the exact one, each component rounded towards
 * that of a. */
sb_vec2 sb_vec2_closest_point_on_segment(sb_vec2 point, sb_vec2 a, sb_vec2 b);
sb_vec3 sb_vec3_closest_point_on_segment(sb_vec3 point, sb_vec3 a, sb_vec3 b);

SB_END_API

#endif
