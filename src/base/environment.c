#include "environment.h"
#include "doubles.h"

// The operands are volatile, or a wasm optimiser would work the answers out beforehand.
static bool rounds_to_nearest(void) {
  volatile double one = 1;
  return f64_bits(f64_add(one, 0x1p-54)) == f64_bits(f64_sub(one, 0x1p-55));
}

// A processor may flush subnormal results, subnormal operands, or both.
static bool keeps_subnormals(void) {
  volatile double least = f64_from_bits(1);
  return f64_bits(f64_add(least, least)) == 2;
}

// Each exact result is just above a tie, on which it lands if it is rounded twice. The sum shows a
// wider significand, as x87 has. The product shows the wider exponent that x87 keeps even when it
// is set to 53 bits.
static bool rounds_once(void) {
  volatile double one = 1, tiny = 0x1.0000000000001p-537;
  return f64_bits(f64_add(one, 0x1.0000000000001p-53)) == f64_bits(1) + 1 &&
         f64_bits(f64_mul(tiny, 0x1.fffffffffffffp-539)) == 1;
}

sb_status sbi_check_environment(void) {
  if (!rounds_to_nearest()) return SB_ERROR_ROUNDING_MODE;
  if (!keeps_subnormals()) return SB_ERROR_FLUSH_TO_ZERO;
  if (!rounds_once()) return SB_ERROR_DOUBLE_ROUNDING;
  return SB_OK;
}
