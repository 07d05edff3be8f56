// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_LOG_TABLE_H
#define SB_MATH_TABLES_LOG_TABLE_H

#include "../pair.h"

// ln 2, exactly as in the last entry below.
static const pair LN_2 = {0x1.62e42fefa38p-1, 0x1.ef35793c76p-45};

// 1 / ln 2. The head has 26 bits.
static const pair LOG2_E = {0x1.7154768p0, -0x1.6a3e80f444178p-27};

// 1 / ln 10. The head has 26 bits.
static const pair LOG10_E = {0x1.bcb7b18p-2, -0x1.6c8d78e6acaa4p-29};

// Of x^2 to x^8 in ln(1 + x).
static const double LOG_TERMS[7] = {-0x1p-1,
                                    0x1.5555555555555p-2,
                                    -0x1p-2,
                                    0x1.999999999999ap-3,
                                    -0x1.5555555555555p-3,
                                    0x1.2492492492492p-3,
                                    -0x1p-3};

typedef struct {
  pair log;
  uint32_t factor;
} log_entry;

// For significands near 1 + i / 256, a factor in 512ths that brings them within 2^-8.4 of 1, and
// the logarithm of its inverse, to 2^-85. Heads are multiples of 2^-42.
extern const log_entry sbi_log_table[257];

#endif
