// Ray casts and closest points, by the textbook formulas in exact integers. Only the last division
// rounds. A 2D shape is the 3D one in the plane z = 0.
#include "samebits/casts.h"
#include "exact.h"

// Gives |steps / divisor| steps as t.
static bool hit_at_steps(const exact *steps, const exact *divisor, sb_fix128 *t) {
  exact quotient;
  sbi_exact_div(&quotient, steps, divisor);
  *t = sbi_exact_bits(&quotient) < 128 ? fix_from_raw(exact_low_bits(&quotient)) : SB_FIX128_MAX;
  return true;
}

// Gives way / speed as t, unless that is negative. The speed is not zero, and the way is spoilt.
static bool hit_after(exact *way, const exact *speed, sb_fix128 *t) {
  if (way->sign == -speed->sign) return false;
  sbi_exact_shift(way, 64);
  return hit_at_steps(way, speed, t);
}

static bool hit_at_once(sb_fix128 *t) {
  *t = SB_FIX128_ZERO;
  return true;
}

// Whether 0 <= part / whole <= 1, for a whole that is not zero.
static bool is_share(const exact *part, const exact *whole) {
  return part->sign != -whole->sign && sbi_exact_compare_sizes(part, whole) <= 0;
}

// The lesser root of a t^2 - 2 b t + c.
bool sb_ray_sphere(sb_vec3 origin, sb_vec3 direction, sb_vec3 centre, sb_fix128 radius,
                   sb_fix128 *t) {
  if (radius.hi < 0) return false;
  exact_vec heading, to_centre;
  exact a, b, c, r, discriminant, root;
  sbi_exact_vec_between(&to_centre, origin, centre);
  sbi_exact_from(&r, radius);
  sbi_exact_dot(&c, &to_centre, &to_centre);
  sbi_exact_add_product(&c, &r, &r, -1);
  if (c.sign <= 0) return hit_at_once(t);

  sbi_exact_vec_from(&heading, direction);
  sbi_exact_dot(&b, &heading, &to_centre);
  if (b.sign <= 0) return false;
  sbi_exact_dot(&a, &heading, &heading);
  sbi_exact_mul(&discriminant, &b, &b);
  sbi_exact_add_product(&discriminant, &a, &c, -1);
  if (discriminant.sign < 0) return false;

  // Rounding the root up rounds the dividend down, which leaves the quotient's floor as it is.
  sbi_exact_shift(&discriminant, 128);
  sbi_exact_root_up(&root, &discriminant);
  sbi_exact_shift(&b, 64);
  sbi_exact_add(&b, &root, -1);
  return hit_at_steps(&b, &a, t);
}

// The time way / speed, as two magnitudes. A speed of zero is for ever.
typedef struct {
  u128 way, speed;
} moment;

static bool is_before(moment a, moment b) {
  return u256_less(sbi_mul_wide(a.way, b.speed), sbi_mul_wide(b.way, a.speed));
}

// The ray is inside from its last entry between two opposite faces until its first exit.
bool sb_ray_box(sb_vec3 origin, sb_vec3 direction, sb_vec3 min, sb_vec3 max, sb_fix128 *t) {
  sb_fix128 starts[] = {origin.x, origin.y, origin.z},
            speeds[] = {direction.x, direction.y, direction.z};
  sb_fix128 lows[] = {min.x, min.y, min.z}, highs[] = {max.x, max.y, max.z};
  moment last_entry = {{0, 0}, {1, 0}}, first_exit = {{1, 0}, {0, 0}};
  for (int i = 0; i < 3; i++) {
    bool below = sb_fix128_lt(starts[i], lows[i]), above = sb_fix128_gt(starts[i], highs[i]);
    int heading = sb_fix128_compare(speeds[i], SB_FIX128_ZERO);
    if (sb_fix128_gt(lows[i], highs[i]) || (below && heading <= 0) || (above && heading >= 0))
      return false;
    if (heading == 0) continue;
    u128 speed = fix_magnitude(speeds[i]);
    moment entry = {fix_gap(starts[i], heading > 0 ? lows[i] : highs[i]), speed};
    moment leaving = {fix_gap(starts[i], heading > 0 ? highs[i] : lows[i]), speed};
    if ((below || above) && is_before(last_entry, entry)) last_entry = entry;
    if (is_before(leaving, first_exit)) first_exit = leaving;
  }
  if (is_before(first_exit, last_entry)) return false;
  bool fits = u128_less(u128_shr(last_entry.way, 63), last_entry.speed);
  *t = fits ? fix_from_raw(sbi_div_scaled(last_entry.way, last_entry.speed)) : SB_FIX128_MAX;
  return true;
}

bool sb_ray_plane(sb_vec3 origin, sb_vec3 direction, sb_vec3 point, sb_vec3 normal, sb_fix128 *t) {
  if (sb_vec3_equals(normal, SB_VEC3_ZERO)) return false;
  exact_vec across, heading, to_point;
  exact way, speed;
  sbi_exact_vec_from(&across, normal);
  sbi_exact_vec_from(&heading, direction);
  sbi_exact_vec_between(&to_point, origin, point);
  sbi_exact_dot(&way, &to_point, &across);
  if (way.sign == 0) return hit_at_once(t);
  sbi_exact_dot(&speed, &heading, &across);
  return speed.sign != 0 && hit_after(&way, &speed, t);
}

// A segment in space. Where origin + t heading = a + s edge, crossing both sides with the edge
// gives t, and with the heading gives s, each as a multiple of heading x edge.
static bool ray_edge(sb_vec3 origin, sb_vec3 direction, sb_vec3 a, sb_vec3 b, sb_fix128 *t) {
  exact_vec heading, edge, to_a, normal, for_t, for_s;
  sbi_exact_vec_from(&heading, direction);
  sbi_exact_vec_between(&edge, a, b);
  sbi_exact_vec_between(&to_a, origin, a);
  sbi_exact_cross(&normal, &heading, &edge);
  sbi_exact_cross(&for_t, &to_a, &edge);
  sbi_exact_cross(&for_s, &to_a, &heading);
  int axis = exact_leading_axis(&normal);
  if (axis < 0) {
    // On its own line, a segment is what lies within its bounding box.
    bool in_line = exact_leading_axis(&for_t) < 0 && exact_leading_axis(&for_s) < 0;
    return in_line && sb_ray_box(origin, direction, sb_vec3_min(a, b), sb_vec3_max(a, b), t);
  }
  exact skew;
  sbi_exact_dot(&skew, &to_a, &normal);
  return skew.sign == 0 && is_share(&for_s.of[axis], &normal.of[axis]) &&
         hit_after(&for_t.of[axis], &normal.of[axis], t);
}

// Two sides of a triangle, their cross product, and the way from the ray's origin to their corner.
typedef struct {
  exact_vec first, second, normal, to_corner;
} triangle;

// Whether the line along `heading` passes through the triangle, by Cramer's rule. `speed` is
// heading . normal, and is not zero.
static bool pierces(const triangle *shape, const exact_vec *heading, const exact *speed) {
  exact_vec turn;
  exact u, v;
  sbi_exact_cross(&turn, &shape->to_corner, heading);
  sbi_exact_dot(&u, &turn, &shape->second);
  if (!is_share(&u, speed)) return false;
  sbi_exact_dot(&v, &turn, &shape->first);
  if (v.sign == speed->sign) return false;
  sbi_exact_add(&u, &v, -1);
  return is_share(&u, speed);
}

// For an origin in the triangle's plane: a line from it that leaves the plane tells.
static bool holds_origin(const triangle *shape) {
  int axis = exact_leading_axis(&shape->normal);
  if (axis < 0) return false;
  exact_vec heading;
  exact speed;
  sbi_exact_vec_from(&heading, axis == 0 ? SB_VEC3_X : axis == 1 ? SB_VEC3_Y : SB_VEC3_Z);
  sbi_exact_dot(&speed, &heading, &shape->normal);
  return pierces(shape, &heading, &speed);
}

bool sb_ray_triangle(sb_vec3 origin, sb_vec3 direction, sb_vec3 a, sb_vec3 b, sb_vec3 c,
                     sb_fix128 *t) {
  triangle shape;
  exact_vec heading;
  exact way, speed;
  sbi_exact_vec_between(&shape.first, a, b);
  sbi_exact_vec_between(&shape.second, a, c);
  sbi_exact_vec_between(&shape.to_corner, origin, a);
  sbi_exact_cross(&shape.normal, &shape.first, &shape.second);
  sbi_exact_vec_from(&heading, direction);
  sbi_exact_dot(&way, &shape.to_corner, &shape.normal);
  sbi_exact_dot(&speed, &heading, &shape.normal);
  if (speed.sign != 0) return pierces(&shape, &heading, &speed) && hit_after(&way, &speed, t);
  if (way.sign != 0) return false;

  // The ray lies in the plane, or the triangle has no area. From outside, it must cross an edge.
  if (holds_origin(&shape)) return hit_at_once(t);
  sb_vec3 corners[] = {a, b, c, a};
  bool hit = false;
  for (int i = 0; i < 3; i++) {
    sb_fix128 at_edge;
    if (!ray_edge(origin, direction, corners[i], corners[i + 1], &at_edge)) continue;
    *t = hit ? sb_fix128_min(*t, at_edge) : at_edge;
    hit = true;
  }
  return hit;
}

sb_vec3 sb_vec3_closest_point_on_segment(sb_vec3 point, sb_vec3 a, sb_vec3 b) {
  exact_vec edge, to_point;
  exact part, whole;
  sbi_exact_vec_between(&edge, a, b);
  sbi_exact_vec_between(&to_point, a, point);
  sbi_exact_dot(&part, &to_point, &edge);
  if (part.sign <= 0) return a;
  sbi_exact_dot(&whole, &edge, &edge);
  if (!is_share(&part, &whole)) return b;
  sb_fix128 moves[3];
  for (int i = 0; i < 3; i++) {
    exact product, move;
    sbi_exact_mul(&product, &edge.of[i], &part);
    sbi_exact_div(&move, &product, &whole);
    moves[i] = fix_with_sign(exact_low_bits(&move), move.sign < 0);
  }
  return sb_vec3_add(a, (sb_vec3){moves[0], moves[1], moves[2]});
}

bool sb_ray_circle(sb_vec2 origin, sb_vec2 direction, sb_vec2 centre, sb_fix128 radius,
                   sb_fix128 *t) {
  return sb_ray_sphere(widen(origin), widen(direction), widen(centre), radius, t);
}

bool sb_ray_rectangle(sb_vec2 origin, sb_vec2 direction, sb_vec2 min, sb_vec2 max, sb_fix128 *t) {
  return sb_ray_box(widen(origin), widen(direction), widen(min), widen(max), t);
}

bool sb_ray_segment(sb_vec2 origin, sb_vec2 direction, sb_vec2 a, sb_vec2 b, sb_fix128 *t) {
  return ray_edge(widen(origin), widen(direction), widen(a), widen(b), t);
}

sb_vec2 sb_vec2_closest_point_on_segment(sb_vec2 point, sb_vec2 a, sb_vec2 b) {
  return narrow(sb_vec3_closest_point_on_segment(widen(point), widen(a), widen(b)));
}
