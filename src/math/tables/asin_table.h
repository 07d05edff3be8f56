// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_ASIN_TABLE_H
#define SB_MATH_TABLES_ASIN_TABLE_H

#include "../pair.h"

typedef struct {
  pair value, slope;
  double terms[7];
} asin_entry;

// The series of asin(i / 128 + h) up to h^8. The head of a value is a multiple of 2^-50, and that
// of a slope has 26 bits. For |h| <= 2^-8, each coefficient is kept to 2^-71 of the sum.
extern const asin_entry sbi_asin_table[65];

#endif
