#include "driver.h"

bool run_poisson_disk(void) { return false; }
