#include "../../harness/driver.h"

#define NAMED(name)                                                                                \
  { #name, sb_fix128_##name }

static const unary_operation UNARY[] = {NAMED(neg),   NAMED(abs),   NAMED(floor), NAMED(ceil),
                                        NAMED(trunc), NAMED(round), NAMED(sqrt),  NAMED(sign)};

static const binary_operation BINARY[] = {NAMED(add), NAMED(sub), NAMED(mul), NAMED(div),
                                          NAMED(mod), NAMED(min), NAMED(max)};

static const struct {
  const char *name;
  sb_status (*call)(sb_fix128, sb_fix128, sb_fix128 *);
} CHECKED[] = {NAMED(checked_add), NAMED(checked_sub), NAMED(checked_mul), NAMED(checked_div)};

static bool run_checked(void) {
  for (size_t i = 0; i < COUNT(CHECKED); i++) {
    if (!is(CHECKED[i].name)) continue;
    sb_fix128 a = take_fix128();
    if (accepted(CHECKED[i].call(a, take_fix128(), &a))) put_fix128(a);
    return true;
  }
  return false;
}

bool run_arithmetic(void) {
  if (is("constants")) {
    sb_fix128 all[] = {SB_FIX128_ZERO,    SB_FIX128_ONE,    SB_FIX128_EPSILON,
                       SB_FIX128_MIN,     SB_FIX128_MAX,    SB_FIX128_PI,
                       SB_FIX128_HALF_PI, SB_FIX128_TWO_PI, SB_FIX128_E};
    for (size_t i = 0; i < COUNT(all); i++) put_fix128(all[i]);
  } else if (is("static_compare")) {
    sb_fix128 a = take_fix128();
    put_u64((uint64_t)sb_fix128_compare(a, take_fix128()));
  } else if (is("compare")) {
    sb_fix128 a = take_fix128(), b = take_fix128();
    uint8_t truths[] = {sb_fix128_equals(a, b), sb_fix128_lt(a, b), sb_fix128_lte(a, b),
                        sb_fix128_gt(a, b), sb_fix128_gte(a, b)};
    put_u64((uint64_t)sb_fix128_compare(a, b));
    put_bytes(truths, sizeof truths);
  } else if (is("clamp") || is("lerp")) {
    sb_fix128 a = take_fix128(), b = take_fix128(), c = take_fix128();
    put_fix128(is("clamp") ? sb_fix128_clamp(a, b, c) : sb_fix128_lerp(a, b, c));
  } else if (is("move_towards")) {
    sb_fix128 a = take_fix128(), target = take_fix128();
    put_fix128(sb_fix128_move_towards(a, target, take_fix128()));
  } else {
    return run_unary(UNARY, COUNT(UNARY)) || run_binary(BINARY, COUNT(BINARY)) || run_checked();
  }
  return true;
}
