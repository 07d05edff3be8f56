// Cellular noise (Worley, 1996), with one point anywhere in each lattice cell. The result is that
// of the whole block of cells within two of the sample's. A cell is skipped only when it cannot
// matter to any lane, so a lane's neighbours never change its bits.
#ifndef SB_NOISE_KERNELS_CELLULAR_H
#define SB_NOISE_KERNELS_CELLULAR_H

#include "lattice.h"

// Along an axis, the cells are 0, -1, 1, -2 and 2 from the sample's, in the order that settles
// ties.
enum { NEAR_SPAN = 3, SPAN = 5 };

typedef struct {
  u32_lanes key;
  u32_lanes corner; // from the sample, Q29
  u32_lanes gap;    // at most the squared distance to the cell along this axis, Q26
} cellular_slab;

typedef struct {
  u32_lanes offset[3]; // from the sample, Q29
  u32_lanes square;    // of the distance, Q26
  u32_lanes hash;
} cellular_point;

LANES_INLINE void cellular_slabs(const axis_hasher *hasher, const axis_lanes *p, int span,
                                 cellular_slab out[SPAN]) {
  cell_lanes before = p->cell, after = before;
  u32_lanes behind = 0 - (p->fraction >> 3), ahead = behind;
  out[0] = (cellular_slab){p->keys[0], behind, lanes_splat(0)};
  for (int i = 1; i < span; i += 2) {
    u32_lanes gap = (0 - behind) >> 16; // Q13
    before = cell_before(before, hasher->period);
    behind -= ONE_Q30 / 2;
    out[i] = (cellular_slab){axis_key(before, hasher), behind, gap * gap};
    after = cell_after(after, hasher->period);
    ahead += ONE_Q30 / 2;
    out[i + 1] = (cellular_slab){axis_key(after, hasher), ahead, (ahead >> 16) * (ahead >> 16)};
  }
}

// Ten bits of the hash place the point along each axis.
LANES_INLINE void cellular_place(cellular_point *point, int a, const cellular_slab *slab) {
  point->offset[a] = slab->corner + (point->hash << 10 * a >> 22 << 19);
  point->square += lanes_mul_high(point->offset[a], point->offset[a]);
}

// z is null in 2D.
LANES_INLINE cellular_point cellular_point_in(const cellular_slab *x, const cellular_slab *y,
                                              const cellular_slab *z) {
  cellular_point point = {.hash = point_hash(z ? x->key ^ y->key ^ z->key : x->key ^ y->key)};
  cellular_place(&point, 0, x);
  cellular_place(&point, 1, y);
  if (z) cellular_place(&point, 2, z);
  return point;
}

// 2^12 a / sqrt(b), to 22 bits, for b below 2^30. Where that is 2^28 or more, the result may be
// cut, but not below 2^28.
LANES_TARGET static SB_NOINLINE u32_lanes over_root(u32_lanes a, u32_lanes b) {
  SB_UNROLL_ALWAYS
  for (int shift = 8; shift > 0; shift /= 2) {
    // Hidden, or clang shifts each lane by a count of its own, which SIMD128 lacks.
    u32_lanes small = lanes_hide(lanes_less(b, lanes_splat(ONE_Q30 >> 2 * shift)));
    a = lanes_select(small, lanes_min(a, lanes_splat((2 * ONE_Q30 - 1) >> shift)) << shift, a);
    b = lanes_select(small, b << 2 * shift, b);
  }
  // Newton's steps toward 1 / sqrt(b), with b now Q30 in [1/4, 1): two in Q14, and one in Q29.
  u32_lanes rough = b >> 15, y = 34980 - (39 * rough >> 6);
  for (int i = 0; i < 2; i++) y = y * ((6 * ONE_Q28 - (rough * y >> 14) * y) >> 14) >> 16;
  u32_lanes factor = 6 * ONE_Q28 - 4 * lanes_mul_high(2 * b, y * y); // Q29
  return lanes_mul_high(a, 4 * lanes_mul_high(lanes_hide(y << 15), factor));
}

typedef struct {
  cellular_point nearest;
  u32_lanes distance;  // to the nearest point, Q27
  u32_lanes edge;      // the distance to the nearest border so far, Q28
  u32_lanes across[3]; // from the nearest point to the one beyond that border, Q10
  u32_lanes reach;     // no point at this squared distance or more can matter, Q26
} cellular_search;

typedef enum { FIND_DISTANCE, FIND_POINT, FIND_EDGE } cellular_goal;

LANES_INLINE void keep_nearest(cellular_search *search, const cellular_point *point,
                               cellular_goal goal) {
  cellular_point *nearest = &search->nearest;
  if (goal == FIND_POINT) {
    u32_lanes nearer = lanes_less(point->square, search->reach);
    nearest->hash = lanes_select(nearer, point->hash, nearest->hash);
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++)
      nearest->offset[a] = lanes_select(nearer, point->offset[a], nearest->offset[a]);
  }
  search->reach = lanes_min(point->square, search->reach);
}

// A point's border is at least half its extra distance away. The margin of 2^-9 is several times
// the worst rounding.
LANES_INLINE void set_edge(cellular_search *search, u32_lanes edge) {
  u32_lanes reach = ((search->distance + edge) >> 14) + 16; // Q13
  search->edge = edge;
  search->reach = reach * reach;
}

// The border between the nearest point n and a point p is (|p|^2 - |n|^2) / 2|p - n| away.
LANES_INLINE void keep_edge(cellular_search *search, const cellular_point *point) {
  u32_lanes extra = point->square - search->nearest.square, apart = lanes_splat(0); // Q26, Q20
  u32_lanes sides[3];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 3; a++) {
    sides[a] =
        lanes_shift_down(point->offset[a], 19) - lanes_shift_down(search->nearest.offset[a], 19);
    apart += sides[a] * sides[a];
  }
  // Most borders lose by far, which their squares show without a root.
  u32_lanes rough = extra >> 16, twice = (search->edge >> 13) + 32; // Q10, Q14
  u32_lanes other = lanes_less(lanes_splat(0), apart);
  u32_lanes may_win =
      other & lanes_less(rough * rough - 1, lanes_mul_high(apart << 4, twice * twice));
  if (!lanes_any(may_win)) return;
  u32_lanes edge = over_root(extra >> 1, apart), wins = other & lanes_less(edge, search->edge);
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 3; a++) search->across[a] = lanes_select(wins, sides[a], search->across[a]);
  set_edge(search, lanes_select(wins, edge, search->edge));
}

LANES_INLINE void cellular_scan(cellular_search *search, cellular_slab slabs[3][SPAN],
                                int dimensions, int span, cellular_goal goal) {
  for (const cellular_slab *z = slabs[2]; z < slabs[2] + (dimensions == 3 ? span : 1); z++) {
    for (const cellular_slab *y = slabs[1]; y < slabs[1] + span; y++) {
      u32_lanes gap = z->gap + y->gap;
      if (!lanes_any(lanes_less(gap, search->reach))) continue;
      for (const cellular_slab *x = slabs[0]; x < slabs[0] + span; x++) {
        if (!lanes_any(lanes_less(gap + x->gap, search->reach))) continue;
        cellular_point point = cellular_point_in(x, y, dimensions == 3 ? z : NULL);
        if (goal == FIND_EDGE) {
          keep_edge(search, &point);
        } else {
          keep_nearest(search, &point, goal);
        }
      }
    }
  }
}

// length - 1, Q30 from Q28, up to a length of 3/2. From there a cubic eases it to 1 at a length of
// 3, so that the rare wide cell has no flat top.
LANES_TARGET static SB_NOINLINE u32_lanes cellular_value(u32_lanes length) {
  u32_lanes far = lanes_less(lanes_splat(3 * ONE_Q28 / 2), length), near = 4 * length - ONE_Q30;
  if (!lanes_any(far)) return near;
  u32_lanes left = 3 * ONE_Q28 - lanes_min(length, lanes_splat(3 * ONE_Q28));
  u32_lanes rest =
      4 * lanes_mul_high(4 * left, lanes_hide(lanes_splat(0x55555555))); // left / (3/2), Q31
  u32_lanes eased = ONE_Q30 - 2 * lanes_mul_high(lanes_mul_high(rest, rest), rest >> 1);
  return lanes_select(far, eased, near);
}

// The least squared distance in the nine near cells of 2D. So few are quicker seen than skipped.
LANES_INLINE u32_lanes nearest_of_nine(const cellular_slab xs[SPAN], const cellular_slab ys[SPAN]) {
  u32_lanes least = lanes_splat(ONE_Q28);
  for (int j = 0; j < NEAR_SPAN; j++) {
    SB_UNROLL_ALWAYS
    for (int i = 0; i < NEAR_SPAN; i++)
      least = lanes_min(least, cellular_point_in(&xs[i], &ys[j], NULL).square);
  }
  return least;
}

// The outer cells are at least 1 away, and the nearest point seldom is.
LANES_INLINE bool needs_outer_cells(u32_lanes square) {
  return lanes_any(lanes_less(lanes_splat(ONE_Q28 / 4), square));
}

// What the slopes and the cell of a sample are made from.
typedef struct {
  u32_lanes offset[3], across[3], edge; // as in cellular_search
  u32_lanes length;                     // as cellular_value takes it
} cellular_site;

// Q30. `site` may be null, and the cell form leaves it unset.
LANES_INLINE u32_lanes cellular_noise(const lattice_row *row, const axis_lanes *const p[3],
                                      cellular_site *site) {
  const int form = row->form, dimensions = row->dimensions;
  const cellular_goal goal = form == FORM_DISTANCE && !site ? FIND_DISTANCE : FIND_POINT;
  cellular_slab slabs[3][SPAN];
  slabs[2][0].gap = lanes_splat(0);
  cellular_search search = {.reach = lanes_splat(ONE_Q28)};
  for (int span = NEAR_SPAN; span <= SPAN; span += 2) {
    for (int a = 0; a < dimensions; a++)
      cellular_slabs(&row->hashers[a], p[a], form == FORM_EDGE ? SPAN : span, slabs[a]);
    if (goal == FIND_DISTANCE && dimensions == 2 && span == NEAR_SPAN) {
      search.reach = nearest_of_nine(slabs[0], slabs[1]);
    } else {
      cellular_scan(&search, slabs, dimensions, span, goal);
    }
    if (!needs_outer_cells(search.reach)) break;
  }
  if (form == FORM_CELL) return lanes_shift_down(search.nearest.hash * HASH_FACTOR, 1);

  search.nearest.square = search.reach;
  search.distance = over_root(4 * search.reach, search.reach);
  u32_lanes length = (search.distance >> 1) * (uint32_t)(11 - dimensions);
  if (form == FORM_EDGE) {
    set_edge(&search, lanes_splat(3 * ONE_Q28 / 4));
    cellular_scan(&search, slabs, dimensions, SPAN, FIND_EDGE);
    length = search.edge * (uint32_t)(2 + dimensions);
  }
  if (site) {
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++) {
      site->offset[a] = search.nearest.offset[a];
      site->across[a] = search.across[a];
    }
    site->edge = search.edge;
    site->length = length;
  }
  return cellular_value(length);
}

// `sites` may be null.
LANES_TARGET static SB_NOINLINE void cellular_values(const lattice_row *row, u32_lanes *values,
                                                     cellular_site *sites) {
  const axis_lanes *p[3] = {row->axes[0], row->axes[1], row->axes[2]};
  int i = 0;
  do {
    values[i] = cellular_noise(row, p, sites ? &sites[i] : NULL);
    SB_UNROLL_ALWAYS
    for (int a = 0; a < 3; a++) p[a] += row->strides[a];
  } while (++i < row->vectors);
}

// 1 / sqrt(a), by Newton's steps from a guess at its bits. For 0 it is large but finite.
LANES_INLINE f32_lanes inverse_root(f32_lanes a) {
  f32_lanes y = floats_from_bits(0x5f3759df - (floats_bits(a) >> 1));
  for (int i = 0; i < 3; i++) {
    f32_lanes half = floats_scale(floats_mul(floats_mul(a, y), y), 0.5F);
    y = floats_mul(y, floats_sub(floats_splat(1.5F), half));
  }
  return y;
}

// A distance falls at a rate of 1 toward the nearest point, or straight across the nearest border.
LANES_INLINE void cellular_slopes(const lattice_row *row, const cellular_site *site,
                                  f32_lanes slopes[3]) {
  const bool edge = row->form == FORM_EDGE;
  const u32_lanes *toward = edge ? site->across : site->offset;
  const int quarters = edge ? 4 * (2 + row->dimensions) : 11 - row->dimensions;
  f32_lanes square = floats_splat(0);
  for (int a = 0; a < 3; a++)
    square = floats_add(square, floats_mul(floats_of(toward[a]), floats_of(toward[a])));
  // The slope of cellular_value is the square of this.
  u32_lanes left = lanes_min(lanes_max(3 * ONE_Q28 - site->length, lanes_splat(0)),
                             lanes_splat(3 * ONE_Q28 / 2));
  f32_lanes ease = floats_scale(floats_of(left), 0x1.555556p-29F);
  f32_lanes rate = floats_scale(floats_mul(ease, ease), (float)quarters * -0.25F);
  rate = floats_mul(rate, inverse_root(square));
  for (int a = 0; a < 3; a++) slopes[a] = floats_mul(floats_of(toward[a]), rate);
}

#endif
