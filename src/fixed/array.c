// Fix128 arithmetic over arrays.
#include "raw.h"

typedef enum { ADD, SUB, MUL, ADD_SCALED } operation;

// Inlined with a constant operation, so each caller gets a loop of its own. Like memmove, it runs
// in the direction that reads each element of `other` before changing it.
SB_HOT SB_INLINE void combine(operation op, sb_fix128 *values, const sb_fix128 *other, sb_fix128 k,
                              size_t count) {
  bool backward = (uintptr_t)values - (uintptr_t)other - 1 < count * sizeof *values;
  size_t stride = backward ? SIZE_MAX : 1;
  for (size_t i = backward ? count - 1 : 0; i < count; i += stride) {
    switch (op) {
    case ADD: values[i] = sb_fix128_add(values[i], other[i]); break;
    case SUB: values[i] = sb_fix128_sub(values[i], other[i]); break;
    case MUL: values[i] = sb_fix128_mul(values[i], other[i]); break;
    case ADD_SCALED: values[i] = sb_fix128_add(values[i], sb_fix128_mul(other[i], k)); break;
    }
  }
}

void sb_fix128_array_add(sb_fix128 *values, const sb_fix128 *other, size_t count) {
  combine(ADD, values, other, SB_FIX128_ONE, count);
}

void sb_fix128_array_sub(sb_fix128 *values, const sb_fix128 *other, size_t count) {
  combine(SUB, values, other, SB_FIX128_ONE, count);
}

void sb_fix128_array_mul(sb_fix128 *values, const sb_fix128 *other, size_t count) {
  combine(MUL, values, other, SB_FIX128_ONE, count);
}

void sb_fix128_array_add_scaled(sb_fix128 *values, const sb_fix128 *other, sb_fix128 k,
                                size_t count) {
  // A time step is usually in [0, 1). Knowing that, the compiler drops half of the products.
  if (k.hi == 0) {
    combine(ADD_SCALED, values, other, SB_FIX128_VALUE(0, k.lo), count);
  } else {
    combine(ADD_SCALED, values, other, k, count);
  }
}

SB_HOT void sb_fix128_array_scale(sb_fix128 *values, sb_fix128 k, size_t count) {
  for (size_t i = 0; i < count; i++) values[i] = sb_fix128_mul(values[i], k);
}

void sb_fix128_array_to_doubles(const sb_fix128 *values, double *out, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = sb_fix128_to_double(values[i]);
}
