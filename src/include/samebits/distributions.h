/* Further distributions. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_DISTRIBUTIONS_H
#define SAMEBITS_DISTRIBUTIONS_H

#include "core.h"

#endif
