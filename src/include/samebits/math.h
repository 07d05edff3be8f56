/* Correctly rounded functions of doubles. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_MATH_H
#define SAMEBITS_MATH_H

#include "core.h"

#endif
