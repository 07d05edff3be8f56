// Written by tools/tables/math.js. Do not edit.
#ifndef SB_MATH_TABLES_PRECISE_TABLE_H
#define SB_MATH_TABLES_PRECISE_TABLE_H

#include "../precise.h"

// ln 2.
static const big PRECISE_LN_2 = {{0x8a0d175b8baafa2c, 0x40f343267298b62d, 0xc9e3b39803f2f6af,
                                  0xb17217f7d1cf79ab, 0x0000000000000000}};

// 1 / ln 2.
static const big PRECISE_LOG2_E = {{0x164a2cd9a3426490, 0xd6aef551bad2b4b1, 0x7d0ffda0d23a7d11,
                                    0x71547652b82fe177, 0x0000000000000001}};

// 1 / ln 10.
static const big PRECISE_LOG10_E = {{0x1d1f96a27bc7529e, 0x1f71a30122e4d101, 0x9aadd557d699ee19,
                                     0x6f2dec549b9438ca, 0x0000000000000000}};

// 2 pi.
static const big PRECISE_TURN = {{0x105df531d89cd913, 0x48127044533e63a0, 0x2633145c06e0e689,
                                  0x487ed5110b4611a6, 0x0000000000000006}};

// 1 / 2 pi, most significant word first. Two words stand before the point.
extern const uint64_t sbi_turns_per_radian[24];

#endif
