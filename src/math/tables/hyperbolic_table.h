// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_HYPERBOLIC_TABLE_H
#define SB_MATH_TABLES_HYPERBOLIC_TABLE_H

#include "../pair.h"

// Of x^3, x^5 and so on in sinh x.
static const double SINH_TERMS[4] = {0x1.5555555555555p-3, 0x1.1111111111111p-7,
                                     0x1.a01a01a01a01ap-13, 0x1.71de3a556c734p-19};

// The same in tanh x.
static const double TANH_TERMS[6] = {-0x1.5555555555555p-2, 0x1.1111111111111p-3,
                                     -0x1.ba1ba1ba1ba1cp-5, 0x1.664f4882c10fap-6,
                                     -0x1.226e355e6c23dp-7, 0x1.d6d3d0e157dep-9};

// The same in asinh x.
static const double ASINH_TERMS[6] = {-0x1.5555555555555p-3, 0x1.3333333333333p-4,
                                      -0x1.6db6db6db6db7p-5, 0x1.f1c71c71c71c7p-6,
                                      -0x1.6e8ba2e8ba2e9p-6, 0x1.1c4ec4ec4ec4fp-6};

// The same in atanh x.
static const double ATANH_TERMS[6] = {0x1.5555555555555p-2, 0x1.999999999999ap-3,
                                      0x1.2492492492492p-3, 0x1.c71c71c71c71cp-4,
                                      0x1.745d1745d1746p-4, 0x1.3b13b13b13b14p-4};

#endif
