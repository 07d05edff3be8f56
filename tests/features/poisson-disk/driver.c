#include "../../harness/driver.h"

bool run_poisson_disk(void) {
  if (!is("poisson_disk")) return false;
  sb_hasher seed = sb_hasher_new(), hash = sb_hasher_new();
  sb_hasher_add_int(&seed, take_i64());
  sb_poisson_disk_options options = {.seed = sb_hasher_finish(seed)};
  options.radius = take_double();
  options.x = take_double();
  options.y = take_double();
  options.width = take_double();
  options.height = take_double();
  size_t capacity, count;
  if (!accepted(sb_poisson_disk_capacity(&options, &capacity))) return true;
  double *points = allocate(2 * capacity, sizeof *points);
  if (sb_poisson_disk(&options, points, capacity - 1, &count) != SB_ERROR_CAPACITY)
    fail("too small a capacity was accepted");
  if (!accepted(sb_poisson_disk(&options, points, capacity, &count))) return true;
  accepted(sb_hasher_add_f64_array(&hash, points, 2 * count));
  put_u64(count);
  put_u64(sb_hasher_finish(hash));
  return true;
}
