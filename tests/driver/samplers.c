#include "driver.h"

bool run_samplers(void) { return false; }
