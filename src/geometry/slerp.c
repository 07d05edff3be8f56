// The shortest turn between two rotations. For unit a and b, a + b and b - a are at right angles,
// and the arc from a to b lies in their plane. Working from them, rather than from the arccosine of
// a dot product, stays accurate however near a is to b.
#include "quat.h"

typedef struct {
  sb_fix128 middle[4], chord[4]; // a + b and b - a, with the sign of b that is nearer to a
  sb_fix128 middle_length, chord_length;
  sb_fix128 spread; // the angle from the middle to either end: a quarter of the turn
} arc;

static arc arc_between(sb_quat a, sb_quat b) {
  sb_fix128 from[] = {a.x, a.y, a.z, a.w}, to[] = {b.x, b.y, b.z, b.w};
  bool flip = sb_quat_dot(a, b).hi < 0;
  arc way;
  for (int i = 0; i < 4; i++) {
    sb_fix128 end = flip ? sb_fix128_neg(to[i]) : to[i];
    way.middle[i] = sb_fix128_add(from[i], end);
    way.chord[i] = sb_fix128_sub(end, from[i]);
  }
  way.middle_length = sbi_length(way.middle, 4);
  way.chord_length = sbi_length(way.chord, 4);
  way.spread = sb_fix128_atan2(way.chord_length, way.middle_length);
  return way;
}

static sb_fix128 turn_of(const arc *way) {
  return sb_fix128_min(sb_fix128_mul(way->spread, sb_fix128_from_int(4)), SB_FIX128_PI);
}

// The point whose angle from the start, in four dimensions, is `angle`.
static sb_quat point_on(const arc *way, sb_fix128 angle) {
  sb_vec2 unit = sb_vec2_from_angle(sb_fix128_sub(angle, way->spread));
  sb_fix128 of_middle = sb_fix128_div(unit.x, way->middle_length);
  sb_fix128 of_chord = sb_fix128_div(unit.y, way->chord_length), sum[4];
  for (int i = 0; i < 4; i++) {
    sum[i] = sb_fix128_add(sb_fix128_mul(way->middle[i], of_middle),
                           sb_fix128_mul(way->chord[i], of_chord));
  }
  return (sb_quat){sum[0], sum[1], sum[2], sum[3]};
}

sb_fix128 sb_quat_angle_to(sb_quat a, sb_quat b) {
  arc way = arc_between(a, b);
  return turn_of(&way);
}

sb_quat sb_quat_slerp(sb_quat a, sb_quat b, sb_fix128 t) {
  if (sb_fix128_equals(t, SB_FIX128_ZERO)) return a;
  if (sb_fix128_equals(t, SB_FIX128_ONE)) return b;
  arc way = arc_between(a, b);
  if (sb_fix128_equals(way.chord_length, SB_FIX128_ZERO)) return a;
  return point_on(&way, sb_fix128_mul(sb_fix128_add(way.spread, way.spread), t));
}

sb_quat sb_quat_rotate_towards(sb_quat q, sb_quat target, sb_fix128 max_angle) {
  arc way = arc_between(q, target);
  max_angle = sb_fix128_max(max_angle, SB_FIX128_ZERO);
  if (sb_fix128_lte(turn_of(&way), max_angle)) return target;
  return sb_fix128_equals(max_angle, SB_FIX128_ZERO) ? q : point_on(&way, fix_half(max_angle));
}
