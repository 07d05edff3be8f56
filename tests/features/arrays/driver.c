#include "../../harness/driver.h"

// The operation on values[at...] and values[from...] of one array, so that they may overlap.
static void run_array(void) {
  sb_fix128 k = take_fix128();
  size_t at = take_size(), from = take_size(), count = take_size(), total = 0;
  sb_fix128 *values = allocate((at > from ? at : from) + count, sizeof *values);
  while (more()) values[total++] = take_fix128();
  if (is("array_add")) sb_fix128_array_add(values + at, values + from, count);
  if (is("array_sub")) sb_fix128_array_sub(values + at, values + from, count);
  if (is("array_mul")) sb_fix128_array_mul(values + at, values + from, count);
  if (is("array_scale")) sb_fix128_array_scale(values + at, k, count);
  if (is("array_add_scaled")) sb_fix128_array_add_scaled(values + at, values + from, k, count);
  double *doubles = allocate(total, sizeof *doubles);
  sb_fix128_array_to_doubles(values, doubles, total);
  for (size_t i = 0; i < total; i++) {
    put_fix128(values[i]);
    put_double(doubles[i]);
  }
}

bool run_arrays(void) {
  if (!is("array_add") && !is("array_sub") && !is("array_mul") && !is("array_scale") &&
      !is("array_add_scaled"))
    return false;
  run_array();
  return true;
}
