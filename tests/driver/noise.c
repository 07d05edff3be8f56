#include "driver.h"

bool run_noise(void) { return false; }
