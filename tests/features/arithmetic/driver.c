#include <string.h>

#include "../../harness/driver.h"

#define NAMED(name)                                                                                \
  { #name, sb_fix128_##name }
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const struct {
  const char *name;
  sb_fix128 (*call)(sb_fix128);
} UNARY[] = {NAMED(neg),   NAMED(abs),  NAMED(floor), NAMED(ceil), NAMED(trunc),
             NAMED(round), NAMED(sqrt), NAMED(exp),   NAMED(ln),   NAMED(sin),
             NAMED(cos),   NAMED(tan),  NAMED(asin),  NAMED(acos), NAMED(atan)};

static const struct {
  const char *name;
  sb_fix128 (*call)(sb_fix128, sb_fix128);
} BINARY[] = {NAMED(add), NAMED(sub), NAMED(mul), NAMED(div),  NAMED(mod),
              NAMED(min), NAMED(max), NAMED(pow), NAMED(atan2)};

static const struct {
  const char *name;
  sb_status (*call)(sb_fix128, sb_fix128, sb_fix128 *);
} CHECKED[] = {NAMED(checked_add), NAMED(checked_sub), NAMED(checked_mul), NAMED(checked_div)};

static bool run_from_tables(void) {
  for (size_t i = 0; i < COUNT(UNARY); i++) {
    if (!is(UNARY[i].name)) continue;
    put_fix128(UNARY[i].call(take_fix128()));
    return true;
  }
  for (size_t i = 0; i < COUNT(BINARY); i++) {
    if (!is(BINARY[i].name)) continue;
    sb_fix128 a = take_fix128();
    put_fix128(BINARY[i].call(a, take_fix128()));
    return true;
  }
  for (size_t i = 0; i < COUNT(CHECKED); i++) {
    if (!is(CHECKED[i].name)) continue;
    sb_fix128 a = take_fix128();
    if (accepted(CHECKED[i].call(a, take_fix128(), &a))) put_fix128(a);
    return true;
  }
  return false;
}

static bool run_conversions(void) {
  sb_fix128 value;
  char text[SB_FIX128_TEXT_SIZE];
  uint8_t bytes[2 * SB_MAX_TEXT];
  if (is("from_int")) {
    put_fix128(sb_fix128_from_int(take_i64()));
  } else if (is("to_int")) {
    put_u64((uint64_t)sb_fix128_to_int(take_fix128()));
  } else if (is("from_ratio")) {
    int64_t numerator = take_i64();
    put_fix128(sb_fix128_from_ratio(numerator, take_i64()));
  } else if (is("from_double")) {
    if (accepted(sb_fix128_from_double(take_double(), &value))) put_fix128(value);
  } else if (is("to_double")) {
    put_double(sb_fix128_to_double(take_fix128()));
  } else if (is("parse")) {
    const char *token = take_token();
    if (accepted(sb_fix128_parse(token, strlen(token), &value))) put_fix128(value);
  } else if (is("parse_hex")) {
    size_t size = take_bytes(bytes, sizeof bytes);
    if (accepted(sb_fix128_parse((char *)bytes, size, &value))) put_fix128(value);
  } else if (is("format")) {
    if (sb_fix128_format(take_fix128(), text) != strlen(text)) fail("wrong length");
    put_text(text);
  } else if (is("to_fixed")) {
    value = take_fix128();
    if (accepted(sb_fix128_to_fixed(value, (int)take_i64(), text))) put_text(text);
  } else if (is("to_bytes")) {
    sb_fix128_to_bytes(take_fix128(), bytes);
    put_bytes(bytes, 16);
  } else if (is("from_bytes")) {
    take_bytes(bytes, 16);
    put_fix128(sb_fix128_from_bytes(bytes));
  } else {
    return false;
  }
  return true;
}

bool run_fixed(void) {
  if (is("constants")) {
    sb_fix128 all[] = {SB_FIX128_ZERO,    SB_FIX128_ONE,    SB_FIX128_EPSILON,
                       SB_FIX128_MIN,     SB_FIX128_MAX,    SB_FIX128_PI,
                       SB_FIX128_HALF_PI, SB_FIX128_TWO_PI, SB_FIX128_E};
    for (size_t i = 0; i < COUNT(all); i++) put_fix128(all[i]);
  } else if (is("compare")) {
    sb_fix128 a = take_fix128(), b = take_fix128();
    uint8_t truths[] = {sb_fix128_equals(a, b), sb_fix128_lt(a, b), sb_fix128_lte(a, b),
                        sb_fix128_gt(a, b), sb_fix128_gte(a, b)};
    put_u64((uint64_t)sb_fix128_compare(a, b));
    put_bytes(truths, sizeof truths);
  } else if (is("clamp") || is("lerp")) {
    sb_fix128 a = take_fix128(), b = take_fix128(), c = take_fix128();
    put_fix128(is("clamp") ? sb_fix128_clamp(a, b, c) : sb_fix128_lerp(a, b, c));
  } else if (is("sin_cos")) {
    sb_fix128 pair[2];
    sb_fix128_sin_cos(take_fix128(), pair);
    put_fix128(pair[0]);
    put_fix128(pair[1]);
  } else {
    return run_from_tables() || run_conversions();
  }
  return true;
}
