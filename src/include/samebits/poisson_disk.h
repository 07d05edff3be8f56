/* Poisson-disk points. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_POISSON_DISK_H
#define SAMEBITS_POISSON_DISK_H

#include "rng.h"

#endif
