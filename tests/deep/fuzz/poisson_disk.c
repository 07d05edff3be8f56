// Any window gives points that are inside it and far enough apart, or a refusal that writes
// nothing.
#include "input.h"

enum { MOST_POINTS = 100 }; // a larger window is tried with too little room

static void check_points(const sb_poisson_disk_options *window, const double *points,
                         size_t count) {
  for (const double *p = points; p < points + 2 * count; p += 2) {
    assert(p[0] >= window->x && p[0] < window->x + window->width);
    assert(p[1] >= window->y && p[1] < window->y + window->height);
    for (const double *q = points; q < p; q += 2)
      assert(hypot(p[0] - q[0], p[1] - q[1]) > window->radius);
  }
}

static void fuzz(void) {
  sb_poisson_disk_options window = {.seed = take(1)};
  window.radius = take_double();
  // Half the time in radii, or few windows of an extreme radius would be accepted.
  double unit = take(1) % 2 ? window.radius : 1;
  window.x = take_double() * unit;
  window.y = take_double() * unit;
  window.width = take_double() * unit;
  window.height = take_double() * unit;

  size_t needed = 0;
  sb_status expected = sb_poisson_disk_capacity(&window, &needed);
  size_t capacity = needed < MOST_POINTS ? needed : MOST_POINTS;
  if (capacity > 0) capacity -= take(1) == 1;
  if (capacity < needed) expected = SB_ERROR_CAPACITY;

  size_t size = 2 * capacity * sizeof(double), *count = allocate(sizeof *count);
  double *points = allocate(size);
  sb_status status = sb_poisson_disk(&window, points, capacity, count);
  assert(status == expected);
  accepted(status, count, sizeof *count);
  if (accepted(status, points, size)) check_points(&window, points, *count);
  free(points);
  free(count);
}
