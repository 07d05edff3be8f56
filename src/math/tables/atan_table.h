// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_ATAN_TABLE_H
#define SB_MATH_TABLES_ATAN_TABLE_H

#include "../pair.h"

// Of x^3, x^5 and so on in atan x.
static const double ATAN_TERMS[4] = {-0x1.5555555555555p-2, 0x1.999999999999ap-3,
                                     -0x1.2492492492492p-3, 0x1.c71c71c71c71cp-4};

// atan(i / 128), to 2^-83. Heads are multiples of 2^-50.
extern const pair sbi_atan_table[129];

#endif
