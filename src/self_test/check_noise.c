// Noise at scattered points with its gradients, a cell, noise in 4D, and a warp.
#include "../base/platform.h"
#include "checks.h"

// The checksum of the same calls on the model of the specification.
#define EXPECTED UINT64_C(0x72bec329ad87d937)

// More points than the widest vector holds.
enum { COUNT = 18, OCTAVES = 2 };
static const double FREQUENCY = 0.3;

static sb_noise_options options_of(sb_noise_kind kind) {
  sb_hasher key = sb_hasher_new();
  sb_hasher_add_int(&key, 1);
  sb_noise_options options = sb_noise_defaults(sb_hasher_finish(key));
  options.kind = kind;
  options.octaves = OCTAVES;
  options.frequency = FREQUENCY;
  return options;
}

// Each of these says whether every call was accepted. None is inlined, so that their large structs
// are never on the stack together.

static bool add_floats(sb_hasher *sum, const float *values, int count) {
  for (int i = 0; i < count; i++) {
    if (sb_hasher_add_f64(sum, values[i])) return false;
  }
  return true;
}

static SB_NOINLINE bool add_points(sb_hasher *sum, sb_noise_kind kind, const double *points,
                                   int dimensions) {
  sb_noise_options options = options_of(kind);
  sb_noise noise;
  float values[COUNT], gradients[3 * COUNT];
  return !sb_noise_new(&options, &noise) &&
         !sb_noise_fill_at(&noise, points, COUNT, dimensions, values, gradients, NULL) &&
         add_floats(sum, values, COUNT) && add_floats(sum, gradients, dimensions * COUNT);
}

static SB_NOINLINE bool add_cell(sb_hasher *sum, const double *point) {
  sb_noise_options options = options_of(SB_NOISE_CELLULAR);
  sb_noise noise;
  sb_noise_cell cell;
  if (sb_noise_new(&options, &noise) || sb_noise_cell_at(&noise, point[0], point[1], &cell))
    return false;
  sb_hasher_add_u64(sum, cell.id);
  return !sb_hasher_add_f64(sum, cell.x) && !sb_hasher_add_f64(sum, cell.y) &&
         !sb_hasher_add_f64(sum, cell.distance) && !sb_hasher_add_f64(sum, cell.edge);
}

static SB_NOINLINE bool add_4d(sb_hasher *sum, const double *points) {
  sb_noise_options options = options_of(SB_NOISE_SIMPLEX);
  sb_noise4d noise;
  float values[COUNT];
  return !sb_noise4d_new(&options, &noise) &&
         !sb_noise4d_fill_at(&noise, points, COUNT, values, NULL) && add_floats(sum, values, COUNT);
}

static SB_NOINLINE bool add_warp(sb_hasher *sum, double *points) {
  sb_warp warp;
  if (sb_warp_new(options_of(SB_NOISE_DEFAULT).seed, 0.7, FREQUENCY, OCTAVES, &warp) ||
      sb_warp_apply(&warp, points, COUNT, 2, NULL))
    return false;
  for (int i = 0; i < 2 * COUNT; i++) {
    if (sb_hasher_add_f64(sum, points[i])) return false;
  }
  return true;
}

bool sbi_check_noise(void) {
  double points[4 * COUNT];
  for (int i = 0; i < 4 * COUNT; i++) points[i] = i * i % 101 - 50;
  sb_hasher sum = sb_hasher_new();
  for (int kind = SB_NOISE_SIMPLEX; kind <= SB_NOISE_CELLULAR; kind++) {
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
      if (!add_points(&sum, (sb_noise_kind)kind, points, dimensions)) return false;
    }
  }
  return add_cell(&sum, points) && add_4d(&sum, points) && add_warp(&sum, points) &&
         sb_hasher_finish(sum) == EXPECTED;
}
