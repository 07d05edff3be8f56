// A single point, with a layer in each lane.
#ifndef SB_NOISE_KERNELS_LAYER_LANES_H
#define SB_NOISE_KERNELS_LAYER_LANES_H

#include "../kernels.h"
#include "kinds.h"

_Static_assert(LANES == SB_NARROWEST_LANES, "only the narrowest path takes single points");

// A vector load would wait for the words that were just stored one by one, where a splat need not.
LANES_INLINE u32_lanes read_lanes(const layer_lanes *layers, const uint32_t words[LANES]) {
  return SB_UNLIKELY(!layers->has_one_layer) ? lanes_load(words) : lanes_splat(words[0]);
}

static SB_NOINLINE void place_layers(const layer_lanes *layers, lattice_row *row) {
  start_row(row, layers->form, layers->dimensions, LANES);
  int a = 0;
  do {
    const layer_lanes_axis *axis = &layers->axes[a];
    const cell_lanes cell = {read_lanes(layers, axis->low), read_lanes(layers, axis->high)};
    row->hashers[a] = (axis_hasher){axis_factor(a), read_lanes(layers, axis->salt),
                                    read_lanes(layers, axis->period)};
    set_axis(row->axes[a], cell, read_lanes(layers, axis->fraction), &row->hashers[a]);
    if (layers->form != FORM_SIMPLEX) set_blends(row, a);
  } while (++a < layers->dimensions);
}

void LANES_NAME(sbi_noise_layer_shares)(const layer_lanes *layers, uint32_t shares[LANES]) {
  lattice_row row;
  u32_lanes value;
  place_layers(layers, &row);
  kind_values(&row, &value);
  lanes_store(shares, octave_share(value, lanes_mask_if(layers->ridged),
                                   read_lanes(layers, layers->weight)));
}

SB_INLINE uint32_t first_lane(u32_lanes a) {
  uint32_t lanes[LANES];
  lanes_store(lanes, a);
  return lanes[0];
}

void LANES_NAME(sbi_noise_find_site)(const layer_lanes *layers, nearest_site *out) {
  lattice_row row;
  u32_lanes value;
  cellular_site site;
  place_layers(layers, &row);
  row.form = FORM_EDGE;
  cellular_values(&row, &value, &site);
  for (int a = 0; a < 3; a++) {
    out->offset[a] = (int32_t)first_lane(site.offset[a]);
    out->across[a] = (int32_t)first_lane(site.across[a]);
  }
  out->edge = first_lane(site.edge);
}

#endif
