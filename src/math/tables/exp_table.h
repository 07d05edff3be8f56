// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_EXP_TABLE_H
#define SB_MATH_TABLES_EXP_TABLE_H

#include "../pair.h"

// 2^16 / ln 2.
static const double EXP_STEPS_PER_UNIT = 0x1.71547652b82fep16;

// -ln 2 / 2^16. The head is a multiple of 2^-43.
static const pair EXP_STEP_BACK = {-0x1.62e43p-17, 0x1.05c610ca86c39p-45};

// Of x^2 and x^3 in e^x.
static const double EXP_TERMS[2] = {0x1p-1, 0x1.5555555555555p-3};

// Of x^3 to x^10 in e^x.
static const double EXPM1_TERMS[8] = {
    0x1.5555555555555p-3,  0x1.5555555555555p-5,  0x1.1111111111111p-7,  0x1.6c16c16c16c17p-10,
    0x1.a01a01a01a01ap-13, 0x1.a01a01a01a01ap-16, 0x1.71de3a556c734p-19, 0x1.27e4fb7789f5cp-22};

// The value head e^shortfall. The shortfall is under 2^-26, and is kept to 2^-74.
typedef struct {
  double head, shortfall;
} exp_entry;

// 2^(i / 2^8), with heads of 26 bits.
extern const exp_entry sbi_exp_coarse_table[256];

// 2^(i / 2^16), with heads of 27 bits.
extern const exp_entry sbi_exp_fine_table[256];

#endif
