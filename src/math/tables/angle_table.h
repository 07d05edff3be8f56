// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_ANGLE_TABLE_H
#define SB_MATH_TABLES_ANGLE_TABLE_H

#include "../pair.h"

// The double nearest to pi.
static const double PI = 0x1.921fb54442d18p1;

// i pi / 2. Heads are multiples of 2^-50.
static const pair RIGHT_ANGLES[3] = {{0, 0},
                                     {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54},
                                     {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53}};

#endif
