// The operations of multiword.h. One .c file for each width includes this, after its own header.
// Rarely run, so written to be small: nothing here is worth inlining.
#include "multiword.h"

SB_NOINLINE big sbi_big_power_of_two(int n) {
  unsigned bit = (unsigned)(n + 64 * BIG_POINT);
  big a = {{0}};
  a.word[bit / 64] = UINT64_C(1) << bit % 64;
  return a;
}

SB_NOINLINE void sbi_big_negate_if(big *a, bool negate) {
  if (!negate) return;
  bool carry = true;
  for (int i = 0; i < BIG_WORDS; i++) {
    a->word[i] = ~a->word[i] + carry;
    carry = carry && a->word[i] == 0;
  }
}

static big magnitude(const big *a) {
  big size = *a;
  sbi_big_negate_if(&size, big_is_negative(a));
  return size;
}

static int used_words(const big *a) {
  int used = BIG_WORDS;
  while (used > 0 && a->word[used - 1] == 0) used--;
  return used;
}

bool sbi_big_is_zero(const big *a) { return used_words(a) == 0; }

SB_NOINLINE int sbi_big_exponent(const big *a) {
  big size = magnitude(a);
  int used = used_words(&size);
  return 64 * (used - BIG_POINT) - (used > 0 ? u64_clz(size.word[used - 1]) : 0);
}

SB_NOINLINE void sbi_big_add(big *a, const big *b) {
  u128 sum = {0, 0};
  for (int i = 0; i < BIG_WORDS; i++) {
    sum = u128_add64(u128_add64(u128_make(0, sum.hi), a->word[i]), b->word[i]);
    a->word[i] = sum.lo;
  }
}

SB_NOINLINE void sbi_big_sub(big *a, const big *b) {
  big opposite = *b;
  sbi_big_negate_if(&opposite, true);
  sbi_big_add(a, &opposite);
}

SB_NOINLINE void sbi_big_mul(big *a, const big *b) {
  bool negative = big_is_negative(a) != big_is_negative(b);
  big rows = magnitude(a), columns = magnitude(b);
  int used = used_words(&columns);
  uint64_t product[2 * BIG_WORDS] = {0};
  for (int i = 0; i < BIG_WORDS; i++) {
    if (rows.word[i] == 0) continue;
    u128 sum = {0, 0};
    // The products left out come to under 2^-61 of a unit.
    for (int j = i < BIG_POINT - 2 ? BIG_POINT - 2 - i : 0; j < used; j++) {
      sum = u128_add64(u128_add64(u64_mul(rows.word[i], columns.word[j]), product[i + j]), sum.hi);
      product[i + j] = sum.lo;
    }
    product[i + used] = sum.hi;
  }
  for (int i = 0; i < BIG_WORDS; i++) a->word[i] = product[i + BIG_POINT];
  sbi_big_negate_if(a, negative);
}

SB_NOINLINE void sbi_big_scale(big *a, int n) {
  big product = sbi_big_power_of_two(n); // on the left, where its zero words are skipped
  sbi_big_mul(&product, a);
  *a = product;
}
