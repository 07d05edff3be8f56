// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_SIN_TABLE_H
#define SB_MATH_TABLES_SIN_TABLE_H

#include "../pair.h"

// 512 / pi.
static const double SINE_STEPS_PER_RADIAN = 0x1.45f306dc9c883p7;

// pi / 512. The head has 26 bits.
static const pair SINE_STEP = {0x1.921fb58p-8, -0x1.dde973dcb3b3ap-35};

// -pi / 512 as a sum. The first two are multiples of 2^-33 and 2^-60.
static const double SINE_STEP_BACK[3] = {-0x1.921fb58p-8, 0x1.dde974p-35, -0x1.1a62633145c07p-62};

// Of x^3, x^5 and x^7 in sin x.
static const double SIN_TERMS[3] = {-0x1.5555555555555p-3, 0x1.1111111111111p-7,
                                    -0x1.a01a01a01a01ap-13};

// Of x^2, x^4 and x^6 in cos x.
static const double COS_TERMS[3] = {-0x1p-1, 0x1.5555555555555p-5, -0x1.6c16c16c16c17p-10};

// sin(i pi / 512), to 2^-78. Heads are multiples of 2^-25.
extern const pair sbi_sin_table[257];

#endif
