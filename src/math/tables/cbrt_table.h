// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_CBRT_TABLE_H
#define SB_MATH_TABLES_CBRT_TABLE_H

#include "../pair.h"

// A polynomial within a 2^19th part of cbrt x on [1, 2].
static const double CBRT_GUESS[6] = {0x1.e68ceb1fc3429p-2,  0x1.a9da3cc66f245p-1,
                                     -0x1.d758498b983bcp-2, 0x1.92bfc00e33108p-3,
                                     -0x1.8bd2dce403128p-5, 0x1.4c7608a04eba1p-8};

// cbrt(2^i).
static const double CBRT_OF_POWERS[3] = {0x1p0, 0x1.428a2f98d728bp0, 0x1.965fea53d6e3dp0};

// Of x to x^4 in 1 / cbrt(1 - x).
static const double CBRT_TERMS[4] = {0x1.5555555555555p-2, 0x1.c71c71c71c71cp-3,
                                     0x1.61f9add3c0ca4p-3, 0x1.26fabb85cb534p-3};

#endif
