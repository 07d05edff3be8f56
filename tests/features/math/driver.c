#include "../../harness/driver.h"

#define NAMED(name)                                                                                \
  { "math_" #name, sb_math_##name }

static const struct {
  const char *name;
  double (*call)(double);
} UNARY[] = {NAMED(sin),   NAMED(cos),   NAMED(tan),   NAMED(asin),  NAMED(acos),
             NAMED(atan),  NAMED(sinh),  NAMED(cosh),  NAMED(tanh),  NAMED(asinh),
             NAMED(acosh), NAMED(atanh), NAMED(exp),   NAMED(expm1), NAMED(log),
             NAMED(log1p), NAMED(log2),  NAMED(log10), NAMED(cbrt)};

static const struct {
  const char *name;
  double (*call)(double, double);
} BINARY[] = {NAMED(atan2), NAMED(pow), NAMED(hypot)};

#define MOST_VALUES 64

// By its bits, as put_double would hide a NaN other than the one that the header promises.
static bool put_result(double value) {
  union {
    double value;
    uint64_t bits;
  } result = {value};
  put_u64(result.bits);
  return true;
}

bool run_math(void) {
  for (size_t i = 0; i < COUNT(UNARY); i++) {
    if (is(UNARY[i].name)) return put_result(UNARY[i].call(take_double()));
  }
  for (size_t i = 0; i < COUNT(BINARY); i++) {
    if (!is(BINARY[i].name)) continue;
    double first = take_double();
    return put_result(BINARY[i].call(first, take_double()));
  }
  if (!is("math_hypot_array")) return false;
  double values[MOST_VALUES];
  size_t count = 0;
  while (more() && count < MOST_VALUES) values[count++] = take_double();
  if (more()) fail("too many values");
  return put_result(sb_math_hypot_array(count ? values : NULL, count));
}
