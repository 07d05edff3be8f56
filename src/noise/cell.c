// The cell of cellular noise in which a point lies.
#include "single_point.h"

// An id is a one-to-one mix of a weighted sum of the cell's numbers. With these weights, no two
// cells in a box of 10^7, of any shape, have the same sum; tests/deep/cells checks that.
static const uint64_t ID_WEIGHTS[3] = {1, UINT64_C(0xd1b54a32d192ed03),
                                       UINT64_C(0xabc98388fb8fac03)};

#define FARTHEST 0x1p62

static double nearest_whole(double a) { return (double)(int64_t)f64_add(a, a < 0 ? -0.5 : 0.5); }

static SB_NOINLINE sb_status cell_at(const sb_noise *noise, int dimensions, double x, double y,
                                     double z, sb_noise_cell *out) {
  if (noise->form < FORM_DISTANCE) return SB_ERROR_NOT_CELLULAR;
  const double given[3] = {x, y, z};
  single_point point;
  if (!sbi_noise_read_point(noise, dimensions, given, &point)) return SB_ERROR_NOT_FINITE;
  layer_lanes lanes;
  nearest_site nearest;
  lanes.form = FORM_EDGE;
  sbi_noise_set_lanes(&point, noise->octaves, 1, &lanes);
  SB_NARROWEST(sbi_noise_find_site)(&lanes, &nearest);

  const sbi_noise_axis *axes = noise->octaves[0].axes;
  uint64_t sum = (uint64_t)axes[0].salt << 32 | axes[1].salt;
  double site[3] = {0}, square = 0, across = 0, across_in_units = 0;
  for (int a = 0; a < dimensions; a++) {
    const layer_lanes_axis *lane = &lanes.axes[a];
    const double cells = sbi_noise_cells_a_unit(&axes[a], noise->period[a]);
    const double size = f64_abs(given[a]);
    if (size >= FARTHEST || f64_mul(size, cells) >= FARTHEST) return SB_ERROR_OVERFLOW;

    // The site is placed from its own cell, so that every point of the cell finds the same bits.
    int32_t from_corner = nearest.offset[a] + (int32_t)(lane->fraction[0] >> 3); // Q29
    uint64_t cell = ((uint64_t)lane->high[0] << 32 | lane->low[0]) + (uint64_t)(from_corner >> 29);
    cell = position_wrap((position){cell, 0}, &axes[a]).cell;
    sum += cell * ID_WEIGHTS[a];
    double part = f64_mul(f64_sub((uint32_t)from_corner << 3, axes[a].offset), 0x1p-32);
    site[a] = f64_div(f64_add((double)(int64_t)cell, part), cells);

    double offset = f64_div(f64_mul(nearest.offset[a], 0x1p-29), cells);
    if (axes[a].repeats) { // the copy of the site that is near the point
      double push = point.warped ? (double)push_distance(point.pushes[a], &axes[a]) : 0;
      double near = f64_add(f64_add(given[a], f64_div(f64_mul(push, 0x1p-32), cells)), offset);
      double turns = nearest_whole(f64_div(f64_sub(near, site[a]), noise->period[a]));
      site[a] = f64_add(site[a], f64_mul(turns, noise->period[a]));
    }
    square = f64_add(square, f64_mul(offset, offset));
    // A border's normal, as a period may stretch the cells by a different factor along each axis.
    double normal =
        nearest.across[0] | nearest.across[1] | nearest.across[2] ? nearest.across[a] : 1;
    across = f64_add(across, f64_mul(normal, normal));
    normal = f64_mul(normal, cells);
    across_in_units = f64_add(across_in_units, f64_mul(normal, normal));
  }
  sb_rng mixer = sb_rng_from_key((sb_hasher){sum});
  out->id = sb_rng_next_u64(&mixer);
  out->x = site[0];
  out->y = site[1];
  out->z = site[2];
  out->distance = f64_sqrt(square);
  out->edge = f64_mul(f64_mul(nearest.edge, 0x1p-28), f64_sqrt(f64_div(across, across_in_units)));
  return SB_OK;
}

sb_status sb_noise_cell_at(const sb_noise *noise, double x, double y, sb_noise_cell *out) {
  return cell_at(noise, 2, x, y, 0, out);
}

sb_status sb_noise_cell_at_3d(const sb_noise *noise, double x, double y, double z,
                              sb_noise_cell *out) {
  return cell_at(noise, 3, x, y, z, out);
}
