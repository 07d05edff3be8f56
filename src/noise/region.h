// A caller's region, once it has been checked.
#ifndef SB_NOISE_REGION_H
#define SB_NOISE_REGION_H

#include "noise.h"

typedef struct {
  int64_t first[3];
  size_t sizes[3], count;
  double steps[3];
} noise_box;

// `steps` has a step for each axis, or is null for the region's own. `capacity` counts samples.
SB_MUST_CHECK sb_status sbi_noise_read_region(const sb_noise_region *region, const double *steps,
                                              int dimensions, size_t capacity, noise_box *out);

SB_INLINE double box_coordinate(const noise_box *box, int a, size_t index) {
  return f64_mul((double)(box->first[a] + (int64_t)index), box->steps[a]);
}

#endif
