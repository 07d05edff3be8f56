/* Simplex noise in 4D. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_NOISE4D_H
#define SAMEBITS_NOISE4D_H

#include "core.h"

#endif
