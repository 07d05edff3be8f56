/* Poisson-disk points. Include <samebits.h>, not this file.
 *
 * A seed and a radius define one endless set of points. Any two are more than `radius` apart, and
 * every place is within 1.5 * radius of one. Windows on the set join with no seam. */
#ifndef SAMEBITS_POISSON_DISK_H
#define SAMEBITS_POISSON_DISK_H

#include "core.h"

SB_BEGIN_API

/* The window holds the points with x <= px < x + width and y <= py < y + height.
 *
 * Refused: a radius outside [1e-100, 1e100]; a negative width or height; an edge that is not within
 * 2e12 * radius of the origin; (width / radius + 1) * (height / radius + 1) above 2e7. */
typedef struct {
  uint64_t seed; /* for the points of a JS seed, sb_hasher_finish of its parts */
  double radius, x, y, width, height;
} sb_poisson_disk_options;

/* The most points that such a window can hold: about twice what it will. */
SB_MUST_CHECK sb_status sb_poisson_disk_capacity(const sb_poisson_disk_options *options,
                                                 size_t *capacity);

/* Writes x0, y0, x1, y1, ... and gives the count of points. `points` has room for 2 * capacity
 * doubles; a capacity below sb_poisson_disk_capacity is refused. Takes time in proportion to that
 * capacity, and about 20 KB of stack. Two points come in the same order in every window. */
SB_MUST_CHECK sb_status sb_poisson_disk(const sb_poisson_disk_options *options, double *points,
                                        size_t capacity, size_t *count);

SB_END_API

#endif
