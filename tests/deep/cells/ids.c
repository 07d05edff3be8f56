// Prints how many ids collide among ten million cells, by the specification and then in practice.
#include <samebits.h>
#include <stdio.h>
#include <stdlib.h>

#define CELLS 10000000

// Two cells share an id if their steps apart give dx + dy * a + dz * b = 0, modulo 2^64. This
// counts the steps that do, among all that fit in a box of CELLS.
static long collisions_in_any_box(uint64_t a, uint64_t b) {
  long count = 0;
  for (int64_t dz = 0; dz < CELLS; dz++) {
    const int64_t reach = CELLS / (dz + 1) - 1;
    for (int64_t dy = dz == 0 ? 1 : -reach; dy <= reach; dy++) {
      const uint64_t sum = (uint64_t)dy * a + (uint64_t)dz * b, dx = sum >> 63 ? -sum : sum;
      count += dx < CELLS && ((int64_t)dx + 1) * (llabs(dy) + 1) * (dz + 1) <= CELLS;
    }
  }
  return count;
}

// Finds the cells at the points of a grid, and counts those with the id of another site.
static long collisions_on_a_map(void) {
  enum { SIDE = 4000, PLACES = 1 << 25 };
  static struct {
    uint64_t id;
    float x, y;
  } seen[PLACES];
  sb_noise_options options = sb_noise_defaults(1);
  options.kind = SB_NOISE_CELLULAR;
  options.frequency = 1;
  sb_noise noise;
  if (sb_noise_new(&options, &noise) != SB_OK) abort();
  long cells = 0, count = 0;
  for (int y = -SIDE / 2; y < SIDE / 2; y++) {
    for (int x = -SIDE / 2; x < SIDE / 2; x++) {
      sb_noise_cell cell;
      if (sb_noise_cell_at(&noise, x, y, &cell) != SB_OK) abort();
      uint64_t at = cell.id % PLACES;
      while (seen[at].id != 0 && seen[at].id != cell.id) at = (at + 1) % PLACES;
      if (seen[at].id == 0)
        cells++;
      else
        count += seen[at].x != (float)cell.x || seen[at].y != (float)cell.y;
      seen[at].id = cell.id;
      seen[at].x = (float)cell.x;
      seen[at].y = (float)cell.y;
    }
  }
  return cells >= CELLS ? count : -1;
}

int main(void) {
  const uint64_t a = UINT64_C(0xd1b54a32d192ed03), b = UINT64_C(0xabc98388fb8fac03);
  printf("in any box: %ld\n", collisions_in_any_box(a, b));
  printf("with a poor weight: %s\n", collisions_in_any_box(a, 1000 * a) > 0 ? "some" : "none");
  printf("on a map: %ld\n", collisions_on_a_map());
  return 0;
}
