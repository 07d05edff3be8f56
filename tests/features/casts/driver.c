#include "../../harness/driver.h"

static void put_cast(bool hit, const sb_fix128 *t) {
  if (hit) {
    put_fix128(*t);
  } else {
    put_text("miss");
  }
}

static bool run_in_plane(void) {
  bool has_two_ends = is("ray_rectangle") || is("ray_segment");
  if (!has_two_ends && !is("ray_circle") && !is("closest_point2")) return false;
  sb_vec2 a = take_vec2(), b = take_vec2(), c = take_vec2();
  sb_fix128 t;
  if (is("ray_circle")) put_cast(sb_ray_circle(a, b, c, take_fix128(), &t), &t);
  if (is("ray_rectangle")) put_cast(sb_ray_rectangle(a, b, c, take_vec2(), &t), &t);
  if (is("ray_segment")) put_cast(sb_ray_segment(a, b, c, take_vec2(), &t), &t);
  if (is("closest_point2")) put_vec2(sb_vec2_closest_point_on_segment(a, b, c));
  return true;
}

static bool run_in_space(void) {
  bool is_flat = is("ray_plane") || is("ray_triangle");
  if (!is_flat && !is("ray_sphere") && !is("ray_box") && !is("closest_point3")) return false;
  sb_vec3 a = take_vec3(), b = take_vec3(), c = take_vec3();
  sb_fix128 t;
  if (is("ray_sphere")) put_cast(sb_ray_sphere(a, b, c, take_fix128(), &t), &t);
  if (is("ray_box")) put_cast(sb_ray_box(a, b, c, take_vec3(), &t), &t);
  if (is("ray_plane")) put_cast(sb_ray_plane(a, b, c, take_vec3(), &t), &t);
  if (is("ray_triangle")) {
    sb_vec3 d = take_vec3();
    put_cast(sb_ray_triangle(a, b, c, d, take_vec3(), &t), &t);
  }
  if (is("closest_point3")) put_vec3(sb_vec3_closest_point_on_segment(a, b, c));
  return true;
}

bool run_casts(void) { return run_in_plane() || run_in_space(); }
