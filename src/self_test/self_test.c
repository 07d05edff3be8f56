// A check of the floating-point environment, then a short run through the library.
#include "../base/environment.h"
#include "checks.h"

sb_status sb_self_test(void) {
  sb_status status = sbi_check_environment();
  if (status != SB_OK) return status;
  bool right = sbi_check_basics() && sbi_check_math() && sbi_check_geometry() &&
               sbi_check_distributions() && sbi_check_noise();
  return right ? SB_OK : SB_ERROR_WRONG_BITS;
}
