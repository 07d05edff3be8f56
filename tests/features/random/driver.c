#include "../../harness/driver.h"

// C has one type of generator, so `Random.x` is just x.
bool run_random(void) {
  if (!is("Random.copies")) return skip_prefix("Random.") && run_features();
  sb_rng copy = *take_rng(), *other = take_rng();
  put_rng(copy);
  put_u64(sb_rng_equals(&copy, other));
  copy = *other;
  put_rng(copy);
  put_u64(sb_rng_equals(&copy, other));
  return true;
}
