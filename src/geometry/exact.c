#include "exact.h"

// Drops leading zero words, and the sign of zero.
SB_INLINE void trim(exact *a, int used, int sign) {
  while (used > 0 && a->word[used - 1] == 0) used--;
  a->used = used;
  a->sign = used > 0 ? sign : 0;
}

SB_INLINE uint64_t word_at(const exact *a, int i) { return i >= 0 && i < a->used ? a->word[i] : 0; }

SB_INLINE void set(exact *out, u128 size, bool negative) {
  out->word[0] = size.lo;
  out->word[1] = size.hi;
  trim(out, 2, negative ? -1 : 1);
}

void sbi_exact_from(exact *out, sb_fix128 a) { set(out, fix_magnitude(a), a.hi < 0); }

int sbi_exact_bits(const exact *a) {
  return a->used == 0 ? 0 : 64 * a->used - u64_clz(a->word[a->used - 1]);
}

int sbi_exact_compare_sizes(const exact *a, const exact *b) {
  if (a->used != b->used) return a->used < b->used ? -1 : 1;
  for (int i = a->used - 1; i >= 0; i--) {
    if (a->word[i] != b->word[i]) return a->word[i] < b->word[i] ? -1 : 1;
  }
  return 0;
}

void sbi_exact_add(exact *sum, const exact *a, int sign) {
  sign *= a->sign;
  bool subtract = sign != sum->sign;
  const exact *larger = sum, *smaller = a;
  if (sbi_exact_compare_sizes(sum, a) < 0) {
    larger = a;
    smaller = sum;
  } else {
    sign = sum->sign;
  }
  // Subtracting is adding the complement and 1, and dropping the last carry.
  uint64_t complement = 0 - (uint64_t)subtract, carry = subtract;
  int used = larger->used;
  for (int i = 0; i < used; i++) {
    u128 total = u128_add64(u128_make(0, larger->word[i]), word_at(smaller, i) ^ complement);
    total = u128_add64(total, carry);
    sum->word[i] = total.lo;
    carry = total.hi;
  }
  sum->word[used] = carry - subtract;
  trim(sum, used + 1, sign);
}

void sbi_exact_mul(exact *out, const exact *a, const exact *b) {
  for (int i = 0; i < a->used; i++) {
    u128 total = {0, 0};
    for (int j = 0; j < b->used; j++) {
      total = u128_add64(u64_mul(a->word[i], b->word[j]), total.hi);
      if (i > 0) total = u128_add64(total, out->word[i + j]);
      out->word[i + j] = total.lo;
    }
    out->word[i + b->used] = total.hi;
  }
  trim(out, a->used > 0 ? a->used + b->used : 0, a->sign * b->sign);
}

void sbi_exact_add_product(exact *sum, const exact *a, const exact *b, int sign) {
  exact product;
  sbi_exact_mul(&product, a, b);
  sbi_exact_add(sum, &product, sign);
}

void sbi_exact_shift(exact *a, int bits) {
  exact old = *a;
  int words = bits >> 6, used = (sbi_exact_bits(a) + bits + 63) / 64;
  for (int i = 0; i < used; i++) {
    u128 pair = u128_make(word_at(&old, i - words), word_at(&old, i - words - 1));
    a->word[i] = u128_shl(pair, bits & 63).hi;
  }
  trim(a, used > 0 ? used : 0, old.sign);
}

// Long division, a word at a time. With the divisor's top bit set, the guess from the leading words
// is at most 2 too large (Knuth's algorithm D).
void sbi_exact_div(exact *out, const exact *a, const exact *b) {
  exact rest = *a, divisor = *b;
  rest.sign *= rest.sign;
  divisor.sign = 1;
  int shift = 64 * b->used - sbi_exact_bits(b);
  sbi_exact_shift(&rest, shift);
  int digits = rest.used - b->used + 1;
  if (digits < 0) digits = 0;
  sbi_exact_shift(&divisor, shift + 64 * digits);
  for (int i = digits - 1; i >= 0; i--) {
    sbi_exact_shift(&divisor, -64);
    uint64_t leading = divisor.word[divisor.used - 1], digit = UINT64_MAX, unused;
    u128 top = u128_make(word_at(&rest, divisor.used), word_at(&rest, divisor.used - 1));
    if (top.hi < leading) digit = u128_div64(top, leading, &unused);
    exact guess;
    set(&guess, u128_make(0, digit), false);
    sbi_exact_add_product(&rest, &divisor, &guess, -1);
    for (; rest.sign < 0; digit--) sbi_exact_add(&rest, &divisor, 1);
    out->word[i] = digit;
  }
  trim(out, digits, a->sign * b->sign);
}

// Newton's method, from the root of the leading 254 bits. It comes down from above, and no step
// goes below the answer. It stops once x^2 - a + 1 < 2x, which is to say (x - 1)^2 < a.
void sbi_exact_root_up(exact *out, const exact *a) {
  int dropped = (sbi_exact_bits(a) - 253) / 2;
  if (dropped < 0) dropped = 0;
  exact top = *a, one;
  set(&one, u128_make(0, 1), false);
  sbi_exact_shift(&top, -2 * dropped);
  u256 leading = {exact_low_bits(&top), u128_make(word_at(&top, 3), word_at(&top, 2))};
  set(out, u128_add64(sbi_sqrt(leading), a->sign != 0), false);
  sbi_exact_shift(out, dropped);
  while (out->sign != 0) {
    exact excess, change;
    sbi_exact_mul(&excess, out, out);
    sbi_exact_add(&excess, a, -1);
    sbi_exact_add(&excess, &one, 1);
    sbi_exact_div(&change, &excess, out);
    sbi_exact_shift(&change, -1);
    if (change.sign == 0) return;
    sbi_exact_add(out, &change, -1);
  }
}

void sbi_exact_vec_from(exact_vec *out, sb_vec3 a) { sbi_exact_vec_between(out, SB_VEC3_ZERO, a); }

void sbi_exact_vec_between(exact_vec *out, sb_vec3 from, sb_vec3 to) {
  set(&out->of[0], fix_gap(to.x, from.x), sb_fix128_lt(to.x, from.x));
  set(&out->of[1], fix_gap(to.y, from.y), sb_fix128_lt(to.y, from.y));
  set(&out->of[2], fix_gap(to.z, from.z), sb_fix128_lt(to.z, from.z));
}

void sbi_exact_dot(exact *out, const exact_vec *a, const exact_vec *b) {
  sbi_exact_mul(out, &a->of[0], &b->of[0]);
  for (int i = 1; i < 3; i++) sbi_exact_add_product(out, &a->of[i], &b->of[i], 1);
}

void sbi_exact_cross(exact_vec *out, const exact_vec *a, const exact_vec *b) {
  for (int i = 0; i < 3; i++) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    sbi_exact_mul(&out->of[i], &a->of[j], &b->of[k]);
    sbi_exact_add_product(&out->of[i], &a->of[k], &b->of[j], -1);
  }
}

sb_vec3 sbi_perpendicular(sb_vec3 a, sb_vec3 b) {
  exact_vec first, second, product;
  sbi_exact_vec_from(&first, a);
  sbi_exact_vec_from(&second, b);
  sbi_exact_cross(&product, &first, &second);
  int most = 0;
  for (int i = 0; i < 3; i++) {
    int bits = sbi_exact_bits(&product.of[i]);
    if (bits > most) most = bits;
  }
  sb_fix128 scaled[3];
  for (int i = 0; i < 3; i++) {
    sbi_exact_shift(&product.of[i], DIRECTION_BITS - most);
    scaled[i] = fix_with_sign(exact_low_bits(&product.of[i]), product.of[i].sign < 0);
  }
  return (sb_vec3){scaled[0], scaled[1], scaled[2]};
}
