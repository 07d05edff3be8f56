// Lengths, directions and angles of vectors, free of overflow and underflow. A Vec2 is treated as
// the Vec3 whose z is 0. A size is a component's magnitude, in steps.
#include "components.h"
#include "samebits/functions.h"

SB_INLINE u128 either(u128 a, u128 b) { return u128_make(a.hi | b.hi, a.lo | b.lo); }

// For sizes whose squares sum to less than 2^256.
static u256 sum_of_squares(const u128 *sizes, int count) {
  u256 sum = {{0, 0}, {0, 0}};
  for (int i = 0; i < count; i++) {
    if (u128_is_zero(sizes[i])) continue;
    u256 square = sbi_mul_wide(sizes[i], sizes[i]);
    sum.lo = u128_add(sum.lo, square.lo);
    sum.hi = u128_add64(u128_add(sum.hi, square.hi), u128_less(sum.lo, square.lo));
  }
  return sum;
}

// Whether every size is below 2^127.
SB_INLINE bool all_fit(const u128 *sizes, int count) {
  uint64_t bits = 0;
  for (int i = 0; i < count; i++) bits |= sizes[i].hi;
  return bits >> 63 == 0;
}

static sb_fix128 length_of(const u128 *sizes, int count) {
  if (!all_fit(sizes, count)) return SB_FIX128_MAX;
  u128 length = sbi_sqrt(sum_of_squares(sizes, count));
  return fix_fits(length, false) ? fix_from_raw(length) : SB_FIX128_MAX;
}

sb_fix128 sbi_length(const sb_fix128 *components, int count) {
  u128 sizes[4];
  for (int i = 0; i < count; i++) sizes[i] = fix_magnitude(components[i]);
  return length_of(sizes, count);
}

// Writes the rescaled sizes, unless all are zero.
static bool rescaled_sizes(const sb_fix128 *components, int count, int bits, u128 *sizes) {
  u128 all = {0, 0};
  for (int i = 0; i < count; i++) all = either(all, sizes[i] = fix_magnitude(components[i]));
  if (u128_is_zero(all)) return false;
  int shift = u128_clz(all) - (128 - bits);
  for (int i = 0; i < count; i++) {
    sizes[i] = shift >= 0 ? u128_shl(sizes[i], shift) : u128_shr(sizes[i], -shift);
  }
  return true;
}

void sbi_rescale(sb_fix128 *components, int count, int bits) {
  u128 sizes[4];
  if (!rescaled_sizes(components, count, bits, sizes)) return;
  for (int i = 0; i < count; i++) components[i] = fix_with_sign(sizes[i], components[i].hi < 0);
}

void sbi_normalize(sb_fix128 *components, int count) {
  u128 sizes[4];
  if (!rescaled_sizes(components, count, DIRECTION_BITS, sizes)) return;
  u128 length = sbi_sqrt(sum_of_squares(sizes, count));
  for (int i = 0; i < count; i++) {
    components[i] = fix_with_sign(sbi_div_share(sizes[i], length), components[i].hi < 0);
  }
}

SB_INLINE sb_vec3 rescale(sb_vec3 a, int bits) {
  sb_fix128 components[] = {a.x, a.y, a.z};
  sbi_rescale(components, 3, bits);
  return (sb_vec3){components[0], components[1], components[2]};
}

sb_fix128 sb_vec3_length(sb_vec3 a) {
  u128 sizes[] = {fix_magnitude(a.x), fix_magnitude(a.y), fix_magnitude(a.z)};
  return length_of(sizes, 3);
}

sb_fix128 sb_vec3_distance(sb_vec3 a, sb_vec3 b) {
  u128 gaps[] = {fix_gap(a.x, b.x), fix_gap(a.y, b.y), fix_gap(a.z, b.z)};
  return length_of(gaps, 3);
}

sb_vec3 sb_vec3_normalize(sb_vec3 a) {
  sb_fix128 components[] = {a.x, a.y, a.z};
  sbi_normalize(components, 3);
  return (sb_vec3){components[0], components[1], components[2]};
}

// Unlike the arccosine of a dot product, this stays accurate near 0 and pi.
sb_fix128 sb_vec3_angle_to(sb_vec3 a, sb_vec3 b) {
  a = rescale(a, DIRECTION_BITS);
  b = rescale(b, DIRECTION_BITS);
  return sb_fix128_atan2(sb_vec3_length(sb_vec3_cross(a, b)), sb_vec3_dot(a, b));
}

// Replaces `to` by the point that a step from `from` reaches.
static void limit_step(const sb_fix128 from[3], sb_fix128 to[3], sb_fix128 max_step) {
  if (max_step.hi < 0) max_step = SB_FIX128_ZERO;
  u128 gaps[3], step = fix_raw(max_step);
  for (int i = 0; i < 3; i++) gaps[i] = fix_gap(from[i], to[i]);
  // A target beyond any step's reach gives only a direction, so halving its gaps does no harm.
  bool is_far = !all_fit(gaps, 3);
  for (int i = 0; i < 3 && is_far; i++) gaps[i] = u128_shr(gaps[i], 1);
  u256 square = sum_of_squares(gaps, 3);
  u128 beyond = u128_add64(step, 1);
  if (!is_far && u256_less(square, sbi_mul_wide(beyond, beyond))) return;
  u128 distance = sbi_sqrt(square);
  for (int i = 0; i < 3; i++) {
    u128 move = sbi_mul_div(step, gaps[i], distance);
    to[i] = sb_fix128_add(from[i], fix_with_sign(move, sb_fix128_lt(to[i], from[i])));
  }
}

sb_vec3 sb_vec3_move_towards(sb_vec3 a, sb_vec3 target, sb_fix128 max_step) {
  sb_fix128 from[] = {a.x, a.y, a.z}, to[] = {target.x, target.y, target.z};
  limit_step(from, to, max_step);
  return (sb_vec3){to[0], to[1], to[2]};
}

sb_vec3 sb_vec3_clamp_length(sb_vec3 a, sb_fix128 max) {
  static const sb_fix128 ORIGIN[3] = {{0, 0}, {0, 0}, {0, 0}};
  sb_fix128 to[] = {a.x, a.y, a.z};
  limit_step(ORIGIN, to, max);
  return (sb_vec3){to[0], to[1], to[2]};
}

sb_vec3 sb_vec3_project(sb_vec3 a, sb_vec3 onto) {
  onto = rescale(onto, 65); // from 1 to 2, so that a unit axis stays as it is
  return sb_vec3_scale(onto, sb_fix128_div(sb_vec3_dot(a, onto), sb_vec3_dot(onto, onto)));
}

sb_vec3 sb_vec3_reflect(sb_vec3 a, sb_vec3 normal) {
  sb_vec3 along = sb_vec3_project(a, normal);
  return sb_vec3_sub(sb_vec3_sub(a, along), along);
}

sb_fix128 sb_vec2_length(sb_vec2 a) { return sb_vec3_length(widen(a)); }
sb_fix128 sb_vec2_distance(sb_vec2 a, sb_vec2 b) { return sb_vec3_distance(widen(a), widen(b)); }
sb_fix128 sb_vec2_angle_to(sb_vec2 a, sb_vec2 b) { return sb_vec3_angle_to(widen(a), widen(b)); }
sb_vec2 sb_vec2_normalize(sb_vec2 a) { return narrow(sb_vec3_normalize(widen(a))); }

sb_vec2 sb_vec2_move_towards(sb_vec2 a, sb_vec2 target, sb_fix128 max_step) {
  return narrow(sb_vec3_move_towards(widen(a), widen(target), max_step));
}

sb_vec2 sb_vec2_clamp_length(sb_vec2 a, sb_fix128 max) {
  return narrow(sb_vec3_clamp_length(widen(a), max));
}

sb_vec2 sb_vec2_project(sb_vec2 a, sb_vec2 onto) {
  return narrow(sb_vec3_project(widen(a), widen(onto)));
}

sb_vec2 sb_vec2_reflect(sb_vec2 a, sb_vec2 normal) {
  return narrow(sb_vec3_reflect(widen(a), widen(normal)));
}
