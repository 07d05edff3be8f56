/* Ray casts and closest points. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_CASTS_H
#define SAMEBITS_CASTS_H

#include "core.h"

#endif
