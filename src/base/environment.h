#ifndef SB_BASE_ENVIRONMENT_H
#define SB_BASE_ENVIRONMENT_H

#include "samebits/core.h"

// Whether this thread's floating-point unit rounds as IEEE 754 does by default, and if not, why.
sb_status sbi_check_environment(void);

#endif
