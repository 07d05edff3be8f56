#include "../../harness/driver.h"

#define NAMED(name)                                                                                \
  { #name, sb_fix128_##name }

static const unary_operation UNARY[] = {
    NAMED(exp),        NAMED(ln),         NAMED(sin),       NAMED(cos),  NAMED(tan),
    NAMED(asin),       NAMED(acos),       NAMED(atan),      NAMED(log2), NAMED(log10),
    NAMED(to_radians), NAMED(to_degrees), NAMED(wrap_angle)};

static const binary_operation BINARY[] = {NAMED(pow), NAMED(atan2)};

bool run_functions(void) {
  if (!is("sin_cos")) return run_unary(UNARY, COUNT(UNARY)) || run_binary(BINARY, COUNT(BINARY));
  sb_fix128 pair[2];
  sb_fix128_sin_cos(take_fix128(), pair);
  put_fix128(pair[0]);
  put_fix128(pair[1]);
  return true;
}
