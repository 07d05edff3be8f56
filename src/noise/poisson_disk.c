// Random sequential packing of the whole plane. Each cell of a fine grid has one candidate, with a
// random place and rank, and a candidate is a point unless an earlier point is too near. Asking
// about one candidate looks at only a few others, so no window depends on where its edges are.
#include "samebits/poisson_disk.h"

#include "../base/doubles.h"
#include "samebits/rng.h"

#define REACH 3 // the cells in a radius
#define SPAN (2 * REACH + 1)
#define STRIP_ROWS 16
#define CACHE_SIDE 32

// Points lie at the centres of square units, 1024 to 2048 to the radius. The unit is a power of
// two, so their coordinates and the differences between them are exact as doubles.
typedef struct {
  double unit;
  int32_t radius, cell;     // in units, rounded up
  int64_t start[2], end[2]; // the window's units along x and y, the end excluded
  size_t capacity;
} layout;

// The first unit whose centre is not below the edge.
static int64_t first_unit(double edge, double unit) {
  double units = f64_div(edge, unit);
  int64_t index = (int64_t)units - 1;
  while (f64_add((double)index, 0.5) < units) index++;
  return index;
}

static sb_status lay_out(const sb_poisson_disk_options *options, layout *out) {
  double radius = options->radius;
  if (!f64_is_between(radius, 1e-100, 1e100)) return SB_ERROR_RADIUS;
  f64_parts parts = f64_split(radius);
  out->unit = f64_from_bits((uint64_t)(parts.exponent + 42 + 1023) << 52);
  out->radius = (int32_t)((parts.significand - 1) >> 42) + 1;
  out->cell = (out->radius + REACH - 1) / REACH;

  const double starts[2] = {options->x, options->y}, sizes[2] = {options->width, options->height};
  double limit = f64_mul(2e12, radius), squares = 1;
  for (int axis = 0; axis < 2; axis++) {
    double start = starts[axis], end = f64_add(start, sizes[axis]);
    if (!f64_is_finite(end) || sizes[axis] < 0 || start < -limit || end > limit)
      return SB_ERROR_REGION;
    out->start[axis] = first_unit(start, out->unit);
    out->end[axis] = first_unit(end, out->unit);
    squares = f64_mul(squares, f64_add(f64_div(sizes[axis], radius), 1));
  }
  if (squares > 2e7) return SB_ERROR_TOO_MANY;
  // By Oler's inequality, no packing has more than 2 / sqrt(3) = 1.155 points to such a square.
  out->capacity = (size_t)f64_mul(squares, 1.16);
  return SB_OK;
}

sb_status sb_poisson_disk_capacity(const sb_poisson_disk_options *options, size_t *capacity) {
  layout grid;
  sb_status status = lay_out(options, &grid);
  if (status == SB_OK) *capacity = grid.capacity;
  return status;
}

enum { ABSENT, UNDECIDED, POINT, COVERED };

typedef struct {
  int32_t column, row; // from the window's first cell
  uint16_t x, y;       // in units, within the cell
  uint32_t rank : 26, verdict : 6;
} candidate;

// The cache only saves time: whatever falls out of it is worked out again.
typedef struct {
  uint64_t seed;
  int64_t column, row; // the window's first cell
  int32_t radius, cell;
  candidate cache[CACHE_SIDE][CACHE_SIDE];
} plane;

static SB_NOINLINE void load(const plane *p, int32_t column, int32_t row, candidate *out) {
  sb_rng rng =
      sb_rng_for_particle(p->seed, (uint64_t)(p->column + column), (uint64_t)(p->row + row));
  uint64_t word = sb_rng_next_u64(&rng), cell = (uint64_t)p->cell;
  *out = (candidate){column,
                     row,
                     (uint16_t)((word & 0x7ffff) * cell >> 19),
                     (uint16_t)((word >> 19 & 0x7ffff) * cell >> 19),
                     (uint32_t)(word >> 38) & 0x3ffffff,
                     UNDECIDED};
}

SB_INLINE candidate *candidate_at(plane *p, int32_t column, int32_t row) {
  candidate *slot = &p->cache[(uint32_t)row % CACHE_SIDE][(uint32_t)column % CACHE_SIDE];
  if (SB_UNLIKELY(slot->column != column || slot->row != row || slot->verdict == ABSENT))
    load(p, column, row, slot);
  return slot;
}

// A rival is a neighbour within the radius, as its rank above six bits that number the cells around
// row by row. So rivals compare in the order of packing, ties of rank included.
SB_INLINE int32_t columns_to(uint32_t rival) { return (int32_t)(rival & 7) - REACH; }
SB_INLINE int32_t rows_to(uint32_t rival) { return (int32_t)(rival >> 3 & 7) - REACH; }

// Lists the rivals not known to be covered, the candidate itself among them.
static int list_rivals(plane *p, candidate self, uint32_t rivals[SPAN * SPAN]) {
  int count = 0;
  for (int32_t j = 0; j < SPAN; j++) {
    for (int32_t i = 0; i < SPAN; i++) {
      const candidate *other = candidate_at(p, self.column + i - REACH, self.row + j - REACH);
      int32_t dx = (i - REACH) * p->cell + other->x - self.x;
      int32_t dy = (j - REACH) * p->cell + other->y - self.y;
      rivals[count] = (uint32_t)other->rank << 6 | (uint32_t)(j << 3 | i);
      count += (dx * dx + dy * dy <= p->radius * p->radius) & (other->verdict != COVERED);
    }
  }
  return count;
}

// Each level of recursion has a lower rank than the last, so a depth of d is no likelier than
// 29^d / d!. Asking about the earliest rival first keeps it far shallower still.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_point(plane *p, int32_t column, int32_t row) {
  candidate self = *candidate_at(p, column, row);
  if (self.verdict != UNDECIDED) return self.verdict == POINT;
  uint32_t rivals[SPAN * SPAN];
  int count = list_rivals(p, self, rivals);
  for (;;) {
    int earliest = 0;
    for (int i = 1; i < count; i++) earliest = rivals[i] < rivals[earliest] ? i : earliest;
    int32_t columns = columns_to(rivals[earliest]), rows = rows_to(rivals[earliest]);
    if (columns == 0 && rows == 0) break;
    if (is_point(p, column + columns, row + rows)) {
      candidate_at(p, column, row)->verdict = COVERED;
      return false;
    }
    rivals[earliest] = rivals[--count];
  }
  for (int i = 0; i < count; i++)
    candidate_at(p, column + columns_to(rivals[i]), row + rows_to(rivals[i]))->verdict = COVERED;
  candidate_at(p, column, row)->verdict = POINT;
  return true;
}

static int64_t cell_of(int64_t unit, int32_t cell) { return unit / cell - (unit % cell < 0); }

sb_status sb_poisson_disk(const sb_poisson_disk_options *options, double *points, size_t capacity,
                          size_t *count) {
  layout grid;
  sb_status status = lay_out(options, &grid);
  if (status != SB_OK) return status;
  if (capacity < grid.capacity) return SB_ERROR_CAPACITY;
  plane p = {.seed = options->seed,
             .column = cell_of(grid.start[0], grid.cell),
             .row = cell_of(grid.start[1], grid.cell),
             .radius = grid.radius,
             .cell = grid.cell};
  int32_t columns = (int32_t)(cell_of(grid.end[0] - 1, grid.cell) - p.column) + 1;
  int32_t rows = (int32_t)(cell_of(grid.end[1] - 1, grid.cell) - p.row) + 1;
  if (grid.start[0] == grid.end[0] || grid.start[1] == grid.end[1]) rows = 0;
  size_t found = 0;
  // Sweeping a strip at a time keeps the neighbours in the cache, however wide the window.
  for (int32_t top = 0, bottom; top < rows; top = bottom) {
    bottom = top + STRIP_ROWS - (int32_t)((uint64_t)(p.row + top) % STRIP_ROWS);
    for (int32_t column = 0; column < columns; column++) {
      for (int32_t row = top; row < bottom && row < rows; row++) {
        const candidate *c = candidate_at(&p, column, row);
        if (c->verdict == COVERED) continue;
        int64_t x = (p.column + column) * grid.cell + c->x, y = (p.row + row) * grid.cell + c->y;
        if (x < grid.start[0] || x >= grid.end[0] || y < grid.start[1] || y >= grid.end[1] ||
            !is_point(&p, column, row))
          continue;
        points[2 * found] = f64_mul(f64_add((double)x, 0.5), grid.unit);
        points[2 * found + 1] = f64_mul(f64_add((double)y, 0.5), grid.unit);
        found++;
      }
    }
  }
  *count = found;
  return SB_OK;
}
