/* Domain warping: moves points by noise, before another noise is sampled there. Include
 * <samebits.h>, not this file. */
#ifndef SAMEBITS_WARP_H
#define SAMEBITS_WARP_H

#include "noise.h"

SB_BEGIN_API

/* Not for callers: what an sb_warp holds. */
typedef struct {
  double amount;
  sb_noise axes[3];
} sbi_warp_state;

/* Must come from sb_warp_new. It is only read afterwards, so threads may share one. Assignment
 * copies it. Only its size is the same in every release. */
typedef struct {
  union {
    sbi_warp_state state;
    uint64_t room[1152];
  } opaque;
} sb_warp;

/* A warp that moves a point by up to `amount` units along each axis, which is from 0 to 1e12. The
 * seed, the frequency and the octaves are as in sb_noise_options. Refuses any outside its limits.
 */
SB_MUST_CHECK sb_status sb_warp_new(uint64_t seed, double amount, double frequency, int32_t octaves,
                                    sb_warp *out);

/* Moves `count` points in place. `points` holds the 2 or 3 coordinates of each in turn. Refuses
 * other dimensions, and a point that is not finite. The index of the first such point goes to
 * `refused`, unless that is null. */
SB_MUST_CHECK sb_status sb_warp_apply(const sb_warp *warp, double *points, size_t count,
                                      int dimensions, size_t *refused);
SB_MUST_CHECK sb_status sb_warp_apply_f32(const sb_warp *warp, float *points, size_t count,
                                          int dimensions, size_t *refused);

/* Writes the places of the region's samples to `points`, which has room for `capacity` points, and
 * applies the warp to them. `steps` has a step for each axis, or is null for the region's own.
 * Refuses what sb_noise_fill does, dimensions other than 2 and 3, and a place that is too large for
 * the type of `points`. */
SB_MUST_CHECK sb_status sb_warp_fill(const sb_warp *warp, const sb_noise_region *region,
                                     const double *steps, int dimensions, double *points,
                                     size_t capacity);
SB_MUST_CHECK sb_status sb_warp_fill_f32(const sb_warp *warp, const sb_noise_region *region,
                                         const double *steps, int dimensions, float *points,
                                         size_t capacity);

SB_END_API

#endif
