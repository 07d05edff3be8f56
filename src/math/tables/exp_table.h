// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_EXP_TABLE_H
#define SB_MATH_TABLES_EXP_TABLE_H

#include "../pair.h"

// 256 / ln 2.
static const double EXP_STEPS_PER_UNIT = 0x1.71547652b82fep8;

// ln 2 / 256. The head is a multiple of 2^-42.
static const pair EXP_STEP = {0x1.62e42fef8p-9, 0x1.1cf79abc9e3b4p-44};

// Of x^2 to x^6 in e^x.
static const double EXP_TERMS[5] = {0x1p-1, 0x1.5555555555555p-3, 0x1.5555555555555p-5,
                                    0x1.1111111111111p-7, 0x1.6c16c16c16c17p-10};

// Of x^3 to x^10 in e^x.
static const double EXPM1_TERMS[8] = {
    0x1.5555555555555p-3,  0x1.5555555555555p-5,  0x1.1111111111111p-7,  0x1.6c16c16c16c17p-10,
    0x1.a01a01a01a01ap-13, 0x1.a01a01a01a01ap-16, 0x1.71de3a556c734p-19, 0x1.27e4fb7789f5cp-22};

// 2^(i / 256), to 2^-77. Heads are multiples of 2^-24.
extern const pair sbi_exp_table[256];

#endif
