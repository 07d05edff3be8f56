/* Simplex noise in 4D. Include <samebits.h>, not this file.
 *
 * Every value is a multiple of 2^-24 in [-1, 1], so it fits a float exactly. */
#ifndef SAMEBITS_NOISE4D_H
#define SAMEBITS_NOISE4D_H

#include "noise.h"

SB_BEGIN_API

/* Not for callers: what an sb_noise4d holds. */
typedef struct {
  uint32_t bias, s_curve_share;
  uint8_t octave_count;
  bool ridged, has_short_cut;
  struct {
    sbi_noise_axis axes[4];
    uint32_t weight;
  } octaves[SB_NOISE_MAX_OCTAVES];
} sbi_noise4d_state;

/* Must come from sb_noise4d_new. It is only read afterwards, so threads may share one. Assignment
 * copies it. Only its size is the same in every release. */
typedef struct {
  union {
    sbi_noise4d_state state;
    uint64_t room[512];
  } opaque;
} sb_noise4d;

/* Takes the seed, frequency, octaves, lacunarity, gain and fractal of the options. Refuses an
 * option outside its limits, a kind other than simplex or the default, a warp and a period. */
SB_MUST_CHECK sb_status sb_noise4d_new(const sb_noise_options *options, sb_noise4d *out);

/* The value at a point. Refuses NaN and infinity. */
SB_MUST_CHECK sb_status sb_noise4d_at(const sb_noise4d *noise, double x, double y, double z,
                                      double w, double *out);

/* Writes sb_noise4d_at of `count` points to `out`. `points` holds the four coordinates of each in
 * turn, and may not overlap `out`. Refuses a point that is not finite. The index of the first such
 * point goes to `refused`, unless that is null. */
SB_MUST_CHECK sb_status sb_noise4d_fill_at(const sb_noise4d *noise, const double *points,
                                           size_t count, float *out, size_t *refused);
SB_MUST_CHECK sb_status sb_noise4d_fill_at_f32(const sb_noise4d *noise, const float *points,
                                               size_t count, float *out, size_t *refused);

SB_END_API

#endif
