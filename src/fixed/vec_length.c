// Lengths, directions and angles of vectors, free of overflow and underflow. A Vec2 is treated as
// the Vec3 whose z is 0.
#include "raw.h"
#include "samebits/functions.h"
#include "samebits/vec.h"

// The components' magnitudes, in steps.
typedef struct {
  u128 of[3];
} sizes;

static sb_vec3 widen(sb_vec2 a) { return (sb_vec3){a.x, a.y, SB_FIX128_ZERO}; }

static sizes sizes_of(sb_vec3 a) {
  return (sizes){{fix_magnitude(a.x), fix_magnitude(a.y), fix_magnitude(a.z)}};
}

static u128 all_bits(const sizes *a) {
  return u128_make(a->of[0].hi | a->of[1].hi | a->of[2].hi,
                   a->of[0].lo | a->of[1].lo | a->of[2].lo);
}

// For sizes below 2^127, whose squares sum to less than 2^256.
static u128 root_of_squares(const sizes *a) {
  u256 sum = {{0, 0}, {0, 0}};
  for (int i = 0; i < 3; i++) {
    if (u128_is_zero(a->of[i])) continue;
    u256 square = sbi_mul_wide(a->of[i], a->of[i]);
    sum.lo = u128_add(sum.lo, square.lo);
    sum.hi = u128_add64(u128_add(sum.hi, square.hi), u128_less(sum.lo, square.lo));
  }
  return sbi_sqrt(sum);
}

static sb_fix128 length_of(sizes a) {
  if (!fix_fits(all_bits(&a), false)) return SB_FIX128_MAX;
  u128 length = root_of_squares(&a);
  return fix_fits(length, false) ? fix_from_raw(length) : SB_FIX128_MAX;
}

sb_fix128 sb_vec3_length(sb_vec3 a) { return length_of(sizes_of(a)); }

// |a - b|, which 128 unsigned bits always hold.
static u128 gap(sb_fix128 a, sb_fix128 b) {
  return u128_negate_if(fix_raw(sb_fix128_sub(a, b)), sb_fix128_lt(a, b));
}

sb_fix128 sb_vec3_distance(sb_vec3 a, sb_vec3 b) {
  return length_of((sizes){{gap(a.x, b.x), gap(a.y, b.y), gap(a.z, b.z)}});
}

// The vector times the power of two that gives its largest size 94 bits, rounded toward zero. Its
// components are then below 2^30, so dot and cross products fit and keep some 120 bits.
static sb_vec3 rescale(sb_vec3 a) {
  sizes size = sizes_of(a);
  if (u128_is_zero(all_bits(&size))) return a;
  int shift = u128_clz(all_bits(&size)) - (128 - 94);
  for (int i = 0; i < 3; i++) {
    size.of[i] = shift >= 0 ? u128_shl(size.of[i], shift) : u128_shr(size.of[i], -shift);
  }
  return (sb_vec3){fix_with_sign(size.of[0], a.x.hi < 0), fix_with_sign(size.of[1], a.y.hi < 0),
                   fix_with_sign(size.of[2], a.z.hi < 0)};
}

sb_vec3 sb_vec3_normalize(sb_vec3 a) {
  a = rescale(a);
  sb_fix128 length = sb_vec3_length(a);
  return (sb_vec3){sb_fix128_div(a.x, length), sb_fix128_div(a.y, length),
                   sb_fix128_div(a.z, length)};
}

// Unlike the arccosine of a dot product, this stays accurate near 0 and pi.
sb_fix128 sb_vec3_angle_to(sb_vec3 a, sb_vec3 b) {
  a = rescale(a);
  b = rescale(b);
  return sb_fix128_atan2(sb_vec3_length(sb_vec3_cross(a, b)), sb_vec3_dot(a, b));
}

sb_fix128 sb_vec2_length(sb_vec2 a) { return sb_vec3_length(widen(a)); }
sb_fix128 sb_vec2_distance(sb_vec2 a, sb_vec2 b) { return sb_vec3_distance(widen(a), widen(b)); }
sb_fix128 sb_vec2_angle_to(sb_vec2 a, sb_vec2 b) { return sb_vec3_angle_to(widen(a), widen(b)); }

sb_vec2 sb_vec2_normalize(sb_vec2 a) {
  sb_vec3 unit = sb_vec3_normalize(widen(a));
  return (sb_vec2){unit.x, unit.y};
}
