// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_ATAN_TABLE_H
#define SB_MATH_TABLES_ATAN_TABLE_H

#include "../pair.h"

// The double nearest to pi.
static const double PI = 0x1.921fb54442d18p1;

// i pi / 2. Heads are multiples of 2^-50.
static const pair RIGHT_ANGLES[3] = {{0, 0},
                                     {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54},
                                     {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53}};

// Of x^3, x^5 and so on in atan x.
static const double ATAN_TERMS[4] = {-0x1.5555555555555p-2, 0x1.999999999999ap-3,
                                     -0x1.2492492492492p-3, 0x1.c71c71c71c71cp-4};

// The same in asin x.
static const double ASIN_TERMS[6] = {0x1.5555555555555p-3, 0x1.3333333333333p-4,
                                     0x1.6db6db6db6db7p-5, 0x1.f1c71c71c71c7p-6,
                                     0x1.6e8ba2e8ba2e9p-6, 0x1.1c4ec4ec4ec4fp-6};

// atan(i / 128), to 2^-91. Heads are multiples of 2^-50.
extern const pair sbi_atan_table[129];

#endif
