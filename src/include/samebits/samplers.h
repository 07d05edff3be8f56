/* Distributions and weighted choice. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_SAMPLERS_H
#define SAMEBITS_SAMPLERS_H

#include "rng.h"

#endif
