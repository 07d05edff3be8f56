// Fix128 to and from decimal text, exactly.
#include "../base/text.h"
#include "raw.h"

// Any larger exponent takes every text of SB_MAX_TEXT bytes to zero or out of range.
#define EXPONENT_LIMIT (2 * SB_MAX_TEXT)

// A decimal's digits as written, with the point `point` digits from their start.
typedef struct {
  const char *whole, *fraction;
  int whole_count, count, point;
  bool negative;
} decimal;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool read_sign(reader *in) { return !reader_take(in, '+') && reader_take(in, '-'); }

static int skip_digits(reader *in) {
  size_t start = in->at;
  while (is_digit(reader_peek(in))) in->at++;
  return (int)(in->at - start);
}

static bool read_decimal(reader in, decimal *out) {
  if (in.at == in.end) return false;
  out->negative = read_sign(&in);
  out->whole = in.text + in.at;
  out->point = out->whole_count = skip_digits(&in);
  reader_take(&in, '.');
  out->fraction = in.text + in.at;
  out->count = out->whole_count + skip_digits(&in);
  if (reader_take(&in, 'e')) {
    bool negative = read_sign(&in);
    if (!is_digit(reader_peek(&in))) return false;
    int exponent = 0;
    for (; is_digit(reader_peek(&in)); in.at++) {
      if (exponent < EXPONENT_LIMIT) exponent = exponent * 10 + (in.text[in.at] - '0');
    }
    if (exponent > EXPONENT_LIMIT) exponent = EXPONENT_LIMIT;
    out->point += negative ? -exponent : exponent;
  }
  return out->count > 0 && in.at == in.end;
}

// Zero on either side of the digits written.
static uint64_t digit_at(const decimal *number, int i) {
  if (i < 0 || i >= number->count) return 0;
  int past = i - number->whole_count;
  return (uint64_t)((past < 0 ? number->whole[i] : number->fraction[past]) - '0');
}

// The digits after the point in steps of 2^-64, to the nearest: up to 2^64.
static u128 round_fraction(const decimal *number) {
  // Horner's rule from the last digit. Floors nest, so `bits` and `half` are exactly the first 65
  // bits of the digits so far, and `inexact` tells whether any more follow.
  uint64_t bits = 0, half = 0, rest;
  bool inexact = false;
  for (int i = number->count - 1; i >= number->point; i--) {
    bits = u128_div64(u128_make(digit_at(number, i), bits), 10, &rest);
    rest = 2 * rest + half;
    half = rest >= 10;
    inexact |= rest != 10 * half;
  }
  return u128_add64(u128_make(0, bits), half && (inexact || bits & 1));
}

sb_status sb_fix128_parse(const char *text, size_t size, sb_fix128 *out) {
  if (size > SB_MAX_TEXT) return SB_ERROR_TEXT_TOO_LONG;
  decimal number;
  if (!read_decimal(reader_trimmed(text, size), &number)) return SB_ERROR_DECIMAL_SYNTAX;
  uint64_t whole = 0;
  for (int i = 0; i < number.point; i++) {
    if (whole > INT64_MAX / 10) return SB_ERROR_OVERFLOW;
    whole = whole * 10 + digit_at(&number, i);
  }
  u128 magnitude = u128_add(u128_make(whole, 0), round_fraction(&number));
  if (!fix_fits(magnitude, number.negative)) return SB_ERROR_OVERFLOW;
  *out = fix_with_sign(magnitude, number.negative);
  return SB_OK;
}

static size_t write_decimal(sb_fix128 value, int digits, char *out) {
  u128 magnitude = fix_magnitude(value);
  uint64_t whole = magnitude.hi, rest = magnitude.lo, last = whole;
  char decimals[SB_FIX128_MAX_DIGITS];
  for (int i = 0; i < digits; i++) {
    u128 tenfold = u64_mul(rest, 10);
    last = tenfold.hi;
    rest = tenfold.lo;
    decimals[i] = (char)('0' + last);
  }
  bool carry = rest > (UINT64_C(1) << 63) - (last & 1), zero = true;
  for (int i = digits - 1; i >= 0; i--) {
    if (carry) {
      carry = decimals[i] == '9';
      decimals[i] = (char)(carry ? '0' : decimals[i] + 1);
    }
    zero &= decimals[i] == '0';
  }
  whole += carry;

  size_t length = value.hi < 0 && !(zero && whole == 0);
  out[0] = '-';
  for (uint64_t left = whole; left >= 10; left /= 10) length++;
  for (size_t i = length++; i == length - 1 || whole != 0; i--, whole /= 10) {
    out[i] = (char)('0' + whole % 10);
  }
  if (digits > 0) out[length++] = '.';
  for (int i = 0; i < digits; i++) out[length++] = decimals[i];
  out[length] = 0;
  return length;
}

size_t sb_fix128_format(sb_fix128 value, char out[SB_FIX128_TEXT_SIZE]) {
  // Rounding to d decimals is off by min(rest, 2^64 - rest) / 10^d steps, and parses back when that
  // is under half a step. It is never exactly half, which takes 65 decimals; 20 always do.
  uint64_t rest = value.lo, scale = 1;
  int digits = 0;
  for (; digits < 20; digits++, rest *= 10, scale *= 10) {
    if (rest <= (scale - 1) / 2 || 0 - rest <= (scale - 1) / 2) break;
  }
  return write_decimal(value, digits, out);
}

sb_status sb_fix128_to_fixed(sb_fix128 value, int digits, char out[SB_FIX128_TEXT_SIZE]) {
  if (digits < 0 || digits > SB_FIX128_MAX_DIGITS) return SB_ERROR_DIGITS;
  write_decimal(value, digits, out);
  return SB_OK;
}
