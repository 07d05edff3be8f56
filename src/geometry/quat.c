// The algebra of quaternions, spinning, and conversions.
#include "quat.h"

sb_quat sb_quat_mul(sb_quat a, sb_quat b) {
  sb_vec3 u = quat_vector(a), v = quat_vector(b);
  sb_vec3 sum = sb_vec3_add_scaled(sb_vec3_add_scaled(sb_vec3_cross(u, v), u, b.w), v, a.w);
  return quat_make(sum, sb_fix128_sub(sb_fix128_mul(a.w, b.w), sb_vec3_dot(u, v)));
}

sb_quat sb_quat_conjugate(sb_quat q) { return quat_make(sb_vec3_neg(quat_vector(q)), q.w); }

sb_quat sb_quat_normalize(sb_quat q) {
  if (sb_quat_equals(q, quat_make(SB_VEC3_ZERO, SB_FIX128_ZERO))) return SB_QUAT_IDENTITY;
  sb_fix128 components[] = {q.x, q.y, q.z, q.w};
  sbi_normalize(components, 4);
  return (sb_quat){components[0], components[1], components[2], components[3]};
}

sb_fix128 sb_quat_dot(sb_quat a, sb_quat b) {
  return sb_fix128_add(sb_vec3_dot(quat_vector(a), quat_vector(b)), sb_fix128_mul(a.w, b.w));
}

bool sb_quat_equals(sb_quat a, sb_quat b) {
  return sb_vec3_equals(quat_vector(a), quat_vector(b)) && sb_fix128_equals(a.w, b.w);
}

sb_vec3 sb_quat_rotate(sb_quat q, sb_vec3 v) {
  sb_vec3 u = quat_vector(q), turn = sb_vec3_cross(sb_vec3_add(u, u), v);
  return sb_vec3_add(sb_vec3_add_scaled(v, turn, q.w), sb_vec3_cross(u, turn));
}

// The series of sin(a / 2) / a = 1/2 - s / 48 + ... and of cos(a / 2) = 1 - s / 8 + ..., in s =
// a^2, from their second terms on, as Q0.64. For s <= 3/4, the terms left out come to under 2
// steps.
#define TERMS 7
#define ONE_IN(n) (UINT64_MAX / (n))
static const uint64_t SINE_TERMS[TERMS] = {
    ONE_IN(48),          ONE_IN(3840),           ONE_IN(645120),           ONE_IN(185794560),
    ONE_IN(81749606400), ONE_IN(51011754393600), ONE_IN(42849873690624000)};
static const uint64_t COSINE_TERMS[TERMS] = {
    ONE_IN(8),          ONE_IN(384),           ONE_IN(46080),           ONE_IN(10321920),
    ONE_IN(3715891200), ONE_IN(1961990553600), ONE_IN(1428329123020800)};

SB_INLINE bool is_within_half(sb_fix128 a) { return a.hi == (int64_t)a.lo >> 63; }

// The turn about v by its length. A tick's turn is small, and needs no root, division or sine.
SB_INLINE sb_quat turn_by(sb_vec3 v) {
  if (SB_UNLIKELY(!(is_within_half(v.x) && is_within_half(v.y) && is_within_half(v.z)))) {
    return sb_quat_from_axis_angle(v, sb_vec3_length(v));
  }
  uint64_t s = sb_vec3_length_squared(v).lo, sine_drop = 0, cosine_drop = 0;
  for (int i = TERMS - 1; i >= 0; i--) {
    sine_drop = u64_mul(SINE_TERMS[i] - sine_drop, s).hi;
    cosine_drop = u64_mul(COSINE_TERMS[i] - cosine_drop, s).hi;
  }
  return quat_make(sb_vec3_scale(v, SB_FIX128_VALUE(0, (UINT64_C(1) << 63) - sine_drop)),
                   sb_fix128_sub(SB_FIX128_ONE, SB_FIX128_VALUE(0, cosine_drop)));
}

// Rounding moves the length by a step or so each time, so it needs putting right only now and then.
// The rounded square is under 4 steps too small, so a length that passes is within 10 steps of 1.
SB_HOT sb_quat sb_quat_integrate(sb_quat q, sb_vec3 angular_velocity, sb_fix128 dt) {
  q = sb_quat_mul(turn_by(sb_vec3_scale(angular_velocity, dt)), q);
  bool is_unit = u128_less(fix_gap(sb_quat_dot(q, q), SB_FIX128_ONE), u128_make(0, 16));
  return is_unit ? q : sb_quat_normalize(q);
}

void sb_quat_to_doubles(sb_quat q, double out[4]) {
  sb_vec3_to_doubles(quat_vector(q), out);
  out[3] = sb_fix128_to_double(q.w);
}

sb_status sb_quat_from_doubles(const double values[4], sb_quat *out) {
  sb_vec3 v;
  sb_fix128 w;
  sb_status status = sb_vec3_from_doubles(values, &v);
  if (status == SB_OK) status = sb_fix128_from_double(values[3], &w);
  if (status == SB_OK) *out = quat_make(v, w);
  return status;
}

void sb_quat_to_bytes(sb_quat q, uint8_t out[64]) {
  sb_vec3_to_bytes(quat_vector(q), out);
  sb_fix128_to_bytes(q.w, out + 48);
}

sb_quat sb_quat_from_bytes(const uint8_t bytes[64]) {
  return quat_make(sb_vec3_from_bytes(bytes), sb_fix128_from_bytes(bytes + 48));
}

void sb_hasher_add_quat(sb_hasher *hasher, sb_quat q) {
  sb_hasher_add_vec3(hasher, quat_vector(q));
  sb_hasher_add_fix128(hasher, q.w);
}
