/* Coherent noise. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_NOISE_H
#define SAMEBITS_NOISE_H

#include "rng.h"

#endif
