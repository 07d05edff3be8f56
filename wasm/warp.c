#define USES_SIMD
#include "noise_exports.h"

EXPORT(sb_status, warp_new)
(sb_warp *out, U64_WORDS(seed), double amount, double frequency, int32_t octaves) {
  return sb_warp_new(U64(seed), amount, frequency, octaves, out);
}

// `io` gets the index of a refused point.
EXPORT(sb_status, warp_apply)
(const sb_warp *warp, void *points, bool are_floats, size_t count, int dimensions, size_t *io) {
  return are_floats ? sb_warp_apply_f32(warp, points, count, dimensions, io)
                    : sb_warp_apply(warp, points, count, dimensions, io);
}

EXPORT(sb_status, warp_fill)
(const sb_warp *warp, void *points, bool are_floats, int dimensions, REGION_PARAMETERS) {
  return are_floats ? sb_warp_fill_f32(warp, REGION, STEPS, dimensions, points, SIZE_MAX)
                    : sb_warp_fill(warp, REGION, STEPS, dimensions, points, SIZE_MAX);
}

// A push of 2^24 moves each coordinate by a whole number.
SELF_TEST {
  double point[3] = {100, -200, 300};
  sb_warp warp;
  return !sb_warp_new(at_run_time(0xcbf29ce484222325), 0x1p24, 0.03125, 3, &warp) &&
         !sb_warp_apply(&warp, point, 1, 3, NULL) && point[0] + point[1] + point[2] == 8722453;
}
