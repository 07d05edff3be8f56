/* Rotations. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_QUAT_H
#define SAMEBITS_QUAT_H

#include "core.h"

#endif
