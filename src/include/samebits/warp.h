/* Domain warping. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_WARP_H
#define SAMEBITS_WARP_H

#include "core.h"

#endif
